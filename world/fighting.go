package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// skills declares each class's own verb, and its cooldown in turns.
var skills = map[Class]struct {
	verb     house.Verb
	cooldown int
}{Warrior: {Charge, 12}, Ranger: {Quickshot, 10}, Thief: {Bypass, 6}}

var fist = physics.Blow{Mass: 600, Velocity: 8, Area: 2000}

// attack is a blow about to land. The zero Target is the player.
type attack struct {
	by, at, weapon Target
	blow           physics.Blow
	vigour         int // a percentage of the blow's velocity
	backstab       bool
}

// strike lands a blow, layer by layer, and lets the house hear it.
func (g *Game) strike(a attack) {
	const luck = 10 // percent either way
	s := Struck{By: a.by, At: a.at, Weapon: a.weapon, Backstab: a.backstab}
	where, full := g.player, FullHealth
	var layers []physics.Layer
	if a.at.Kind == 0 {
		s.Armour = g.Gear(house.Wear)
		for _, item := range s.Armour {
			layers = append(layers, g.Layer(item))
		}
	} else {
		c, kind := &g.creatures[a.at.Creature], &g.House.Creatures[a.at.Creature]
		if where, full = c.Actor, kind.Health; kind.Hide.Thickness > 0 {
			layers = append(layers, physics.Layer{Armour: kind.Hide, Wear: c.hideWear})
		}
	}
	s.Impact = physics.Strike(a.blow.Energy(a.vigour*(100-luck+g.roll(2*luck+1))/100), a.blow.Area, layers, full)
	if a.backstab {
		s.Impact.Damage *= backstabFactor
	}
	if s.Where = where; where.Room == g.player.Room {
		g.emit(s)
	}
	if a.at.Kind == 0 {
		for i, passage := range s.Impact.Layers {
			change(g, &g.items[s.Armour[i]].wear, layers[i].Wear+passage.Wear)
		}
		g.wound(s.Impact.Damage)
	} else {
		g.hurt(a.at.Creature, s)
	}
	if a.backstab {
		g.sound(where.Room, where.Tile, physics.Handling)
	} else {
		g.sound(where.Room, where.Tile, physics.Clash)
	}
}

// hurt always wakes a creature. Badly hurt it flees, and otherwise it turns on the player who did it.
func (g *Game) hurt(id house.CreatureID, s Struck) {
	const fleesBelow = 25 // percent
	c, kind := g.alter(id), &g.House.Creatures[id]
	for _, passage := range s.Impact.Layers {
		c.hideWear += passage.Wear
	}
	c.Health = max(c.Health-s.Impact.Damage, 0)
	if c.Mood == Asleep && c.Health > 0 {
		c.Mood = Idling
		g.stir(id, Woke)
	}
	switch {
	case c.Health == 0:
		c.Mood = Down
		g.stir(id, Fell)
	case c.Mood == Fleeing:
	case 100*c.Health < fleesBelow*kind.Health:
		c.Mood = Fleeing
		g.stir(id, Fled)
	case s.By.Kind == 0:
		c.angry = true
		c.seek(Chasing, g.player, kind.Patience)
	}
}

// blowAt readies the player's blow with what is wielded for an action, or else bare hands.
func (g *Game) blowAt(foe Target, weapon Target) attack {
	a := attack{at: foe, weapon: weapon, blow: fist, vigour: 100}
	if weapon.Kind != 0 {
		a.blow = g.House.Items[weapon.Item].Gear.Blow
	}
	if g.Status().Raging {
		a.vigour = rageVigour
	}
	return a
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

// skill makes the rule of a class's own verb, which then has to cool down.
func skill(class Class, rule func(*Game, Command) Reason) func(*Game, Command) Reason {
	return func(g *Game, c Command) Reason {
		switch {
		case g.hero.Class != class:
			return WrongClass
		case g.Status().Cooldown > 0:
			return NotReady
		}
		why := rule(g, c)
		if why == fine {
			change(g, &g.hero.SkillReady, g.clock+skills[class].cooldown*turnTicks)
		}
		return why
	}
}

func (g *Game) quickshot(c Command) Reason {
	const arrows = 3
	return g.loose(c, arrows)
}

// charge runs at a creature. Each tile in a straight line is quicker and adds to the blow; a turn loses it all.
func (g *Game) charge(c Command) Reason {
	const vigourPerTile, speedPerTile, longestRun = 15, 50, 6
	weapon, why := g.weapon(c, house.Wield)
	run, heading := 0, g.player.Facing
	if why == fine {
		why = g.closeOn(c.Object, func(tile image.Point) {
			if next := plan.HeadingOf(tile.Sub(g.player.Tile)); next != heading {
				run, heading = 0, next
			}
			run = min(run+1, longestRun)
			change(g, &g.hero.Sneaking, false)
			g.tread(tile, g.actionTicks(true)*100/(100+speedPerTile*run))
		})
	}
	if why != fine {
		return why
	}
	a := g.blowAt(c.Object, weapon)
	if g.player.Facing == heading {
		a.vigour += vigourPerTile * run
	}
	g.emit(Attacked{c.Verb})
	g.strike(a)
	return fine
}

// bypass slips to the far side of a creature, in no time at all.
func (g *Game) bypass(c Command) Reason {
	if why := g.closeOn(c.Object, g.creepTo); why != fine {
		return why
	}
	foe := g.creatures[c.Object.Creature].Tile
	beyond := foe.Add(g.player.Facing.Step())
	if !g.canStand(g.player.Room, beyond) || slices.Contains(g.inTheWay(), beyond) {
		return NoRoomBeyond
	}
	change(g, &g.player, Actor{g.player.Room, beyond, g.player.Facing.Opposite()})
	g.emit(Walked{g.player.Room, []image.Point{foe, beyond}})
	g.emit(Slipped{c.Object})
	return fine
}
