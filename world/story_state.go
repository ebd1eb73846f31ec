package world

import (
	"latchkey/world/house"
	"latchkey/world/story"
)

// storyState is a game as its rules see it. The rest of story.State is the game's own.
type storyState struct{ *Game }

func (g *Game) storyState() story.State { return storyState{g} }

func (s storyState) PlayerRoom() house.RoomID { return s.player.Room }

func (s storyState) IsIn(item house.ItemID, place house.Place) bool {
	return s.Location(item) == locationOf(place)
}

func (s storyState) Remove(item house.ItemID) {
	s.emit(Removed{item, s.InReach(item)})
	s.relocate(item, nowhere())
}

func (s storyState) Reveal(item house.ItemID) {
	change(s.Game, &s.items[item].hidden, false)
	s.award(pointsPerSecret)
	s.emit(Revealed{item, s.InReach(item)})
}

// targetOf gives a door from the player's side, if they are on one.
func (s storyState) targetOf(o story.Openable) Target {
	switch {
	case o.Item != house.NoItem:
		return Item(o.Item)
	case s.atHand(Door(o.Exit)):
		return Door(o.Exit)
	}
	return Door(o.Exit.Back())
}

func (s storyState) StateOf(o story.Openable) house.State { return s.State(s.targetOf(o)) }

func (s storyState) SetState(o story.Openable, to house.State) {
	t := s.targetOf(o)
	s.emit(StateChanged{Target: t, From: s.State(t), To: to, ByItself: true})
	change(s.Game, s.stateOf(t), to)
}

func (s storyState) Light(item house.ItemID) {
	change(s.Game, &s.items[item].burning, true)
	s.emit(Lit{Target: Item(item), On: true, ByItself: true})
}

func (s storyState) LightRoom(room house.RoomID) {
	change(s.Game, &s.rooms[room].lit, true)
	s.emit(Lit{Target: Room(room), On: true, ByItself: true})
}

func (s storyState) Say(text string)  { s.emit(Said{text}) }
func (s storyState) Win(text string)  { s.end(Won, text) }
func (s storyState) Lose(text string) { s.end(Lost, text) }
