package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

func fightingVerbs() []*Verb {
	return []*Verb{{
		Name: Attack, Synonyms: words{"hit", "fight", "kill", "stab"}, Object: ACreature,
		Usage: "attack CREATURE", Help: "strike with what you wield", rule: atNight((*Night).attack), suits: atNight((*Night).isUp),
	}, {
		Name: house.Shoot, Object: ACreature, Usage: "shoot CREATURE", Help: "loose an arrow",
		rule: atNight((*Night).shoot), suits: atNight((*Night).canShoot), wanted: anyAction(house.Shoot), whenUsed: NameAFoe,
	}}
}

func (n *Night) isUp(foe Target) bool { return n.creatures[foe.Creature].Mood != Down }

func (n *Night) canShoot(foe Target) bool {
	_, why := n.weapon(Command{}, house.Shoot)
	return why == succeeded && n.isUp(foe)
}

// weapon returns the item that a command names or that is in use for an action. A bow need only be held.
func (n *Night) weapon(c Command, action house.Verb) (Target, Reason) {
	switch {
	case c.With.Kind == AnItem && !n.Holds(c.With.Item):
		return c.With, ToolNotHeld
	case c.With.Kind == AnItem && n.House.Items[c.With.Item].Action == action:
		return c.With, succeeded
	case c.With.Kind != Nothing:
		return c.With, NotAWeapon
	}
	for _, item := range slices.Concat(n.Gear(action), slices.Collect(n.all(Hands()))) {
		if n.House.Items[item].Action == action && (n.InUse(item) || action == house.Shoot) {
			return Item(item), succeeded
		}
	}
	if action == house.Shoot {
		return Target{}, NoBow
	}
	return Target{}, succeeded
}

// closeOn goes up to a creature, which may be moving, and calls step for each tile.
func (n *Night) closeOn(foe Target, step func(image.Point)) Reason {
	const longestChase = 40
	c := &n.creatures[foe.Creature]
	for range longestChase {
		path, found := n.walker().route(func(p image.Point) bool { return plan.Distance(p, c.Tile) == 1 })
		switch {
		case n.halted || n.IsOver():
			return Halted
		case c.Mood == Down:
			return AlreadyDown
		case !found || c.Room != n.player.Room:
			return NoClearWay
		case len(path) == 0:
			n.face(plan.HeadingOf(c.Tile.Sub(n.player.Tile)))
			return succeeded
		}
		step(path[0])
	}
	return NoClearWay
}

func (n *Night) stepTowardFoe(tile image.Point) { n.walkInTurns([]image.Point{tile}) }

func (n *Night) attack(c Command) Reason {
	weapon, why := n.weapon(c, house.Wield)
	if why == succeeded {
		why = n.closeOn(c.Object, n.stepTowardFoe)
	}
	if why != succeeded {
		return why
	}
	a, foe := n.blowAt(c.Object, weapon), &n.creatures[c.Object.Creature]
	a.backstab = n.hero.Class == Thief && (foe.Mood == Asleep || foe.Facing == n.player.Facing)
	n.emit(Attacked{c.Verb})
	n.strike(a)
	return succeeded
}

func (n *Night) shoot(c Command) Reason { return n.shootArrows(c, 1) }

func (n *Night) shootArrows(c Command, arrows int) Reason {
	bow, why := n.weapon(c, house.Shoot)
	foe := &n.creatures[c.Object.Creature]
	switch {
	case why != succeeded:
		return why
	case foe.Mood == Down:
		return AlreadyDown
	case !n.InLine(n.player.Room, n.player.Tile, foe.Room, foe.Tile):
		return NoClearWay
	}
	n.face(plan.HeadingOf(foe.Tile.Sub(n.player.Tile)))
	n.emit(Attacked{c.Verb})
	for ; arrows > 0 && foe.Mood != Down; arrows-- {
		n.strike(n.blowAt(c.Object, bow))
	}
	return succeeded
}
