package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

func fightingVerbs() []*Verb {
	return amongCreatures([]*Verb{{
		Name: Attack, Synonyms: words{"hit", "fight", "kill", "stab"}, Object: ACreature,
		Usage: "attack CREATURE", Help: "strike with what you wield", rule: (*Game).attack, suits: (*Game).isUp,
	}, {
		Name: house.Shoot, Object: ACreature, Usage: "shoot CREATURE", Help: "loose an arrow",
		rule: (*Game).shoot, suits: (*Game).canShoot, wanted: anyAction(house.Shoot),
	}})
}

func (g *Game) isUp(foe Target) bool { return g.creatures[foe.Creature].Mood != Down }

func (g *Game) canShoot(foe Target) bool {
	_, why := g.weapon(Command{}, house.Shoot)
	return why == fine && g.isUp(foe)
}

// weapon returns the item that a command names or that is in use for an action. A bow need only be held.
func (g *Game) weapon(c Command, action house.Verb) (Target, Reason) {
	switch {
	case c.With.Kind == AnItem && !g.Holds(c.With.Item):
		return c.With, ToolNotHeld
	case c.With.Kind == AnItem && g.House.Items[c.With.Item].Action == action:
		return c.With, fine
	case c.With.Kind != 0:
		return c.With, NotAWeapon
	}
	for _, item := range slices.Concat(g.Gear(action), slices.Collect(g.all(Hands()))) {
		if g.House.Items[item].Action == action && (g.InUse(item) || action == house.Shoot) {
			return Item(item), fine
		}
	}
	if action == house.Shoot {
		return Target{}, NoBow
	}
	return Target{}, fine
}

// closeOn goes up to a creature, which may be moving, and calls step for each tile.
func (g *Game) closeOn(foe Target, step func(image.Point)) Reason {
	const longestChase = 40
	c := &g.creatures[foe.Creature]
	for range longestChase {
		path, found := g.explore(func(p image.Point) bool { return plan.Distance(p, c.Tile) == 1 })
		switch {
		case g.halted || g.ending.Outcome != Playing:
			return Halted
		case c.Mood == Down:
			return AlreadyDown
		case !found || c.Room != g.player.Room:
			return NoClearWay
		case len(path) == 0:
			g.face(plan.HeadingOf(c.Tile.Sub(g.player.Tile)))
			return fine
		}
		step(path[0])
	}
	return NoClearWay
}

func (g *Game) creepTo(tile image.Point) { g.creep([]image.Point{tile}) }

func (g *Game) attack(c Command) Reason {
	weapon, why := g.weapon(c, house.Wield)
	if why == fine {
		why = g.closeOn(c.Object, g.creepTo)
	}
	if why != fine {
		return why
	}
	a, foe := g.blowAt(c.Object, weapon), &g.creatures[c.Object.Creature]
	a.backstab = g.hero.Class == Thief && (foe.Mood == Asleep || foe.Facing == g.player.Facing)
	g.emit(Attacked{c.Verb})
	g.strike(a)
	return fine
}

func (g *Game) shoot(c Command) Reason { return g.loose(c, 1) }

func (g *Game) loose(c Command, arrows int) Reason {
	bow, why := g.weapon(c, house.Shoot)
	foe := &g.creatures[c.Object.Creature]
	switch {
	case why != fine:
		return why
	case foe.Mood == Down:
		return AlreadyDown
	case !g.InLine(g.player.Room, g.player.Tile, foe.Room, foe.Tile):
		return NoClearWay
	}
	g.face(plan.HeadingOf(foe.Tile.Sub(g.player.Tile)))
	g.emit(Attacked{c.Verb})
	for ; arrows > 0 && foe.Mood != Down; arrows-- {
		g.strike(g.blowAt(c.Object, bow))
	}
	return fine
}
