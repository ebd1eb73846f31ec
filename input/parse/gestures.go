package parse

import (
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/story"
)

// gesture reads a common verb: as the author's for the same thing, as a built-in that suits, or else for its stock reply.
func (r reading) gesture(phrase commonPhrase) (meaning, bool) {
	if len(without(phrase.rest, particles...)) == 0 && (len(phrase.rest) == 0 || len(phrase.Means) == 0) || phrase.rest[0] == "with" && phrase.Reply(common.Alone) != "" {
		return r.gestureAlone(phrase)
	}
	if who, _ := r.leadingPerson(phrase.rest); who != nil && phrase.Name() == common.Talk {
		return asCommand(r.person(world.BuiltIn(world.Talk), who)), true
	}
	s, second, found := r.subjects(phrase.rest)
	if !found {
		s, found = r.looseSubject(phrase)
	}
	if !found && phrase.Loose && !r.addressesAnother(phrase) {
		return r.gestureAlone(phrase)
	}
	if !found {
		return meaning{}, false
	}
	if c, isWritten := r.authorsVerbFor(phrase, s, second); isWritten && second.isUnknown {
		return asCommand(c, r.missing(world.AnItem, c, strings.Fields(second.Name))), true
	} else if isWritten {
		return r.unlessFatal(c), true
	}
	isNobody := phrase.Name() == common.Talk && s.Sentence != "" && s.Name == strings.ToLower(s.Name)
	if isNobody || len(phrase.Notices) > 0 && phrase.Reply(common.Thing) == "" {
		return r.gestureAlone(phrase)
	}
	if slices.Contains(phrase.rest, "keypad") && s.Target.Kind != world.Nothing && (phrase.Name() == common.Use || phrase.Name() == common.Push) {
		return asCommand(r.keycode([]string{"keypad"})), true
	}
	if phrase.Name() == common.Read && (s.Sentence != "" || s.isPart() && s.Target.Kind == world.AnItem && r.g.House.Items[s.Target.Item].Action != house.Read) {
		return r.lookAt(phrase)
	}
	if (phrase.Name() == common.Listen || phrase.Name() == common.Talk) && slices.Contains(r.listeners(), s.Target) && !r.g.IsPerson(s.Target) {
		return asCommand(world.Command{Verb: world.Examine, Object: s.Target}, nil), true // to hear its riddle
	}
	if s.Sentence != "" && !phrase.Loose && !isPluralIn(s.Sentence, s.Name) && r.isThingElsewhere(s.Name) {
		return r.lookAt(phrase) // a stock reply would speak of it as if it were here
	}
	if verb := world.BuiltIn(house.Verb(phrase.typed)); verb != nil && hasOwnReply(verb.Name) && s.isWhole() && s.Target.Kind == world.AnItem && second == (Subject{}) {
		c := world.Command{Verb: verb.Name, Object: s.Target} // named loosely, as the duck is by "rubber duck"
		return meaning{command: c, problem: r.incomplete(c), understood: Spell(r.g, c)}, true
	}
	if c, suits := r.builtInFor(phrase, s, second); suits {
		return r.unlessFatal(c), true
	}
	if reply := phrase.Reply(common.With); reply != "" && s.isWhole() && s.Target.Kind == world.AnItem && second != (Subject{}) {
		return asCommand(world.Command{}, &Problem{Trouble: StockReply, Words: reply, Subject: s}), !second.isWhole() || second.Target.Kind == world.APiece
	}
	return r.stock(phrase, s), phrase.Reply(r.cases(s)...) != ""
}

// looseSubject finds the fire in "warm my hands by the fire", and the hen in "feed corn to the hen".
func (r reading) looseSubject(phrase commonPhrase) (Subject, bool) {
	if !phrase.Loose || phrase.Reply(common.Thing, common.Person) == "" {
		return Subject{}, false
	}
	return r.anySubject(phrase.rest)
}

func (r reading) gestureAlone(phrase commonPhrase) (meaning, bool) {
	for _, word := range phrase.Words {
		if verb := house.Verb(word); r.g.BareVerbWorks(verb) {
			return r.unlessFatal(world.Command{Verb: verb}), true
		}
	}
	if people := r.g.PeopleHere(); len(people) == 1 && slices.Contains(phrase.Means, string(world.Talk)) && !r.addressesAnother(phrase) {
		return asCommand(world.Command{Verb: world.Talk, Object: people[0]}, nil), true
	}
	for _, noun := range phrase.Notices {
		if sentence := r.sentenceWith(stem(noun)); sentence != "" {
			return asCommand(world.Command{}, &Problem{Trouble: Reminded, Words: sentence}), true
		}
	}
	if phrase.Reply(common.Alone) == "" {
		c := world.Command{Verb: house.Verb(phrase.typed)}
		return asCommand(c, &Problem{Trouble: What, Command: c}), true
	}
	return r.stock(phrase, Subject{}), true
}

func (r reading) stock(phrase commonPhrase, s Subject) meaning {
	reply := phrase.Reply(common.Alone)
	if s != (Subject{}) {
		reply = phrase.Reply(r.cases(s)...)
	}
	return asCommand(world.Command{}, &Problem{Trouble: StockReply, Words: reply, Subject: s})
}

