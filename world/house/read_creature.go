package house

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/physics"
)

// figure is a number that an option may set.
type figure struct {
	value       *int
	least, most int
}

func blowFigures(b *physics.Blow) map[string]figure {
	return map[string]figure{"mass": {&b.Mass, 1, 100_000}, "velocity": {&b.Velocity, 1, 500}, "area": {&b.Area, 1, 100_000}}
}

// setFigure reports whether an option names one of the figures, and sets it if it is in range.
func (r *Resolver) setFigure(figures map[string]figure, o syntax.Option) bool {
	f, known := figures[o.Key]
	if !known {
		return false
	}
	if n, err := strconv.Atoi(o.Value.Text); err == nil && n >= f.least && n <= f.most {
		*f.value = n
	} else {
		r.warn(o.Span, fmt.Sprintf("%s is ignored; write a whole number from %d to %d", quoteOption(o), f.least, f.most))
	}
	return true
}

func (r *Resolver) readCreatures() {
	for _, s := range r.statements[syntax.Creature] {
		if r.Refusal == nil {
			r.readCreature(s)
		}
	}
}

func (r *Resolver) readCreature(s syntax.Statement) {
	fields := s.Fields()
	name, place := fields.Name(), fields.Name()
	switch {
	case place.Text == "":
		r.leaveOut(place.Span, "a creature needs a name and a room; write it as creature goblin Cellar")
		return
	case r.reportIfMisspelt(place):
		return
	case len(r.Creatures) == maxCreatures:
		r.refuse(name.Span, "the house", "2,000 creatures")
		return
	}
	c := Creature{Name: Name(name.Text), Room: r.roomOrNew(place), Guards: NoItem, Source: s.Span()}
	if r.Rooms[c.Room].Tiles != nil {
		r.leaveOut(place.Span, "no creature goes into a block room; put it in another")
		return
	}
	r.readCreatureOptions(&c, name, fields.Options())
	c.Text = r.description(&fields)
	r.Creatures = append(r.Creatures, c)
}

func (r *Resolver) readCreatureOptions(c *Creature, kind syntax.Field, options []syntax.Option) {
	if at := slices.IndexFunc(options, func(o syntax.Option) bool { return o.Key == "kind" }); at >= 0 {
		kind = options[at].Value
		options = slices.Delete(options, at, at+1)
	}
	var known bool
	c.Species, c.Figures, known = speciesOf(Name(kind.Text))
	c.Guessed = !known
	if !known {
		r.warn(kind.Span, quote(kind.Text)+" is taken as a goblin; add kind= with goblin, rat, cat, hound, ogre, spider or guard")
	}
	hideThickness := c.Hide.Thickness
	figures := blowFigures(&c.Blow)
	maps.Copy(figures, map[string]figure{
		"health": {&c.Health, 1, 10_000}, "speed": {&c.Speed, 1, 500}, "hearing": {&c.Hearing, 0, 1000}, "sight": {&c.Sight, 0, 30},
		"night_sight": {&c.NightSight, 0, 30}, "patience": {&c.Patience, 1, 1000}, "cycles": {&c.Cycles, 1, 1000}, "hide": {&hideThickness, 0, 1000},
	})
	habits := map[string]*bool{"doors": &c.OpensDoors, "peaceful": &c.Peaceful, "homebound": &c.Homebound}
	for _, o := range options {
		yes, isYesOrNo := yesOrNo(o.Value.Text)
		prey, _, isSpecies := speciesOf(Name(o.Value.Text))
		switch value := o.Value.Folded(); {
		case r.setFigure(figures, o):
		case habits[o.Key] != nil && isYesOrNo:
			*habits[o.Key] = yes
		case o.Key == "state" && (value == "asleep" || value == "sleeping" || value == "awake"):
			c.Asleep = value != "awake"
		case o.Key == "hunts" && isSpecies:
			c.Hunts = prey
		case o.Key == "hunts" && value == "none":
			c.Hunts = ""
		case o.Key == "guards":
			r.guard(c, o.Value)
		default:
			r.unknownOption(o, "state=asleep|awake, kind=, guards=ITEM, hunts=KIND, doors=, peaceful= and homebound=yes|no, and "+strings.Join(slices.Sorted(maps.Keys(figures)), "=, ")+"=")
		}
	}
	if c.Hide.Thickness == 0 {
		c.Hide = hide
	}
	c.Hide.Thickness = hideThickness
}

func (r *Resolver) guard(c *Creature, name syntax.Field) {
	for _, item := range r.ItemsNamed(Name(name.Text)) {
		for r.Items[item].Place.Container != NoItem {
			item = r.Items[item].Place.Container
		}
		if r.Items[item].Place.Room == c.Room {
			c.Guards = item
			r.Note(AnItem, name)
			return
		}
	}
	r.warn(name.Span, "this room has no item "+quote(name.Text)+" to guard; put the item there, or remove guards=")
}
