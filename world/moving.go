package world

import (
	"latchkey/world/house"
	"latchkey/world/plan"
)

func movingVerbs() []*Verb {
	return []*Verb{{
		Name: Go, Synonyms: words{"walk", "run", "move", "climb", "enter", "goto"}, Object: ADoor | ARoom | ATile,
		Usage: "go DIR, go to ROOM", Help: "pass an open door, or return to a room", rule: (*Game).goTo, wanted: hasDoors,
		suits: func(g *Game, t Target) bool { return t.Kind != ADoor || g.doors[t.Exit.Door] == house.Open },
	}, {
		Name: Step, Object: AHeading, Usage: "step DIR", Help: "move one tile", rule: (*Game).step, wanted: hasTurns,
	}}
}

func (g *Game) goTo(c Command) Reason {
	switch c.Object.Kind {
	case ADoor:
		return g.pass(c.Object.Exit, false)
	case ARoom:
		return g.travel(c.Object.Room)
	default:
		return g.stroll(c.Object.Tile)
	}
}

// pass walks to a door, and through it if it is open.
func (g *Game) pass(exit house.Exit, passing bool) Reason {
	if why := g.struggleTo(Door(exit)); why != fine || g.ending.Outcome != Playing {
		return why
	}
	g.approach(Door(exit))
	switch g.doors[exit.Door] {
	case house.Locked:
		return IsLocked
	case house.Closed:
		return IsClosed
	case house.Open:
	}
	if left := g.player.Room; g.Unsolved(left) {
		g.play(left, g.boards[left].Enter(g.House.Rooms[left].Tiles.Gates[exit].Edge))
	}
	room := g.House.End(exit.Back()).Room
	tile, facing := g.Plan.Threshold(exit.Back())
	g.makeWay(room, tile)
	change(g, &g.player, Actor{room, tile, facing.Opposite()})
	note(g, &g.cameBy, Door(exit.Back()))
	g.emit(Entered{exit, room, passing, !g.seen[room]})
	if g.Unsolved(room) {
		g.enterPuzzle(exit.Back())
	} else if inside := g.Plan.Opening(exit.Back()).Inside(); inside != tile && !g.sketch {
		g.walk(g.pathTo(inside)) // from the far end of its corridor, the room itself is still ahead
	}
	if g.discover(room); g.haunted() && !g.goalsHoldIn(room) {
		g.footfall(g.actionTicks(true))
	}
	return fine
}

// WayBack returns the door that the player came in by. A saved game does not keep it.
func (g *Game) WayBack() (door Target, known bool) {
	return g.cameBy, g.cameBy.Kind == ADoor && g.atHand(g.cameBy)
}

func (g *Game) discover(room house.RoomID) {
	if g.seen[room] {
		return
	}
	change(g, &g.seen[room], true)
	if !g.joined[room] { // an edit of the house has cut the player off
		return
	}
	change(g, &g.roomsSeen, g.roomsSeen+1)
	g.award(pointsPerRoom)
	if g.roomsSeen == g.toSee && g.House.Endless() {
		g.emit(SawAll{})
	}
}

// travel returns to a room seen before, through open doors.
func (g *Game) travel(room house.RoomID) Reason {
	if room == g.player.Room {
		return AlreadyThere
	}
	way := g.wayTo(room)
	if way == nil {
		return NoOpenWay
	}
	for i, exit := range way {
		next := g.House.End(exit.Back()).Room
		last := i == len(way)-1 || g.goalsHoldIn(next)
		why := g.pass(exit, !last)
		if why != fine && i > 0 && g.ending.Outcome == Playing {
			g.emit(Looked{g.player.Room}) // it was entered in passing, and so not described
		}
		if why != fine || last || g.ending.Outcome != Playing {
			return why
		}
		if g.haunted() && len(g.dangers()) > 0 {
			g.emit(Looked{next})
			return Halted
		}
	}
	return fine
}

func (g *Game) step(c Command) Reason {
	heading := c.Object.Heading
	if exit, found := g.DoorToward(heading); found {
		return g.pass(exit, false)
	}
	next := g.player.Tile.Add(heading.Step())
	if g.face(heading); !g.Unsolved(g.player.Room) && !g.canStand(g.player.Room, next) {
		return Blocked
	}
	why := g.stroll(next)
	if why == fine {
		g.history.mattered = true
		g.emit(Stepped{c.Object})
	}
	return why
}

// DoorToward returns the door that one step in a heading would lead through.
func (g *Game) DoorToward(heading plan.Heading) (house.Exit, bool) {
	for _, exit := range g.Exits() {
		if tile, facing := g.Plan.Threshold(exit); tile == g.player.Tile && facing == heading {
			return exit, true
		}
	}
	return house.Exit{}, false
}
