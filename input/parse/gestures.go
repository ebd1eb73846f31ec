package parse

import (
	"cmp"
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
)

// gesture reads a common verb: as the author's for the same thing, as a built-in that suits, or else for its stock reply.
func (r *reading) gesture(phrase commonPhrase) (meaning, bool) {
	if c, found := r.authorsVerbWith(phrase); found {
		return r.unlessFatal(c), true
	}
	if phrase.namesNothing() {
		return r.gestureAlone(phrase)
	}
	if who, speech := r.leadingPerson(phrase.rest); who != nil && phrase.Name() == common.Talk {
		return r.telling(who, speech), true
	}
	s, second, found := r.subjects(phrase.rest)
	if !found {
		s, found = r.looseSubject(phrase)
	}
	switch {
	case found:
		return r.gestureAt(phrase, s, second)
	case phrase.Loose && !r.addressesAnother(phrase):
		return r.gestureAlone(phrase)
	}
	return meaning{}, false
}

// namesNothing reports whether the verb has no object, as in "look up", "dig with hands" and "smell the room".
func (p commonPhrase) namesNothing() bool {
	if len(without(p.rest, particles...)) == 0 && (len(p.rest) == 0 || len(p.Means) == 0) {
		return true
	}
	return (p.rest[0] == "with" || p.rest[len(p.rest)-1] == "room" && len(withoutArticles(p.rest)) == 1) && p.Reply(common.Alone) != ""
}

func (r *reading) gestureAt(phrase commonPhrase, s, second Subject) (meaning, bool) {
	if c, isWritten := r.authorsVerbFor(phrase, s, second); isWritten && second.isUnknown && r.wantsTool(c, phrase) {
		return asCommand(c, r.missing(world.AnItem, c, strings.Fields(second.Name))), true
	} else if isWritten {
		return r.unlessFatal(c), true
	}
	if m, found := r.specialSense(phrase, s); found {
		return m, true
	}
	if verb := world.VerbIn(r.g, house.Verb(phrase.typed)); verb != nil && (hasOwnReply(verb.Name) || verb.Aimed) && s.isWholeItem() && second == (Subject{}) {
		c := world.Command{Verb: verb.Name, Object: s.Target} // named loosely, as the duck is by "rubber duck"
		return meaning{command: c, problem: r.incomplete(c), understood: Spell(r.g, c)}, true
	}
	if phrase.typed == string(world.Put) && s.isWholeItem() && second.isWholeItem() && slices.ContainsFunc(phrase.rest, isOnOrIn) {
		return r.unlessFatal(world.Command{Verb: world.Put, Object: s.Target, With: second.Target}), true // as on "the brass hook"
	}
	if c, suits := r.builtInFor(phrase, s, second); suits {
		return r.unlessFatal(c), true
	}
	if reply := phrase.Reply(common.With); reply != "" && s.isWholeItem() && second != (Subject{}) {
		return asCommand(world.Command{}, &Problem{Trouble: StockReply, Words: reply, Subject: s}), !second.isWhole() || second.Target.Kind == world.APiece
	}
	if bare := (world.Command{Verb: house.Verb(phrase.Name())}); r.g.BareVerbWorks(bare.Verb) && phrase.Reply(common.Alone) != "" && r.g.IsHarmless(bare) {
		return r.unlessFatal(bare), true // "wave at the window", where waving is written for
	}
	m := r.stock(phrase, s)
	m.problem.Suggestion = r.pairingOf(s.Target, second.Target)
	return m, m.problem.Words != ""
}

// wantsTool reports whether the second thing in a phrase matters, as the ears do not in "scratch pig behind the ears".
func (r *reading) wantsTool(c world.Command, phrase commonPhrase) bool {
	for _, rule := range r.g.Story.Actions(c.Object.Thing()) {
		if rule.Verb == c.Verb && len(rule.With) > 0 {
			return true
		}
	}
	return slices.ContainsFunc(phrase.rest, isPreposition)
}

