package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
)

func stealthVerbs() []*Verb {
	return []*Verb{{
		Name: Sneak, Synonyms: words{"creep", "tiptoe"}, Object: ADoor, Optional: true, fromAfar: true,
		Usage: "sneak, sneak DIR", Help: "go slowly and quietly, or stop doing so", rule: atNight((*Night).sneak),
		suits: func(g *Game, t Target) bool { return !g.night.hero.Sneaking && g.State(t) == house.Open },
	}, {
		Name: Listen, Help: "hear what is near", rule: atNight((*Night).listen),
	}, {
		Name: Watch, Synonyms: words{"wait for"}, Object: ACreature,
		Usage: "watch CREATURE", Help: "wait until its sleep changes", rule: atNight((*Night).watch), wanted: hasSleepers,
		suits: func(g *Game, t Target) bool { return g.night.creatures[t.Creature].Mood == Asleep },
	}, {
		Name: throw, Synonyms: words{"toss"}, Object: AnItem, Aimed: true, fromAfar: true, menuOrder: 2,
		Usage: "throw ITEM DIR", Help: "make a noise somewhere else", rule: atNight((*Night).throw), wanted: hasPortables,
		suits:  isHeld,
		native: func(_ *Game, c Command) bool { return c.With.Kind&(ADoor|AHeading) != 0 },
	}}
}

// watch waits for a sleeper's next stage, or for danger. One who is awake is watched for a turn.
func (n *Night) watch(c Command) Reason {
	_, turns := n.Sleep(c.Object.Creature)
	known, wounds := n.dangers(), n.hero.Wounds
	for range max(turns, 1) {
		n.passTime(turnTicks)
		if n.hero.Wounds > wounds || n.newDanger(known) {
			return Halted
		}
	}
	n.emit(Examined{Target: c.Object})
	return succeeded
}

// throw sends a held item through an open door, against a shut one, or some way across the room.
func (n *Night) throw(c Command) Reason {
	const reach = 6
	if !n.Holds(c.Object.Item) {
		return NotHeld
	}
	at := n.player
	switch c.With.Kind {
	case AHeading:
		at.Facing = c.With.Heading
	case ADoor:
		exit := c.With.Exit
		opening := n.Plan.Opening(exit)
		at = Actor{at.Room, opening.Inside(), opening.Wall}
		// What fell among blocks might never be got back.
		if beyond := n.House.End(exit.Back()).Room; n.isOpening(exit.Door) && !n.blockRooms.Unsolved(beyond) {
			opening = n.Plan.Opening(exit.Back())
			at = Actor{beyond, opening.Inside(), opening.Wall.Opposite()}
		}
	default:
		return NeedsDirection
	}
	lands := func(p image.Point) bool { return p.In(n.Plan.Rooms[at.Room].Area) && n.canStand(at.Room, p) }
	for flown := 0; flown < reach && lands(at.Tile.Add(at.Facing.Step())); flown++ {
		at.Tile = at.Tile.Add(at.Facing.Step())
	}
	n.history.lossy = true
	n.emit(Thrown{c.Object.Item, c.With, at})
	n.place(c.Object.Item, Floor(at.Room), at.Tile)
	n.sound(at.Room, at.Tile, physics.Clatter)
	return succeeded
}

// sneak turns sneaking on or off, or with a door, turns it on and goes there.
func (n *Night) sneak(c Command) Reason {
	n.setSneaking(!n.hero.Sneaking || c.Object.Kind != Nothing)
	if c.Object.Kind == Nothing {
		return succeeded
	}
	return n.instead(Command{Verb: Go, Object: c.Object})
}

func (n *Night) setSneaking(on bool) {
	if on != n.hero.Sneaking {
		change(n.Game, &n.hero.Sneaking, on)
		n.emit(SneakToggled{on})
	}
}

// softly returns a noise as the player makes it. A thief who sneaks makes none.
func (n *Night) softly(noise physics.Intensity) physics.Intensity {
	switch {
	case !n.hero.Sneaking:
		return noise
	case n.hero.Class == Thief:
		return 0
	}
	return noise * physics.Sneaking / physics.Footstep
}

func hasSleepers(g *Game) bool {
	return slices.ContainsFunc(g.House.Creatures, func(c house.Creature) bool { return c.Asleep })
}
