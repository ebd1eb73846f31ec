package world

import "latchkey/world/house"

// Sketch is a copy of a game for planning in. It plays by the same rules, but
// nobody walks and nothing can be undone, which makes it very fast.
type Sketch struct{ *Game }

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
