package parse

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// Name returns what a player calls a target.
func Name(g *world.Game, t world.Target) string {
	switch t.Kind {
	case world.ADoor:
		return g.House.End(t.Exit).Dir.Name.Shown()
	case world.AnItem:
		return g.House.Items[t.Item].Name.Shown()
	case world.ARoom:
		return g.House.Rooms[t.Room].Name.Shown()
	case world.AHeading:
		return strings.ToUpper(t.Heading.String()[:1])
	case world.Everything:
		return "all"
	default:
		return ""
	}
}

// Spell returns the words that, typed now, give a command.
func Spell(g *world.Game, c world.Command) string {
	r := reading{g: g}
	words := []string{string(c.Verb)}
	if c.Object.Kind == world.ARoom {
		words = append(words, "to")
	}
	words = append(words, r.exactName(c.Object))
	switch {
	case c.With.Kind == 0:
	case c.Verb == world.Put:
		words = append(words, "in", r.exactName(c.With))
	default:
		words = append(words, "with", r.exactName(c.With))
	}
	return strings.Join(without(append(words, c.Text), ""), " ")
}

// exactName numbers an item whose name, here, could mean something else.
func (r reading) exactName(t world.Target) string {
	name := Name(r.g, t)
	if t.Kind != world.AnItem {
		return name
	}
	namesakes := r.namesakes(house.Name(name).Key())
	isDoorToo := len(r.exits(house.ParseDirection(house.Name(name)))) > 0
	if at := slices.Index(namesakes, t); at >= 0 && (len(namesakes) > 1 || isDoorToo) {
		return name + " " + strconv.Itoa(at+1)
	}
	return name
}
