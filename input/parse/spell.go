package parse

import (
	"cmp"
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
	case world.ACreature:
		return g.House.Creatures[t.Creature].Name.Shown()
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
	return spell(g, c, reading{g: g}.exactName)
}

func spell(g *world.Game, c world.Command, name func(world.Target) string) string {
	words := []string{string(c.Verb)}
	if c.Object.Kind == world.ARoom {
		words = append(words, "to")
	}
	words = append(words, name(c.Object))
	switch verb := world.BuiltIn(c.Verb); {
	case c.With.Kind == world.Nothing:
	case verb != nil && verb.Aimed && c.With.Kind != world.AnItem:
		words = append(words, name(c.With))
	case verb != nil && verb.Into && verb.Name == c.Verb:
		words = append(words, "in", name(c.With))
	case c.Verb == world.Take && c.Object.Kind == world.Everything:
		words = append(words, "from", name(c.With))
	case verb == nil && c.Object.Kind == world.AnItem:
		words = append(words, cmp.Or(g.Story.PhrasingOf(c.Verb, c.Object.Item).BeforeTool, "with"), name(c.With))
	default:
		words = append(words, "with", name(c.With))
	}
	return strings.Join(without(append(words, c.Text), ""), " ")
}

// exactName tells an item from others of its name by a number, and from a door by "the".
func (r reading) exactName(t world.Target) string {
	name := Name(r.g, t)
	if t.Kind == world.ACreature {
		return r.creatureName(t)
	}
	if t.Kind != world.AnItem {
		return name
	}
	if namesakes := r.namesakes(house.Name(name).Key()); len(namesakes) > 1 && slices.Contains(namesakes, t) {
		name += " " + strconv.Itoa(slices.Index(namesakes, t)+1)
	}
	if len(r.exits(house.ParseDirection(house.Name(name)))) > 0 {
		return "the " + name
	}
	return name
}