// specialSense is for the subjects of which a verb means something else, or of which its stock reply would be untrue.
func (r *reading) specialSense(phrase commonPhrase, s Subject) (meaning, bool) {
	name, last := phrase.Name(), phrase.rest[len(phrase.rest)-1]
	isMentioned := s.Sentence != ""
	isWayOut := s.Target.Kind == world.ADoor && (slices.Contains(doorWords, last) || hasStem(stairs, stem(last)))
	switch {
	case name == common.Talk && isMentioned && s.Name == strings.ToLower(s.Name), len(phrase.Notices) > 0 && phrase.Reply(common.Thing) == "":
		return r.gestureAlone(phrase)
	case (name == common.Use || name == common.Push) && slices.Contains(phrase.rest, "keypad") && s.Target.Kind != world.Nothing:
		return asCommand(r.keycode([]string{"keypad"})), true
	case name == common.Read && (isMentioned || s.isPart() && s.Target.Kind == world.AnItem && r.g.House.Items[s.Target.Item].Action != house.Read):
		return r.lookAt(phrase)
	case (name == common.Listen || name == common.Talk) && slices.Contains(r.listeners(), s.Target) && !r.g.IsPerson(s.Target):
		return asCommand(world.Command{Verb: world.Examine, Object: s.Target}, nil), true // to hear its riddle
	case phrase.typed == string(world.Take) && isWayOut && len(r.doorsTo(phrase.rest)) == 1:
		return r.through(r.doorsTo(phrase.rest)), true
	case isMentioned && !phrase.Loose && !isPluralIn(s.Sentence, s.Name) && r.isThingElsewhere(s.Name):
		return r.lookAt(phrase) // a stock reply would speak of it as if it were here
	}
	return meaning{}, false
}

// looseSubject finds the fire in "warm my hands by the fire", and the hen in "feed corn to the hen".
func (r *reading) looseSubject(phrase commonPhrase) (Subject, bool) {
	if !phrase.Loose || phrase.Reply(common.Thing, common.Person) == "" {
		return Subject{}, false
	}
	return r.anySubject(phrase.rest)
}

func (r *reading) gestureAlone(phrase commonPhrase) (meaning, bool) {
	for _, word := range phrase.Words {
		if verb := house.Verb(word); r.g.BareVerbWorks(verb) {
			return r.unlessFatal(world.Command{Verb: verb}), true
		}
	}
	if len(r.g.PeopleHere()) > 0 && slices.Contains(phrase.Means, world.Talk) && !r.addressesAnother(phrase) {
		return asCommand(r.person(world.BuiltIn(world.Talk), nil)), true
	}
	for _, verb := range r.authorsVerbsCalled(phrase.typed) {
		if c, problem := r.object(world.OwnVerb(verb), nil); problem == nil {
			return r.guess(c), true // "whistle a tune", where one thing is written to be whistled at
		}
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

func (r *reading) stock(phrase commonPhrase, s Subject) meaning {
	reply := phrase.Reply(common.Alone)
	if s != (Subject{}) {
		reply = phrase.Reply(r.cases(s)...)
		s.Name = cmp.Or(s.Name, s.alias)
	} else if len(r.g.PeopleHere()) > 0 {
		reply = phrase.Reply(common.Company, common.Alone)
	}
	return asCommand(world.Command{}, &Problem{Trouble: StockReply, Words: reply, Subject: s})
}

// builtInFor finds a built-in verb that a common one stands for with this thing. What is done to a part is done
// to the whole, but for taking, and to lift a lid is to open it.
func (r *reading) builtInFor(phrase commonPhrase, s, second Subject) (world.Command, bool) {
	means := phrase.Means
	if s.isPart() {
		means = r.meansForPart(phrase, s)
	}
	for _, name := range means {
		verb := world.VerbIn(r.g, name)
		if verb == nil || s.Target.Kind&(world.AnItem|world.ADoor) == 0 {
			continue
		}
		c := world.Command{Verb: verb.Name, Object: s.Target}
		isForced := (phrase.Name() == common.Push || phrase.Name() == common.Pull) && s.Target.Kind != world.ADoor
		if isForced || !r.isWorthDoing(verb, c, phrase) {
			continue
		}
		if verb.Name == world.Open && second.isWholeItem() && second.Target != s.Target {
			c.With = second.Target
		}
		return c, true
	}
	return world.Command{}, false
}

func (r *reading) meansForPart(phrase commonPhrase, s Subject) []house.Verb {
	isTaking := slices.Contains(phrase.Means, world.Take)
	switch {
	case isTaking && hasStem(lids, stem(s.Name)):
		return []house.Verb{world.Open}
	case isTaking:
		return nil
	}
	return phrase.Means
}

// isWorthDoing leaves it to a built-in verb to refuse where it would say more than a stock reply, as at a locked door.
func (r *reading) isWorthDoing(verb *world.Verb, c world.Command, phrase commonPhrase) bool {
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
func (r *reading) cases(s Subject) (cases []common.Case) {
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
