package parse

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// A command that was not typed in so many words is done with one of two kinds of care.

// unlessFatal is for words that surely mean a command. It asks first if that would lose the game.
func (r *reading) unlessFatal(c world.Command) meaning {
	if r.g.WouldLose(c) {
		return asCommand(c, &Problem{Trouble: AreYouSure, Command: c})
	}
	return meaning{command: c, understood: Spell(r.g, c)}
}

// guess is for words that may mean a command. It is done if no harm can come of it, and otherwise only suggested.
func (r *reading) guess(c world.Command) meaning {
	if r.g.IsHarmless(c) {
		return meaning{command: c, understood: Spell(r.g, c)}
	}
	return asCommand(c, &Problem{Trouble: NotSure, Suggestion: Spell(r.g, c)})
}

// authorsVerbFor finds what the author wrote for a thing under another word. Two things may be named in either order.
func (r *reading) authorsVerbFor(phrase commonPhrase, s, second Subject) (world.Command, bool) {
	var tool world.Target
	if second.isWholeItem() && second.Target != s.Target {
		tool = second.Target
	}
	if s.Target.Kind&(world.AnItem|world.ADoor) == 0 || s.isPart() && s.Target.Kind == world.ADoor {
		return world.Command{}, false
	}
	for _, verb := range r.kinOf(phrase) {
		switch {
		case tool.Kind != world.Nothing && r.isPairing(verb, tool, s.Target):
			return world.Command{Verb: verb, Object: tool, With: s.Target}, true
		case r.isWrittenFor(verb, s.Target):
			return world.Command{Verb: verb, Object: s.Target, With: tool}, true
		}
	}
	return world.Command{}, false
}

// authorsVerbWith reads "dig with spade", if only one thing here is written to be dug with it.
func (r *reading) authorsVerbWith(phrase commonPhrase) (c world.Command, found bool) {
	if len(phrase.rest) < 2 || phrase.rest[0] != "with" && phrase.rest[0] != "using" {
		return c, false
	}
	tools := r.distinct(r.items(phrase.rest[1:]))
	if len(tools) != 1 {
		return c, false
	}
	for _, verb := range r.kinOf(phrase) {
		things := slices.DeleteFunc(r.g.Targets(), func(t world.Target) bool { return !r.isPairing(verb, t, tools[0]) })
		if len(things) == 1 && r.houseHas(verb) {
			return world.Command{Verb: verb, Object: things[0], With: tools[0]}, true
		}
	}
	return c, false
}

// kinOf returns the verbs of which an author's rule would do for a phrase, the nearest first.
func (r *reading) kinOf(phrase commonPhrase) []house.Verb {
	verbs := r.authorsVerbsCalled(phrase.typed)
	for _, word := range phrase.Kin() {
		verbs = append(verbs, house.Verb(word))
	}
	return verbs
}

// authorsVerbsCalled returns those of the house's own verbs that some words are, or are the author's words for.
func (r *reading) authorsVerbsCalled(typed string) (verbs []house.Verb) {
	for _, name := range append([]house.Key{house.Key(typed)}, r.meanings([]string{typed})...) {
		if r.houseHas(house.Verb(name)) {
			verbs = append(verbs, house.Verb(name))
		}
	}
	return verbs
}

func (r *reading) isWrittenFor(verb house.Verb, t world.Target) bool {
	isOwn := t.Kind == world.ADoor && r.g.OwnsDoorVerb(t.Exit.Door, verb) || t.Kind == world.AnItem && r.g.OwnsVerb(t.Item, verb)
	return isOwn && r.houseHas(verb)
}

// isPairing reports whether a rule is written for a verb, a thing and a tool.
func (r *reading) isPairing(verb house.Verb, object, tool world.Target) bool {
	return tool.Kind == world.AnItem && slices.ContainsFunc(r.g.Story.Actions(object.Thing()), func(rule story.ActionRule) bool {
		return rule.Verb == verb && slices.Contains(rule.With, tool.Item)
	})
}
