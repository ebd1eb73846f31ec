package world

import (
	"latchkey/world/house"
)

// travel returns to a room seen before, through open doors.
func (g *Game) travel(room house.RoomID) Reason {
	if room == g.player.Room {
		return AlreadyThere
	}
	way := g.wayTo(room)
	if exit, isNextDoor := g.doorTo(room); way == nil && isNextDoor {
		return g.instead(Command{Verb: Go, Object: Door(exit)})
	}
	if way == nil {
		return NoOpenWay
	}
	for i, exit := range way {
		next := g.House.End(exit.Back()).Room
		last := i == len(way)-1 || g.goalsHoldIn(next)
		told := len(g.events)
		why := g.passDoor(exit, !last)
		if why != succeeded && i > 0 && !g.IsOver() {
			g.emit(Looked{Room: g.player.Room}) // it was entered in passing, and so not described
		}
		if why != succeeded || last {
			return why
		}
		g.endTurn()
		if g.spokeSince(told) || g.player.Room != next {
			g.stopPassing(told)
			return Stopped
		}
		if g.IsOver() {
			return succeeded
		}
		if g.mustStopIn(next) {
			g.emit(Looked{Room: next})
			return Halted
		}
	}
	return succeeded
}

// stopPassing has the room described after all, in the last place since some number of events where it would have been.
func (g *Game) stopPassing(since int) {
	g.noteRoomShown()
	for i := len(g.events) - 1; i >= since; i-- {
		switch e := g.events[i].(type) {
		case Entered:
			e.Passing = false
			g.events[i] = e
			return
		case Looked:
			g.events[i] = Looked{Room: e.Room}
			return
		default:
		}
	}
}
