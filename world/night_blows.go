package world

import (
	"latchkey/world/house"
	"latchkey/world/physics"
)

var fist = physics.Blow{Mass: 600, Velocity: 8, Area: 2000}

// attack is a blow about to land. The zero Target is the player.
type attack struct {
	by, at, weapon Target
	blow           physics.Blow
	vigour         int // a percentage of the blow's velocity
	backstab       bool
}

// strike lands a blow, layer by layer, and lets the house hear it.
func (n *Night) strike(a attack) {
	const luck = 10 // percent either way
	s := Struck{By: a.by, At: a.at, Weapon: a.weapon, Backstab: a.backstab}
	where, full := n.player, FullHealth
	var layers []physics.Layer
	if a.at.Kind == Nothing {
		s.Armour = n.Gear(house.Wear)
		for _, item := range s.Armour {
			layers = append(layers, n.Layer(item))
		}
	} else {
		c, kind := &n.creatures[a.at.Creature], &n.House.Creatures[a.at.Creature]
		where, full = c.Actor, kind.Health
		if kind.Hide.Thickness > 0 {
			layers = append(layers, physics.Layer{Armour: kind.Hide, Wear: c.hideWear})
		}
	}
	s.Impact = physics.Strike(a.blow.Energy(a.vigour*(100-luck+n.roll(2*luck+1))/100), a.blow.Area, layers, full)
	if a.backstab {
		s.Impact.Damage *= backstabFactor
	}
	s.Where = where
	if where.Room == n.player.Room {
		n.emit(s)
	}
	if a.at.Kind == Nothing {
		for i, passage := range s.Impact.Layers {
			change(n.Game, &n.items[s.Armour[i]].wear, layers[i].Wear+passage.Wear)
		}
		n.wound(s.Impact.Damage)
	} else {
		n.hurt(a.at.Creature, s)
	}
	if a.backstab {
		n.sound(where.Room, where.Tile, physics.Handling)
	} else {
		n.sound(where.Room, where.Tile, physics.Clash)
	}
}

// hurt always wakes a creature. Badly hurt it flees, and otherwise it turns on the player who did it.
func (n *Night) hurt(id house.CreatureID, s Struck) {
	const fleesBelow = 25 // percent
	c, kind := n.alter(id), &n.House.Creatures[id]
	for _, passage := range s.Impact.Layers {
		c.hideWear += passage.Wear
	}
	c.Health = max(c.Health-s.Impact.Damage, 0)
	if c.Mood == Asleep && c.Health > 0 {
		c.Mood = Idling
		n.tellChange(id, Woke)
	}
	switch {
	case c.Health == 0:
		c.Mood = Down
		n.tellChange(id, Fell)
	case c.Mood == Fleeing:
	case 100*c.Health < fleesBelow*kind.Health:
		c.Mood = Fleeing
		n.tellChange(id, Fled)
	case s.By.Kind == Nothing:
		c.angry = true
		c.seek(Chasing, n.player.spot(), kind.Patience)
	}
}

// blowAt readies the player's blow with what is wielded for an action, or else bare hands.
func (n *Night) blowAt(foe Target, weapon Target) attack {
	a := attack{at: foe, weapon: weapon, blow: fist, vigour: 100}
	if weapon.Kind != Nothing {
		a.blow = n.House.Items[weapon.Item].Gear.Blow
	}
	if n.Status().Raging {
		a.vigour = rageVigour
	}
	return a
}
