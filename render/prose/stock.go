package prose

import (
	"regexp"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
)

// Understood shows what a command was taken for.
func Understood(words string) Line { return Say(Aside, "("+shortened(words)+")") }

// singularEnding matches the part of a verb that is only for one thing.
var singularEnding = regexp.MustCompile(`\[(\w+)\]`)

// stockReply fills in the reply of a common verb.
func (t teller) stockReply(reply string, s parse.Subject) Line {
	if t.isPluralSubject(s) {
		reply = strings.NewReplacer("IT is ", "IT are ", "IT has ", "IT have ").Replace(singularEnding.ReplaceAllString(reply, ""))
	}
	reply = singularEnding.ReplaceAllString(reply, "$1")
	if !strings.Contains(reply, "IT") {
		return Say(Plain, reply)
	}
	line := Compose(Plain, strings.ReplaceAll(reply, "IT", "{}"), t.spokenOf(s))
	line.Spans = capital(line.Spans)
	return line
}

// isPluralSubject goes by the last word, which is a name if it has a capital: "Dot's boots" are several, and "James" is not.
func (t teller) isPluralSubject(s parse.Subject) bool {
	if s.Name == "" {
		return s.Target.Kind == world.AnItem && t.areSeveral(s.Target)
	}
	last := s.Name[strings.LastIndex(s.Name, " ")+1:]
	return isPlural(s.Name) && last == strings.ToLower(last)
}

func (t teller) spokenOf(s parse.Subject) []Span {
	switch {
	case s.Target.Kind == world.Oneself && s.Name == "":
		return verbatim("yourself")
	case s.Target.Kind == world.Oneself:
		return verbatim("your " + s.Name)
	case s.Name != strings.ToLower(s.Name):
		return verbatim(shortened(s.Name))
	case s.Name != "":
		return verbatim("the " + shortened(s.Name))
	case s.Target.Kind == world.APiece:
		return verbatim("the " + parse.Name(t.Game, s.Target))
	}
	return t.subject(s.Target)
}

// whereabouts says where something that the player has seen is.
func (t teller) whereabouts(target world.Target) Line {
	here := t.Player().Room
	switch {
	case target.Kind == world.Oneself || target == world.Room(here):
		return Compose(Plain, "You are in {}.", t.the(world.Room(here)))
	case target.Kind == world.ARoom:
		return Compose(Plain, "You have been there, and could {}.", typed(parse.Spell(t.Game, world.Command{Verb: world.Go, Object: target})))
	case target.Kind == world.ADoor:
		return Compose(Plain, "{} leads there.", capital(t.the(target)))
	case target.Kind != world.AnItem:
		return Compose(Plain, "You can see {} from here.", t.spokenOf(parse.Subject{Target: target}))
	case t.Holds(target.Item):
		return Compose(Plain, "You are holding {}.", t.the(target))
	}
	return t.placeOf(target.Item)
}

func (t teller) placeOf(item house.ItemID) Line {
	room, _ := t.KnownPlace(item)
	thing, within := world.Item(item), []Span(nil)
	if container := t.Location(item).Container; container != house.NoItem {
		within = Compose(Plain, ", {} {}", verbatim(parse.Preposition(t.Game, world.Item(container))), t.the(world.Item(container))).Spans
	}
	if room == t.Player().Room {
		return Compose(Plain, "{} here{}.", capital(t.theIs(thing)), within)
	}
	return Compose(Plain, "You last saw {} in {}{}.", t.the(thing), t.the(world.Room(room)), within)
}
