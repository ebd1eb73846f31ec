package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/story"
)

// Snapshot is a game's state in a form that outlives changes to the rules and
// the layout: things are named, and tiles are counted from their room's corner.
// Its JSON is part of the save format.
type Snapshot struct {
	savedPlayer
	savedProgress
	savedRooms
	savedRules
	savedMemory
	savedDoors
	savedItems
	savedBoards
	savedNight
}

// Snapshot returns the game's state.
func (g *Game) Snapshot() (s Snapshot) {
	for _, p := range g.parts() {
		p.save(g, &s)
	}
	return s
}

func (g *Game) relative(room house.RoomID, tile image.Point) [2]int {
	tile = tile.Sub(g.Plan.Rooms[room].Area.Min)
	return [2]int{tile.X, tile.Y}
}

// Restore returns the game of a snapshot, or says what in it does not fit the house.
func Restore(loaded *load.House, s Snapshot) (*Game, error) {
	r := restorer{Game: unstarted(loaded)}
	r.unrecorded(func() { r.apply(&s) })
	if r.err != nil {
		return nil, r.err
	}
	return r.Game, nil
}

// carrier has the two versions of a house between which a snapshot is being carried.
type carrier struct {
	from      *house.House
	fromStory *story.Story
	fresh     *restorer // a game in the new version, not yet played
	was       Snapshot  // before any part has changed it
}

// Carry returns the game in another version of its house, with as much as still
// fits. Only what the player changed is carried, so that the author's edits
// show. The game goes on, unless its goals still hold.
func (g *Game) Carry(into *load.House) *Game {
	r, s := restorer{Game: unstarted(into)}, g.Snapshot()
	c := carrier{g.House, g.Story, &r, s}
	for _, p := range g.parts() {
		p.carry(&c, &s)
	}
	r.unrecorded(func() {
		r.apply(&s)
		r.checkGoals()
	})
	return r.Game
}