// unlessFatal asks first where a command that was not typed in so many words would lose the game.
func (r reading) unlessFatal(c world.Command) meaning {
	if r.g.WouldLose(c) {
		return asCommand(c, &Problem{Trouble: AreYouSure, Command: c})
	}
	return meaning{command: c, understood: Spell(r.g, c)}
}

// authorsVerbFor finds what the author wrote for a thing under another word. Two things may be named in either order.
func (r reading) authorsVerbFor(phrase commonPhrase, s, second Subject) (world.Command, bool) {
	var tool world.Target
	if second.isWhole() && second.Target.Kind == world.AnItem {
		tool = second.Target
	}
	if s.Target.Kind&(world.AnItem|world.ADoor) == 0 || s.isPart() && s.Target.Kind == world.ADoor {
		return world.Command{}, false
	}
	for _, word := range phrase.Kin() {
		verb := house.Verb(word)
		switch {
		case tool.Kind != world.Nothing && r.isPairing(verb, tool, s.Target):
			return world.Command{Verb: verb, Object: tool, With: s.Target}, true
		case r.isWrittenFor(verb, s.Target):
			return world.Command{Verb: verb, Object: s.Target, With: tool}, true
		}
	}
	return world.Command{}, false
}

func (r reading) isWrittenFor(verb house.Verb, t world.Target) bool {
	isOwn := t.Kind == world.ADoor && r.g.OwnsDoorVerb(t.Exit.Door, verb) || t.Kind == world.AnItem && r.g.OwnsVerb(t.Item, verb)
	return isOwn && r.houseHas(verb)
}

// isPairing reports whether a rule is written for a verb, a thing and a tool.
func (r reading) isPairing(verb house.Verb, object, tool world.Target) bool {
	return tool.Kind == world.AnItem && slices.ContainsFunc(r.g.Story.Actions(object.Thing()), func(rule story.ActionRule) bool {
		return rule.Verb == verb && slices.Contains(rule.With, tool.Item)
	})
}

// builtInFor finds a built-in verb that a common one stands for with this thing. What is done to a part is done
// to the whole, but for taking, and to lift a lid is to open it.
func (r reading) builtInFor(phrase commonPhrase, s, second Subject) (world.Command, bool) {
	means := phrase.Means
	if s.isPart() {
		means = r.meansForPart(phrase, s)
	}
	for _, name := range means {
		verb := world.VerbIn(r.g, house.Verb(name))
		if verb == nil || s.Target.Kind&(world.AnItem|world.ADoor) == 0 {
			continue
		}
		c := world.Command{Verb: verb.Name, Object: s.Target}
		isForced := (phrase.Name() == common.Push || phrase.Name() == common.Pull) && s.Target.Kind != world.ADoor
		if isForced || !r.isWorthDoing(verb, c, phrase) {
			continue
		}
		if verb.Name == world.Open && second.isWhole() && second.Target.Kind == world.AnItem {
			c.With = second.Target
		}
		return c, true
	}
	return world.Command{}, false
}

func (r reading) meansForPart(phrase commonPhrase, s Subject) []string {
	isTaking := slices.Contains(phrase.Means, string(world.Take))
	switch {
	case isTaking && hasStem(lidParts[:2], stem(s.Name)):
		return []string{string(world.Open)}
	case isTaking:
		return nil
	}
	return phrase.Means
}

// isWorthDoing leaves it to a built-in verb to refuse where it would say more than a stock reply, as at a locked door.
func (r reading) isWorthDoing(verb *world.Verb, c world.Command, phrase commonPhrase) bool {
	isItself := common.Name(verb.Name) == phrase.Name()
	switch {
	case c.Object.Kind&verb.Object == 0:
		return false
	case verb.Name == world.Go:
		return r.g.Plan.Opening(c.Object.Exit).Climb != 0 || phrase.Name() != common.Climb
	case c.Object.Kind == world.ADoor:
		return verb.Name != world.Open || isItself || r.g.State(c.Object) != house.Open
	case verb.Name == world.Take && !isItself:
		return verb.Suits(r.g, c.Object)
	}
	return r.g.HasMeaning(c) || verb.Name == world.Use && r.g.House.Items[c.Object.Item].Action != ""
}

// isPluralIn reports whether a sentence speaks of several, which are then not the one such item that lies elsewhere.
func isPluralIn(sentence, name string) bool {
	return slices.Contains(lettersOf(sentence), stem(name)+"s")
}

// cases returns what replies may fit a subject, the most fitting first.
func (r reading) cases(s Subject) (cases []common.Case) {
	var piece *decor.Piece
	switch t := s.Target; t.Kind {
	case world.Oneself:
		cases = append(cases, common.Self)
	case world.ACreature:
		cases = append(cases, common.Person)
	case world.ADoor:
		cases = append(cases, common.Door)
	case world.APiece:
		piece = r.g.PieceOf(t).Piece
	case world.AnItem:
		item := &r.g.House.Items[t.Item]
		piece = r.g.Plan.Theme.PieceCalled(item.Name)
		if item.Role == house.Person && s.isWhole() {
			cases, piece = append(cases, common.Person), nil
		}
		if item.Action == house.Eat || item.Action == house.Drink {
			cases = append(cases, common.Food)
		}
	default:
		piece = r.g.Plan.Theme.PieceCalled(house.Name(s.Name))
	}
	if piece != nil {
		for _, use := range decor.Standard().AccountOf(piece).Uses {
			cases = append(cases, common.Case(use))
		}
	}
	return append(cases, common.Thing, common.Alone)
}
