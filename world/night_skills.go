package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

func skillVerbs() []*Verb {
	return []*Verb{
		skill(Warrior, 12, Verb{Help: "hit harder after a straight run", rule: atNight((*Night).charge), suits: atNight((*Night).isUp)}),
		skill(Ranger, 10, Verb{Help: "loose three arrows at once", rule: atNight((*Night).quickshot), suits: atNight((*Night).canShoot), wanted: anyAction(house.Shoot)}),
		skill(Thief, 6, Verb{Help: "slip behind it", rule: atNight((*Night).bypass), suits: atNight((*Night).isUp)}),
	}
}

// skill makes a verb one class's own, which after each use has to cool down for some turns.
func skill(class Class, cooldown int, verb Verb) *Verb {
	rule, suits := verb.rule, verb.suits
	verb.Name, verb.Object = skillOf(class), ACreature
	verb.listed = func(g *Game) bool { return g.night.hero.Class == "" || g.night.hero.Class == class }
	verb.Usage, verb.Help = string(verb.Name)+" CREATURE", "as a "+string(class)+", "+verb.Help
	verb.suits = func(g *Game, t Target) bool {
		return g.night.hero.Class == class && g.night.Status().Cooldown == 0 && suits(g, t)
	}
	verb.rule = func(g *Game, c Command) Reason {
		switch {
		case g.night.hero.Class != class:
			return WrongClass
		case g.night.Status().Cooldown > 0:
			return NotReady
		}
		why := rule(g, c)
		if why == succeeded {
			change(g, &g.night.hero.SkillReady, g.night.clock+cooldown*turnTicks)
		}
		return why
	}
	return &verb
}

func skillOf(class Class) house.Verb {
	switch class {
	case Warrior:
		return Charge
	case Ranger:
		return Quickshot
	case Thief:
		return bypass
	}
	return ""
}

func (n *Night) quickshot(c Command) Reason {
	const arrows = 3
	return n.shootArrows(c, arrows)
}

// charge runs at a creature. Each tile in a straight line is quicker and adds to the blow; a turn loses it all.
func (n *Night) charge(c Command) Reason {
	const vigourPerTile, speedPerTile, longestRun = 15, 50, 6
	weapon, why := n.weapon(c, house.Wield)
	run, heading := 0, n.player.Facing
	if why == succeeded {
		why = n.closeOn(c.Object, func(tile image.Point) {
			if next := plan.HeadingOf(tile.Sub(n.player.Tile)); next != heading {
				run, heading = 0, next
			}
			run = min(run+1, longestRun)
			n.setSneaking(false)
			n.takeStep(tile, n.actionTicks(true)*100/(100+speedPerTile*run))
		})
	}
	if why != succeeded {
		return why
	}
	a := n.blowAt(c.Object, weapon)
	if n.player.Facing == heading {
		a.vigour += vigourPerTile * run
	}
	n.emit(Attacked{c.Verb})
	n.strike(a)
	return succeeded
}

// bypass slips to the far side of a creature, in no time at all.
func (n *Night) bypass(c Command) Reason {
	why := n.closeOn(c.Object, n.stepTowardFoe)
	if why != succeeded {
		return why
	}
	foe := n.creatures[c.Object.Creature].Tile
	beyond := foe.Add(n.player.Facing.Step())
	if !n.canStand(n.player.Room, beyond) || slices.Contains(n.inTheWay(), beyond) {
		return NoRoomBeyond
	}
	change(n.Game, &n.player, Actor{n.player.Room, beyond, n.player.Facing.Opposite()})
	n.alter(c.Object.Creature).Facing = n.player.Facing // it is left looking at where the player was
	n.emit(Walked{n.player.Room, []image.Point{foe, beyond}})
	n.emit(Bypassed{c.Object})
	return succeeded
}
