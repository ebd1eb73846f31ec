package world

import "latchkey/world/house"

// Sketch is a copy of a game for planning in. It plays by the same rules, but
// nobody walks, creatures are left out and nothing can be undone, which makes it very fast.
type Sketch struct{ *Game }

// liberties are how a sketch departs from a real game.
type liberties struct {
	sketch, neverWon, neverHarmed bool
}

// Sketch returns a sketch of the game as it stands.
func (g *Game) Sketch() Sketch {
	s := g.Copy()
	s.sketch, s.history.off = true, true
	return Sketch{s}
}

// Jump puts the player in a room. The planner answers for open doors leading there.
func (s Sketch) Jump(room house.RoomID) {
	s.player.Room = room
	s.discover(room)
	s.checkGoals()
	s.history.mattered = false
}

// WayTo returns the fewest open doors that lead to a room, seen or not, or nil.
func (s Sketch) WayTo(room house.RoomID) []house.Exit {
	return s.wayThrough(func(house.RoomID) bool { return true }, room)
}

// SetsOff returns the triggers that a command would set off in a room, if it worked.
func (s Sketch) SetsOff(room house.RoomID, c Command) []*house.Trigger {
	if c.Object.Kind != AnItem || len(s.House.TriggersOn(c.Object.Item)) == 0 && c.Verb != Scored {
		return nil
	}
	defer func(was house.RoomID) { s.player.Room = was }(s.player.Room)
	s.player.Room = room
	verb := s.verbFor(c)
	if s.isAuthors(verb, c) {
		return s.triggered(verb, s.withTool(verb, c))
	}
	return s.triggered(verb, s.withKey(verb, c))
}

// NeverWin lets the sketch and its copies play on where the game would be won.
func (s Sketch) NeverWin() { s.neverWon = true }

// NeverHarm makes remove and lose effects do nothing, in the sketch and its copies.
func (s Sketch) NeverHarm() { s.neverHarmed = true }
