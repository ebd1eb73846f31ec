package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/physics"
)

func stealthVerbs() []*Verb {
	return amongCreatures([]*Verb{{
		Name: Sneak, Synonyms: words{"creep", "tiptoe"}, Object: ADoor, Optional: true,
		Usage: "sneak, sneak DIR", Help: "go slowly and quietly, or stop doing so", rule: (*Game).sneak,
		suits: func(g *Game, t Target) bool { return !g.hero.Sneaking && g.State(t) == house.Open },
	}, {
		Name: Listen, Help: "hear what is near", rule: (*Game).listen,
	}, {
		Name: Watch, Synonyms: words{"wait for"}, Object: ACreature,
		Usage: "watch CREATURE", Help: "wait until its sleep changes", rule: (*Game).watch, wanted: hasSleepers,
		suits: func(g *Game, t Target) bool { return g.creatures[t.Creature].Mood == Asleep },
	}, {
		Name: throw, Synonyms: words{"toss"}, Object: AnItem, Aimed: true,
		Usage: "throw ITEM DIR", Help: "make a noise somewhere else", rule: (*Game).throw, wanted: hasPortables,
		suits:  func(g *Game, t Target) bool { return g.Holds(t.Item) },
		native: func(_ *Game, c Command) bool { return c.With.Kind&(ADoor|AHeading) != 0 },
	}})
}

// watch waits for a sleeper's next stage, or for danger. One who is awake is watched for a turn.
func (g *Game) watch(c Command) Reason {
	_, turns := g.Sleep(c.Object.Creature)
	known, wounds := g.dangers(), g.hero.Wounds
	for range max(turns, 1) {
		if g.passTime(turnTicks); g.hero.Wounds > wounds || g.newDanger(known) {
			return Halted
		}
	}
	g.emit(Examined{c.Object})
	return fine
}

// throw sends a held item through an open door, against a shut one, or some way across the room.
func (g *Game) throw(c Command) Reason {
	const reach = 6
	if !g.Holds(c.Object.Item) {
		return NotHeld
	}
	at := g.player
	switch c.With.Kind {
	case AHeading:
		at.Facing = c.With.Heading
	case ADoor:
		exit := c.With.Exit
		opening := g.Plan.Opening(exit)
		at = Actor{at.Room, opening.Inside(), opening.Wall}
		// What fell among blocks might never be got back.
		if beyond := g.House.End(exit.Back()).Room; g.doors[exit.Door] == house.Open && !g.Unsolved(beyond) {
			opening = g.Plan.Opening(exit.Back())
			at = Actor{beyond, opening.Inside(), opening.Wall.Opposite()}
		}
	default:
		return NeedsDirection
	}
	lands := func(p image.Point) bool { return p.In(g.Plan.Rooms[at.Room].Area) && g.canStand(at.Room, p) }
	for flown := 0; flown < reach && lands(at.Tile.Add(at.Facing.Step())); flown++ {
		at.Tile = at.Tile.Add(at.Facing.Step())
	}
	g.emit(Thrown{c.Object.Item, c.With, at})
	g.place(c.Object.Item, Floor(at.Room), at.Tile)
	g.sound(at.Room, at.Tile, physics.Clatter)
	return fine
}

// sneak turns sneaking on or off, or with a door, turns it on and goes there.
func (g *Game) sneak(c Command) Reason {
	if want := !g.hero.Sneaking || c.Object.Kind != Nothing; want != g.hero.Sneaking {
		change(g, &g.hero.Sneaking, want)
		g.emit(Sneaked{want})
	}
	if c.Object.Kind == Nothing {
		return fine
	}
	return g.instead(Command{Verb: Go, Object: c.Object})
}

// softly returns a noise as the player makes it. A thief who sneaks makes none.
func (g *Game) softly(noise physics.Intensity) physics.Intensity {
	switch {
	case !g.hero.Sneaking:
		return noise
	case g.hero.Class == Thief:
		return 0
	}
	return noise * physics.Sneaking / physics.Footstep
}
