package parse

import (
	"slices"
	"strings"

	"latchkey/world"
)

// Subject is whatever a player may speak of as being here. Beside the doors, items and creatures,
// that is furniture, the parts of things, what a text mentions, and the room itself.
type Subject struct {
	Target   world.Target // the thing itself, or what it is part of. It is Nothing for the rest
	Name     string       // as it was typed, unless it is the target itself
	Sentence string       // of the author's, in which it is mentioned

	alias     string // the author's other word for an item, if it was named by that
	isUnknown bool   // nothing here goes by the name
}

func (s Subject) isPart() bool { return s.Name != "" && s.Target.Kind != world.Nothing }

func (s Subject) isWhole() bool { return s.Name == "" }

func (s Subject) isWholeItem() bool { return s.isWhole() && s.Target.Kind == world.AnItem }

// subject finds what some words name.
func (r *reading) subject(words []string) (s Subject, found bool) {
	if len(words) > 1 && (words[0] == "her" || words[0] == "his") {
		return r.possession(words)
	}
	bare := without(withoutArticles(words), "their", "your", "these", "those", "any", "other", "more", "both")
	if len(bare) == 0 {
		bare = words
	}
	if isPronoun(words) && r.it.Kind == world.Nothing && r.mentionedLast != "" {
		bare = strings.Fields(r.mentionedLast)
	}
	switch t := r.whole(words, bare); {
	case t.Kind == world.APiece && r.isAuthorsOwn(t, bare):
		return r.backdrop(bare)
	case t.Kind == world.APiece && !isPronoun(words) || r.isNamedForPart(t, bare):
		return Subject{Target: t, Name: strings.Join(bare, " ")}, true
	case t.Kind == world.AnItem && !r.g.IsPerson(t) && slices.Contains(r.byOtherName(bare), t):
		return Subject{Target: t, alias: strings.Join(bare, " ")}, true
	case t.Kind != world.Nothing:
		return Subject{Target: t}, true
	}
	if len(bare) == 0 || isPronoun(bare) || isSmallWord(bare[len(bare)-1]) {
		return s, false
	}
	if at := slices.Index(bare, "of"); at > 0 {
		return r.subjectOf(bare[:at], bare[at+1:])
	}
	if s, found := r.belonging(bare); found {
		return s, true
	}
	return r.backdrop(bare)
}

// belonging reads "pig's back" as a part of the pig. The apostrophe may have been dropped.
func (r *reading) belonging(words []string) (Subject, bool) {
	at := slices.IndexFunc(words[:len(words)-1], func(word string) bool { return strings.HasSuffix(word, "s") })
	if at < 0 || r.isThingElsewhere(words[len(words)-1]) {
		return Subject{}, false
	}
	name := strings.TrimRight(strings.TrimSuffix(strings.Join(words[:at+1], " "), "s"), "'")
	owners := r.targets(world.AnItem|world.ACreature, strings.Fields(name))
	if len(owners) == 0 {
		return Subject{}, false
	}
	return Subject{Target: owners[0], Name: Name(r.g, owners[0]) + "'s " + strings.Join(words[at+1:], " ")}, true
}

// isAuthorsOwn reports whether a noun is in the room's text, and only loosely a word for a piece, as vines are for a rack of lettuces.
func (r *reading) isAuthorsOwn(piece world.Target, words []string) bool {
	return !isPronoun(words) && !speaksOf(Name(r.g, piece), words[len(words)-1:]) && r.sentenceWith(stem(words[len(words)-1])) != ""
}

// possession reads "her coat" as the coat, or else as something about the one person here.
func (r *reading) possession(words []string) (Subject, bool) {
	s, found := r.subject(words[1:])
	if people := r.g.PeopleHere(); len(people) == 1 && (!found || s.Target.Kind == world.Oneself) {
		return Subject{Target: people[0]}, true
	}
	return s, found
}

