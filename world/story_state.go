package world

import (
	"latchkey/world/house"
	"latchkey/world/story"
)

// storyState is a game as its rules see it. The rest of story.State is the game's own.
type storyState struct{ *Game }

func (g *Game) storyState() story.State { return storyState{g} }

func (s storyState) PlayerRoom() house.RoomID     { return s.player.Room }
func (s storyState) MovePlayer(room house.RoomID) { s.transport(room) }

func (s storyState) PlaceOf(item house.ItemID) house.Place { return s.Location(item).Place }

func (s storyState) Move(item house.ItemID, to house.Place) { s.moveItem(item, locationOf(to), false) }

func (s storyState) Remove(item house.ItemID) {
	s.emit(Removed{item, s.InReach(item)})
	s.relocate(item, nowhere())
}

func (s storyState) Follows(person house.ItemID) bool { return s.items[person].following }

func (s storyState) SetFollows(person house.ItemID, follows bool) {
	change(s.Game, &s.items[person].following, follows)
}

// targetOf gives a door from the player's side, if they are on one.
func (s storyState) targetOf(thing story.Thing) Target {
	if thing.Item != house.NoItem {
		return Item(thing.Item)
	}
	exit := house.Exit{Door: thing.Door}
	if s.House.End(exit).Room != s.player.Room {
		exit = exit.Back()
	}
	return Door(exit)
}

func (s storyState) hiddenOf(thing story.Thing) *bool {
	if thing.Item == house.NoItem {
		return &s.secret[thing.Door]
	}
	return &s.items[thing.Item].hidden
}

func (s storyState) IsHidden(thing story.Thing) bool { return *s.hiddenOf(thing) }

func (s storyState) SetHidden(thing story.Thing, hidden bool) {
	t := s.targetOf(thing)
	wasAtHand := s.atHand(t)
	change(s.Game, s.hiddenOf(thing), hidden)
	if hidden {
		s.emit(Concealed{t, wasAtHand})
		s.leaveHiddenCorridor()
		return
	}
	if !s.Story.CanHide(thing) { // or the points could be had again and again
		s.award(pointsPerSecret)
	}
	s.emit(Revealed{t, s.atHand(t)})
}

func (s storyState) StateOf(thing story.Thing) house.State { return s.State(s.targetOf(thing)) }

func (s storyState) SetState(thing story.Thing, to house.State) {
	t := s.targetOf(thing)
	s.emit(StateChanged{Target: t, From: s.State(t), To: to, ByItself: true})
	change(s.Game, s.stateOf(t), to)
}

func (s storyState) Light(item house.ItemID) {
	change(s.Game, &s.items[item].burning, true)
	s.emit(Lit{Target: Item(item), On: true, ByItself: true})
}

func (s storyState) HasLamp(room house.RoomID) bool { return s.hasLamp(room) }

func (s storyState) SetDark(room house.RoomID, dark bool) {
	change(s.Game, &s.rooms[room].switched, dark != s.House.Rooms[room].Dark)
	s.emit(Lit{Target: Room(room), On: !dark, ByItself: true})
}

func (s storyState) SetCounter(id story.CounterID, value int) { change(s.Game, &s.counters[id], value) }
func (s storyState) Award(points int)                         { s.award(points) }

func (s storyState) Say(text string) {
	if text != "" {
		s.learnWords(text)
		s.emit(Said{s.Fill(text)})
	}
}

func (s storyState) Win(text string)  { s.end(Won, s.Fill(text)) }
func (s storyState) Lose(text string) { s.end(Lost, s.Fill(text)) }
