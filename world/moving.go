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
		return g.passDoor(c.Object.Exit, false)
	case ARoom:
		return g.travel(c.Object.Room)
	default:
		return g.walker().goTo(c.Object.Tile)
	}
}

// passDoor walks to a door, and through it if it is open.
func (g *Game) passDoor(exit house.Exit, passing bool) Reason {
	why := g.walker().reach(Door(exit))
	if why != succeeded || g.IsOver() {
		return why
	}
	g.walker().approach(Door(exit))
	switch g.doors[exit.Door] {
	case house.Locked:
		return IsLocked
	case house.Closed:
		return IsClosed
	case house.Open:
	}
	for _, x := range g.active {
		x.beforeDoor(exit)
	}
	room := g.House.End(exit.Back()).Room
	tile, facing := g.Plan.Threshold(exit.Back())
	change(g, &g.player, Actor{room, tile, facing.Opposite()})
	change(g, &g.cameBy, wayIn{exit.Back(), true})
	g.emit(Entered{exit, room, passing, !g.Seen(room)})
	g.walker().enter(exit.Back())
	g.discover(room)
	for _, x := range g.active {
		x.afterDoor(exit)
	}
	return succeeded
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
		why := g.passDoor(exit, !last)
		if why != succeeded && i > 0 && !g.IsOver() {
			g.emit(Looked{g.player.Room}) // it was entered in passing, and so not described
		}
		if why != succeeded || last || g.IsOver() {
			return why
		}
		if g.mustStopIn(next) {
			g.emit(Looked{next})
			return Halted
		}
	}
	return succeeded
}

func (g *Game) step(c Command) Reason {
	heading := c.Object.Heading
	if exit, found := g.DoorToward(heading); found {
		return g.passDoor(exit, false)
	}
	g.face(heading)
	why := g.walker().goTo(g.player.Tile.Add(heading.Step()))
	if why == succeeded {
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