// whole finds a door, an item, a creature, a piece of furniture or the player.
func (r *reading) whole(words, bare []string) world.Target {
	if things := r.targets(world.Things, words); len(things) > 0 {
		return things[max(slices.Index(things, r.it), 0)]
	}
	if r.isSelf(nameOf(bare)) {
		return world.Self()
	}
	if isPronoun(words) && slices.Contains(r.g.Furniture(), r.it) {
		return r.it
	}
	if r.g.Plan.Theme.PieceCalled(nameOf(bare)) != nil {
		furniture := r.g.Furniture()
		if at := slices.IndexFunc(furniture, func(t world.Target) bool { return r.g.PieceOf(t).Called(nameOf(bare)) }); at >= 0 {
			return furniture[at]
		}
	}
	return r.byLastWord(bare)
}

// isNamedForPart reports whether words are only the start of a fixed item's name, as "apple" is of the apple tree.
func (r *reading) isNamedForPart(t world.Target, words []string) bool {
	if t.Kind != world.AnItem || !r.g.House.Items[t.Item].Fixed || r.g.IsPerson(t) || len(words) == 0 {
		return false
	}
	name, last := Name(r.g, t), words[len(words)-1]
	return speaksOf(name, []string{last}) && !r.endsIn(t, last) && !slices.Contains(lettersOf(name), "of") && !isProper(name)
}

// isProper reports whether a name is somebody's, as "Doctor Okafor" and "hen Marjorie" are.
func isProper(name string) bool { return len(lettersOf(name)) > 1 && name != strings.ToLower(name) }

// byLastWord finds the duck from "rubber duck", unless the words are the name of something elsewhere.
func (r *reading) byLastWord(words []string) world.Target {
	if len(words) < 2 || len(r.g.House.ItemsNamed(nameOf(words))) > 0 || slices.ContainsFunc(words, isSmallWord) {
		return world.Target{}
	}
	last := words[len(words)-1:]
	if len(r.itemsCalled(words[:len(words)-1])) > 0 {
		return world.Target{} // two things are named
	}
	things := r.distinct(r.targets(world.AnItem|world.ACreature, last))
	if len(things) != 1 || things[0].Kind == world.AnItem && !r.endsIn(things[0], last[0]) && len(r.byOtherName(last)) == 0 {
		return world.Target{}
	}
	return things[0]
}

func (r *reading) endsIn(t world.Target, word string) bool {
	name := stems(folded(Name(r.g, t)))
	return len(name) > 0 && slices.Equal(name[len(name)-1:], stems(word))
}

// subjectOf reads "the back of the packet" as a part, and "a cup of tea" or "the suit of armour" as what follows.
func (r *reading) subjectOf(first, second []string) (Subject, bool) {
	if s, found := r.subject(second); found {
		return s, true
	}
	return r.subject(first)
}

// subjects parts words into the thing that they name and any second one, and passes over small words and what follows them.
func (r *reading) subjects(words []string) (first, second Subject, found bool) {
	for len(words) > 1 && isSmallWord(words[0]) && !isPronoun(words[:1]) && len(withoutArticles(words[:1])) > 0 {
		words = words[1:]
	}
	for at := 1; at < len(words); at++ {
		if isJoining(words[at]) && len(r.targets(world.Things, words)) == 0 {
			first, found = r.subject(words[:at])
			return first, r.secondSubject(words[at+1:]), found
		}
	}
	first, found = r.subject(words)
	if last := len(words) - 1; !found && last > 0 && slices.Contains(adverbs, words[last]) {
		first, found = r.subject(words[:last])
	}
	return first, second, found
}

func (r *reading) secondSubject(words []string) Subject {
	if s, _, found := r.subjects(words); found || len(words) == 0 {
		return s
	}
	return Subject{Name: string(nameOf(withoutArticles(words))), isUnknown: true}
}

// anySubject finds a thing anywhere among some words, as in "is the stove hot".
func (r *reading) anySubject(words []string) (Subject, bool) {
	const longestName = 3
	for length := min(longestName, len(words)); length > 0; length-- {
		for at := range len(words) - length + 1 {
			if s, found := r.subject(words[at : at+length]); found && s.Target.Kind != world.Nothing {
				return s, true
			}
		}
	}
	return Subject{}, false
}
