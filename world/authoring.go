package world

import (
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/story"
)

// Blueprint returns a house as it is declared, with every secret door and hidden thing showing. It is for drawing, not for playing.
func Blueprint(loaded *load.House) *Game {
	g := unstarted(loaded)
	clear(g.secret)
	for id := range g.items {
		g.items[id].hidden = false
	}
	return g
}

// NewIn starts a game in a room of the author's choice, to try it out.
func NewIn(loaded *load.House, room house.RoomID) *Game {
	g := New(loaded)
	if room != g.player.Room && !g.IsOver() {
		g.transport(room)
		g.history = history{}
	}
	return g
}

// Counter returns the value of a flag or a counter.
func (g *Game) Counter(id story.CounterID) int { return g.counters[id] }
