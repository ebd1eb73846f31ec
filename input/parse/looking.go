package parse

import (
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// lookAt examines anything at all. Looking in a container opens it, if that can do no harm.
func (r *reading) lookAt(phrase commonPhrase) (meaning, bool) {
	s, _, found := r.subjects(phrase.rest)
	if !found && phrase.Asks {
		s, found = r.anySubject(phrase.rest)
	}
	name := nameOf(withoutArticles(phrase.rest))
	isScenery := s.Target.Kind == world.APiece || s.Target.Kind == world.Nothing || r.isSilentOn(phrase.Name(), s.Target)
	switch people := r.g.PeopleHere(); {
	case phrase.Asks && len(people) == 1 && (slices.Contains(phrase.rest, "you") || slices.Contains(phrase.rest, "your")):
		return asCommand(world.Command{Verb: world.Talk, Object: people[0]}, nil), true
	case found && isScenery && r.hasOwnLook(phrase, s) && !speaksOfPlace(phrase.Name(), s.Sentence):
		return r.stock(phrase, s), true
	case phrase.Asks && s.Target.Kind == world.AnItem && r.isPlainWriting(s.Target.Item):
		return r.unlessFatal(world.Command{Verb: house.Read, Object: s.Target}), true
	case name == "" && phrase.Reply(common.Alone) != "":
		return r.stock(phrase, Subject{}), true
	case name == "" && looksInside(phrase.Name()) && r.it.Kind == world.AnItem && r.g.InReach(r.it.Item):
		phrase.rest = []string{"it"}
		return r.lookAt(phrase)
	case !phrase.Asks && (name == "" || name == "room"):
		return asCommand(world.Command{Verb: world.Show}, nil), true
	case phrase.Asks && !found:
		return r.unanswered(phrase)
	case !found:
		return meaning{}, false
	case s.Target.Kind == world.Oneself:
		return asCommand(r.examine([]string{"me"})), true
	case s.Sentence != "":
		return asCommand(world.Command{}, &Problem{Trouble: OnlyMentioned, Subject: s}), true
	case s.Target.Kind == world.Nothing:
		return r.stock(commonPhrase{Verb: common.Examine.Verb()}, s), true
	}
	m := meaning{command: r.inContext(slices.Concat(strings.Fields(phrase.typed), phrase.rest), world.Command{Verb: world.Examine, Object: s.Target})}
	if !isPronoun(phrase.rest) && !speaksOf(Name(r.g, s.Target), withoutArticles(phrase.rest)) {
		m.understood = Spell(r.g, m.command)
	}
	return m, true
}

// unanswered is for a question about something that is not here.
func (r *reading) unanswered(phrase commonPhrase) (meaning, bool) {
	if m := r.whereIs(phrase.rest); m.problem != nil && m.problem.Trouble == Whereabouts {
		return m, true
	}
	if m, found := r.overheard(phrase.rest); found {
		return m, true
	}
	return r.stock(phrase, Subject{}), true
}

func looksInside(verb common.Name) bool { return verb == common.LookIn || verb == common.Search }

// hasOwnLook reports whether a way of looking, such as under something, has a reply that is better than a description.
func (r *reading) hasOwnLook(phrase commonPhrase, s Subject) bool {
	return phrase.Is != "" && phrase.Name() != common.Examine && phrase.Reply(common.Alone) == "" && phrase.Reply(r.cases(s)...) != ""
}

// isSilentOn reports whether a verb looks under or behind an item, and its author has written nothing for that.
func (r *reading) isSilentOn(verb common.Name, t world.Target) bool {
	if verb != common.LookUnder && verb != common.LookBehind || t.Kind != world.AnItem {
		return false
	}
	return !speaksOfPlace(verb, Name(r.g, t)+" "+r.g.TextOf(t)) && !r.hasRuleFor(world.Command{Verb: world.Examine, Object: t})
}

// speaksOfPlace reports whether a text has the "under" or "behind" of a way of looking.
func speaksOfPlace(verb common.Name, text string) bool {
	return speaksOf(text, strings.Fields(string(verb))[1:]) && verb != common.LookIn
}

// looksToRead reports whether a look is at plain writing, of which there is nothing to say but what it says.
// The verb's own name still only examines, so that every command can be typed.
func (r *reading) looksToRead(words []string, c world.Command) bool {
	if c.Verb != world.Examine || c.Object.Kind != world.AnItem || len(words) > 0 && house.Verb(words[0]) == world.Examine {
		return false
	}
	item := &r.g.House.Items[c.Object.Item]
	isAtHand := item.Fixed || r.g.Holds(c.Object.Item) || len(r.g.LeadUp(world.Command{Verb: house.Read, Object: c.Object})) > 0
	return r.isPlainWriting(c.Object.Item) && !item.Container && isAtHand
}

// isPlainWriting reports whether an item may be read by a player who only looked: no rule
// is written for looking at it, and those for reading do no more than speak and keep count.
func (r *reading) isPlainWriting(item house.ItemID) bool {
	altersHouse := func(w story.Write) bool { return w.Kind != story.Count && w.Kind != story.Points }
	return r.g.House.Items[item].Action == house.Read && !slices.ContainsFunc(r.g.Story.ActionsOn(item), func(rule story.ActionRule) bool {
		verb := world.BuiltIn(rule.Verb)
		isReading := verb == world.BuiltIn(house.Read) || verb == world.BuiltIn(world.Use)
		return verb == world.BuiltIn(world.Examine) || isReading && slices.ContainsFunc(rule.Writes(), altersHouse)
	})
}

// opensToRead reports whether a command opens something such as a book, which has no lid.
func (r *reading) opensToRead(c world.Command) bool {
	if c.Verb != world.Open || c.Object.Kind != world.AnItem {
		return false
	}
	item := &r.g.House.Items[c.Object.Item]
	return r.isPlainWriting(c.Object.Item) && !item.Container && !r.g.HasMeaning(c)
}

// lookIn turns a look inside a closed container into opening it.
func (r *reading) lookIn(words []string, c world.Command) world.Command {
	open := world.Command{Verb: world.Open, Object: c.Object}
	if c.Verb != world.Examine || c.Object.Kind != world.AnItem || !world.BuiltIn(world.Open).Suits(r.g, c.Object) || !looksInside(r.commonNameAt(words)) {
		return c
	}
	if len(r.g.Story.ActionsOn(c.Object.Item)) > 0 && r.hasRuleFor(c) || !r.g.IsHarmless(open) {
		return c
	}
	return open
}

func (r *reading) hasRuleFor(c world.Command) bool {
	_, ran := r.g.Simulate().Play(c)
	return len(ran) > 0
}
