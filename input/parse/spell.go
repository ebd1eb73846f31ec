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
	case world.APiece:
		return g.PieceOf(t).Word.Shown()
	case world.AHeading:
		return strings.ToUpper(t.Heading.String()[:1])
	case world.Everything:
		return "all"
	case world.Oneself:
		return "me"
	default:
		return ""
	}
}

// Spell returns the words that, typed now, give a command.
func Spell(g *world.Game, c world.Command) string {
	return spell(g, c, (&reading{g: g}).exactName)
}

// Retype spells a command, and reads that back as a typed line. A line that is not one whole command gives the zero Command.
func Retype(g *world.Game, c world.Command) (line string, read world.Command) {
	line = Spell(g, c)
	read, problem, rest := new(Parser).Next(g, line)
	if problem != nil || rest != "" {
		return line, world.Command{}
	}
	return line, read
}

func spell(g *world.Game, c world.Command, name func(world.Target) string) string {
	words := []string{string(verbWord(g, c))}
	if c.Object.Kind&world.Things != 0 && (c.Object.Kind != world.AnItem || !g.OwnsVerb(c.Object.Item, c.Verb)) {
		if spoken, isSpeech := spellSpeech(c, name); isSpeech {
			return spoken
		}
	}
	if c.Object.Kind == world.ARoom {
		words = append(words, "to")
	}
	if world.BuiltIn(c.Verb) == nil && c.Object.Kind&(world.AnItem|world.ADoor) != 0 {
		words = append(words, g.Story.PhrasingOf(c.Verb, c.Object.Thing()).BeforeItem)
	}
	words = append(words, name(c.Object))
	switch verb := world.BuiltIn(c.Verb); {
	case c.With.Kind == world.Nothing:
	case verb != nil && verb.Aimed && c.With.Kind != world.AnItem:
		words = append(words, name(c.With))
	case verb != nil && verb.Into && verb.Name == c.Verb:
		words = append(words, Preposition(g, c.With), name(c.With))
	case c.Verb == world.Take && c.Object.Kind == world.Everything:
		words = append(words, "from", name(c.With))
	case (verb == nil || verb.ToPerson) && c.Object.Kind&(world.AnItem|world.ADoor) != 0:
		words = append(words, cmp.Or(g.Story.PhrasingOf(c.Verb, c.Object.Thing()).BeforeTool, "with"), name(c.With))
	default:
		words = append(words, "with", name(c.With))
	}
	return strings.Join(without(append(words, c.Text), ""), " ")
}

// verbWord returns the familiar word for a command's verb, unless the item has a meaning of its own for that.
func verbWord(g *world.Game, c world.Command) house.Verb {
	verb := world.BuiltIn(c.Verb)
	if verb == nil || verb.Name != c.Verb || verb.Familiar == "" {
		return c.Verb
	}
	if c.Object.Kind == world.AnItem && g.OwnsVerb(c.Object.Item, verb.Familiar) {
		return c.Verb
	}
	return verb.Familiar
}

// spellSpeech is spell for the verbs of conversation, whose words come in an order of their own.
func spellSpeech(c world.Command, name func(world.Target) string) (words string, isSpeech bool) {
	switch {
	case c.Verb == world.Talk:
		return "talk to " + name(c.Object), true
	case c.Verb == world.Ask:
		return "ask " + name(c.Object) + " about " + c.Text, true
	case c.Verb == world.Answer && c.Text == "":
		return "answer " + name(c.Object), true
	case c.Verb == world.Answer:
		return "answer " + c.Text + " to " + name(c.Object), true
	case (c.Verb == world.Give || c.Verb == world.ShowTo) && c.With.Kind != world.Nothing:
		return strings.TrimSuffix(string(c.Verb), " to") + " " + name(c.Object) + " to " + name(c.With), true
	}
	return "", false
}

// Preposition is "on" for a surface, and otherwise "in".
func Preposition(g *world.Game, container world.Target) string {
	if container.Kind == world.AnItem && g.House.Items[container.Item].Surface {
		return "on"
	}
	return "in"
}

// exactName tells an item from others of its name by a number, and from a door by "the".
func (r *reading) exactName(t world.Target) string {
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
