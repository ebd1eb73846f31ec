package house

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"latchkey/world/physics"
)

const maxCreatures = 2000

// figure is a number that an option may set.
type figure struct {
	value       *int
	least, most int
}

func blowFigures(b *physics.Blow) map[string]figure {
	return map[string]figure{"mass": {&b.Mass, 1, 100_000}, "velocity": {&b.Velocity, 1, 500}, "area": {&b.Area, 1, 100_000}}
}

func armourFigures(a *physics.Armour) map[string]figure {
	return map[string]figure{
		"elasticity": {&a.Elasticity, 0, 100}, "thickness": {&a.Thickness, 1, 1000}, "area": {&a.Area, 0, 100_000},
		"breaking": {&a.Breaking, 0, 100_000}, "plastic": {&a.Plastic, 0, 100_000}, "toughness": {&a.Toughness, 0, 10_000},
		"hardness": {&a.Hardness, 0, 100_000}, "durability": {&a.Durability, 1, 100_000},
	}
}

// setFigure reports whether an option names one of the figures, and sets it if it is in range.
func (r *reader) setFigure(figures map[string]figure, o option, line int) bool {
	f, known := figures[o.key]
	if !known {
		return false
	}
	if n, err := strconv.Atoi(o.value); err == nil && n >= f.least && n <= f.most {
		*f.value = n
	} else {
		r.warn(line, fmt.Sprintf("%s is ignored; write a whole number from %d to %d", quote(o.key+"="+o.value), f.least, f.most))
	}
	return true
}

func isGearOption(o option) bool {
	_, ofBlow := blowFigures(&physics.Blow{})[o.key]
	_, ofArmour := armourFigures(&physics.Armour{})[o.key]
	return ofBlow || ofArmour
}

// equip gives a weapon or armour its figures, once its action is known.
func (r *reader) equip(item *Item, options []option) {
	figures := map[string]figure{}
	if item.Action == Wield || item.Action == Shoot || item.Action == Wear {
		gear := gearFor(item)
		if item.Gear, figures = &gear, blowFigures(&gear.Blow); item.Action == Wear {
			figures = armourFigures(&gear.Armour)
		}
	}
	for _, o := range options {
		if !r.setFigure(figures, o, item.Line) {
			r.warn(item.Line, quote(o.key+"="+o.value)+" is ignored; mass, velocity and area are for USE wield and USE shoot, and armour's figures for USE wear")
		}
	}
}

func (r *reader) readCreatures(statements []statement) {
	for _, s := range statements {
		c := Creature{Name: s.name(), Guards: NoItem, Line: s.line}
		place := s.name()
		switch {
		case place == "":
			r.leaveOut(s.line, "a creature needs a name and a room; write it as creature goblin Cellar")
			continue
		case r.misspelt(place, s.line):
			continue
		case len(r.Creatures) == maxCreatures:
			r.refusal = pastLimit(s.line, "the house", "2,000 creatures")
		}
		if c.Room = r.roomOrNew(place, s.line); r.refusal != nil {
			return
		}
		if r.Rooms[c.Room].Tiles != nil {
			r.leaveOut(s.line, "no creature goes into a block room; put it in another")
			continue
		}
		r.readCreatureOptions(&c, s.options())
		c.Text = r.description(&s)
		r.Creatures = append(r.Creatures, c)
	}
}

func (r *reader) readCreatureOptions(c *Creature, options []option) {
	kind := c.Name
	if at := slices.IndexFunc(options, func(o option) bool { return o.key == "kind" }); at >= 0 {
		kind = Name(options[at].value)
		options = slices.Delete(options, at, at+1)
	}
	var known bool
	if c.Species, c.Figures, known = speciesOf(kind); !known {
		r.warn(c.Line, quote(kind)+" is taken as a goblin; add kind= with goblin, rat, cat, hound, ogre, spider or guard")
	}
	hideThickness := c.Hide.Thickness
	figures := blowFigures(&c.Blow)
	maps.Copy(figures, map[string]figure{
		"health": {&c.Health, 1, 10_000}, "speed": {&c.Speed, 1, 500}, "hearing": {&c.Hearing, 0, 1000}, "sight": {&c.Sight, 0, 30},
		"night_sight": {&c.NightSight, 0, 30}, "patience": {&c.Patience, 1, 1000}, "cycles": {&c.Cycles, 1, 1000}, "hide": {&hideThickness, 0, 1000},
	})
	habits := map[string]*bool{"doors": &c.OpensDoors, "peaceful": &c.Peaceful, "homebound": &c.Homebound}
	for _, o := range options {
		yes, isYesOrNo := yesOrNo(o.value)
		prey, _, isSpecies := speciesOf(Name(o.value))
		switch value := fold(o.value); {
		case r.setFigure(figures, o, c.Line):
		case habits[o.key] != nil && isYesOrNo:
			*habits[o.key] = yes
		case o.key == "state" && (value == "asleep" || value == "sleeping" || value == "awake"):
			c.Asleep = value != "awake"
		case o.key == "hunts" && isSpecies:
			c.Hunts = prey
		case o.key == "hunts" && value == "none":
			c.Hunts = ""
		case o.key == "guards":
			r.guard(c, Name(o.value))
		default:
			r.unknownOption(c.Line, o, "state=asleep|awake, kind=, guards=ITEM, hunts=KIND, doors=, peaceful= and homebound=yes|no, and "+strings.Join(slices.Sorted(maps.Keys(figures)), "=, ")+"=")
		}
	}
	if c.Hide.Thickness == 0 {
		c.Hide = hide
	}
	c.Hide.Thickness = hideThickness
}

func (r *reader) guard(c *Creature, name Name) {
	for _, item := range r.ItemsNamed(name) {
		for r.Items[item].Place.Room == NoRoom {
			item = r.Items[item].Place.Container
		}
		if r.Items[item].Place.Room == c.Room {
			c.Guards = item
			return
		}
	}
	r.warn(c.Line, "this room has no item "+quote(name)+" to guard; put the item there, or remove guards=")
}
