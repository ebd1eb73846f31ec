package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

func skillVerbs() []*Verb {
	return amongCreatures([]*Verb{
		skill(Warrior, 12, Verb{Name: Charge, Help: "hit harder after a straight run", rule: (*Game).charge, suits: (*Game).isUp}),
		skill(Ranger, 10, Verb{Name: Quickshot, Help: "loose three arrows at once", rule: (*Game).quickshot, suits: (*Game).canShoot, wanted: anyAction(house.Shoot)}),
		skill(Thief, 6, Verb{Name: "bypass", Help: "slip behind it", rule: (*Game).bypass, suits: (*Game).isUp}),
	})
}

// skill makes a verb one class's own, which after each use has to cool down for some turns.
func skill(class Class, cooldown int, verb Verb) *Verb {
	rule, suits := verb.rule, verb.suits
	verb.class, verb.Object = class, ACreature
	verb.Usage, verb.Help = string(verb.Name)+" CREATURE", "as a "+string(class)+", "+verb.Help
	verb.suits = func(g *Game, t Target) bool { return g.hero.Class == class && g.Status().Cooldown == 0 && suits(g, t) }
	verb.rule = func(g *Game, c Command) Reason {
		switch {
		case g.hero.Class != class:
			return WrongClass
		case g.Status().Cooldown > 0:
			return NotReady
		}
		why := rule(g, c)
		if why == fine {
			change(g, &g.hero.SkillReady, g.clock+cooldown*turnTicks)
		}
		return why
	}
	return &verb
}

func skillOf(class Class) house.Verb {
	for _, verb := range Verbs() {
		if verb.class == class && class != "" {
			return verb.Name
		}
	}
	return ""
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
	g.alter(c.Object.Creature).Facing = g.player.Facing // it is left looking at where the player was
	g.emit(Walked{g.player.Room, []image.Point{foe, beyond}})
	g.emit(Slipped{c.Object})
	return fine
}
