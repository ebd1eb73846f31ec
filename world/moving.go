package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/story"
)

func movingVerbs() []*Verb {
	return []*Verb{{
		Name: Go, Synonyms: words{"walk", "run", "move", "climb", "enter", "goto"}, Object: ADoor | ARoom | ATile,
		Usage: "go DIR, go to ROOM", Help: "pass an open door, or return to a room", rule: (*Game).goTo, wanted: hasDoors,
		suits: func(g *Game, t Target) bool { return t.Kind != ADoor || g.CanPass(t.Exit) },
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
	case Nothing:
		return g.goToward(house.ParseDirection(house.Name(c.Text)))
	default:
		return g.walker().goTo(c.Object.Tile)
	}
}

// goToward sets off where the player sees no door. A rule may show one, or take them somewhere.
func (g *Game) goToward(dir house.Direction) Reason {
	from, told := g.player.Room, len(g.events)
	if !g.runBefore(g.Story.GoRules(dir, g.storyState())) {
		return Stopped
	}
	switch exits := g.ExitsToward(dir); {
	case g.player.Room != from:
		return succeeded
	case len(exits) == 1:
		g.walker().approach(Door(exits[0]))
		return g.cross(exits[0], false)
	case g.spokeSince(told):
		return Stopped
	}
	return NoDoor
}

// goRules returns the rules that run before the player tries a door. At one that will
// not let them by, a rule runs only if it does more than tell of their going.
func (g *Game) goRules(exit house.Exit) []*story.Rule {
	rules := g.Story.GoRules(g.House.End(exit).Dir, g.storyState())
	if g.CanPass(exit) {
		return rules
	}
	makesWay := func(w story.Write) bool {
		return w.Kind == story.PlayerRoom || (w.Kind == story.Shut || w.Kind == story.Locked) && w.IsDoor() && w.Door == exit.Door
	}
	return slices.DeleteFunc(rules, func(rule *story.Rule) bool { return !rule.Stops() && !slices.ContainsFunc(rule.Writes(), makesWay) })
}

// passDoor walks to a door, and through it if it is open.
func (g *Game) passDoor(exit house.Exit, passing bool) Reason {
	why := g.walker().reach(Door(exit))
	if why != succeeded || g.IsOver() {
		return why
	}
	g.walker().approach(Door(exit))
	from := g.player.Room
	if !g.runBefore(g.goRules(exit)) {
		return Stopped
	}
	if g.player.Room != from {
		return succeeded
	}
	return g.cross(exit, passing)
}

// cross goes through the door that the player stands at, if it lets them.
func (g *Game) cross(exit house.Exit, passing bool) Reason {
	switch {
	case g.secret[exit.Door]:
		return NoDoor
	case !g.House.LeadsOut(exit):
		return OneWay
	case g.doors[exit.Door] == house.Locked:
		return IsLocked
	case g.doors[exit.Door] == house.Closed:
		return IsClosed
	}
	if len(g.rulesRun) > 0 {
		g.pause()
	}
	for _, x := range g.active {
		x.beforeDoor(exit)
	}
	from, room := g.player.Room, g.House.End(exit.Back()).Room
	tile, facing := g.Plan.Threshold(exit.Back())
	change(g, &g.player, Actor{room, tile, facing.Opposite()})
	change(g, &g.cameBy, wayIn{exit.Back(), true})
	g.emit(Entered{exit, room, passing || g.hasLeavingRules(from), !g.Seen(room)})
	g.walker().enter(exit.Back())
	g.discover(room)
	for _, x := range g.active {
		x.afterDoor(exit)
	}
	g.doorsPassed++
	g.arrive(from, passing)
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
		g.history.isMove = true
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

func (g *Game) hasLeavingRules(room house.RoomID) bool {
	return len(g.Story.OccasionRules(story.Occasion{Kind: story.Leaving, Room: room})) > 0
}

// arrive follows the player's coming into a room. Rules for leaving speak
// before the new room is described, so where there are any, that is done here.
func (g *Game) arrive(from house.RoomID, passing bool) {
	room := g.player.Room
	g.bringFollowers()
	g.runOccasion(g.Story.OccasionRules(story.Occasion{Kind: story.Leaving, Room: from}))
	if g.player.Room != room || g.hasLeavingRules(from) && g.IsOver() {
		return
	}
	if g.hasLeavingRules(from) {
		g.emit(Looked{Room: room, Passing: passing})
	}
	if !passing {
		g.noteRoomShown()
	}
	g.runOccasion(g.Story.OccasionRules(story.Occasion{Kind: story.Entering, Room: room}))
}

func (g *Game) bringFollowers() {
	for _, person := range g.Story.Followers {
		if g.items[person].following && !g.IsGone(person) && g.House.Rooms[g.player.Room].Tiles == nil {
			g.moveItem(person, Floor(g.player.Room), true)
		}
	}
}
