package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// reading is the state against which words are read.
type reading struct {
	g             *world.Game
	it, talkingTo world.Target
	mentionedLast string
}

// verbPhrase is a verb and the words after it.
type verbPhrase struct {
	*world.Verb
	word house.Verb // the name or synonym that was typed
	rest []string
}

const longestVerb = 3

// verbAt finds the longest verb that begins the words, or that they enclose as
// "pick the key up" does.
func (r *reading) verbAt(words []string) *verbPhrase {
	if n := len(words); n > 2 && slices.Contains([]string{"up", "down", "on", "off", "out"}, words[n-1]) {
		word := house.Verb(words[0] + " " + words[n-1])
		if verb := world.VerbIn(r.g, word); verb != nil {
			return &verbPhrase{verb, word, words[1 : n-1]}
		}
		if r.houseHas(word) {
			return &verbPhrase{world.OwnVerb(word), word, words[1 : n-1]}
		}
	}
	for n := min(len(words), longestVerb); n > 0; n-- {
		word := house.Verb(strings.Join(words[:n], " "))
		if verb := world.VerbIn(r.g, word); verb != nil {
			return &verbPhrase{verb, word, words[n:]}
		}
		if r.houseHas(word) {
			return &verbPhrase{world.OwnVerb(word), word, words[n:]}
		}
	}
	return nil
}

func (r *reading) houseHas(word house.Verb) bool {
	_, found := slices.BinarySearch(r.g.Story.Verbs(), word)
	return found
}

func (r *reading) command(words []string) (world.Command, *Problem) {
	c, problem := r.plainCommand(words)
	if problem == nil {
		return c, nil
	}
	if other, trouble, found := r.byOtherVerb(words); found {
		return other, trouble
	}
	return c, problem
}

// bareCommand reads the author's verb with no noun. Where no rule for it holds, a word that may also take one does.
func (r *reading) bareCommand(words []string) (world.Command, bool) {
	word := house.Verb(strings.Join(words, " "))
	isOnlyBare := r.g.OwnsBareVerb(word) && !r.houseHas(word) && world.VerbIn(r.g, word) == nil && len(r.exits(direction(words))) == 0
	return world.Command{Verb: word}, isOnlyBare || r.g.BareVerbWorks(word)
}

func (r *reading) plainCommand(words []string) (world.Command, *Problem) {
	if c, found := r.bareCommand(words); found {
		return c, nil
	}
	if c, found := r.authorsCommand(words); found {
		return c, nil
	}
	phrase := r.verbAt(r.askedToOpen(words))
	if c, isStep := r.stepAmongBlocks(phrase, words); isStep {
		return c, nil
	}
	// A door may be called "exit" or "x", and then the bare word means the door.
	if phrase == nil || len(words) == 1 && string(phrase.Name) != words[0] {
		if dir := direction(words); len(r.exits(dir)) > 0 || phrase == nil && (r.isWay(dir) || isBack(words)) {
			return r.object(world.BuiltIn(world.Go), words)
		}
	}
	switch {
	case phrase != nil:
		return r.afterVerb(phrase)
	case r.looksLikeCode(words):
		return r.keycode(words)
	case r.isClass(withoutArticles(words)):
		return world.Command{Verb: world.ChooseClass, Text: string(nameOf(withoutArticles(words)))}, nil
	}
	return world.Command{}, r.unknownVerb(words)
}

// afterVerb reads the rest of a command by its verb's grammar.
func (r *reading) afterVerb(phrase *verbPhrase) (world.Command, *Problem) {
	switch {
	case phrase.Name == world.Keycode:
		return r.keycode(phrase.rest)
	case phrase.Name == world.Answer && !phrase.Own:
		return r.answering(phrase.rest)
	case (phrase.Name == world.Talk || phrase.Name == world.Ask) && !phrase.Own:
		return r.conversation(phrase)
	case phrase.ToPerson:
		return r.presenting(phrase.Verb, phrase.rest)
	case phrase.TakesText:
		return world.Command{Verb: phrase.Name, Text: strings.Join(phrase.rest, " ")}, nil
	case (phrase.Name == world.Show || phrase.Name == world.Examine) && len(phrase.rest) > 0:
		if c, found := r.showing(phrase); found {
			return c, nil
		}
		return r.examine(phrase.rest)
	case phrase.Object == 0 && len(phrase.rest) > 0:
		c := world.Command{Verb: phrase.Name}
		return c, &Problem{Trouble: ExtraWords, Command: c, Words: strings.Join(phrase.rest, " "), Suggestion: string(phrase.Name)}
	case phrase.Aimed:
		return r.aimed(phrase.Verb, phrase.rest)
	case phrase.Object == 0 || phrase.Optional && len(phrase.rest) == 0:
		return world.Command{Verb: phrase.Name}, nil
	case phrase.Name == world.Go || phrase.Name == world.Push:
		return r.movement(phrase)
	case phrase.Own:
		return r.phrasal(phrase.Verb, phrase.rest)
	}
	return r.objects(phrase.Verb, phrase.rest)
}

func (r *reading) isClass(words []string) bool {
	return r.g.HasUseFor(world.ChooseClass) && slices.Contains(world.Classes(), world.Class(nameOf(words)))
}

// stepAmongBlocks reads "n" as one step in a block room. So it does "go north" and "up", if no door lies that way.
func (r *reading) stepAmongBlocks(phrase *verbPhrase, words []string) (world.Command, bool) {
	if !r.g.BlockRooms().Unsolved(r.g.Player().Room) {
		return world.Command{}, false
	}
	_, onCompass := plan.Facing(direction(words).Bearing)
	alwaysSteps := phrase == nil && len(words) == 1 && onCompass && direction(words).Number == 0
	if phrase != nil && phrase.Name == world.Go {
		phrase, words = nil, phrase.rest
	}
	if phrase != nil || len(headings(words)) == 0 || !alwaysSteps && len(r.exits(direction(words))) > 0 {
		return world.Command{}, false
	}
	return world.Command{Verb: world.Step, Object: headings(words)[0]}, true
}

// authorsCommand reads an author's verb with its item named, which wins over a
// built-in of the same word.
func (r *reading) authorsCommand(words []string) (world.Command, bool) {
	if last := len(words) - 1; last > 1 && r.houseHas(house.Verb(words[0]+" "+words[last])) {
		words = slices.Concat(words[:1], words[last:], words[1:last]) // "turn the tap off"
	}
	for n := min(len(words)-1, longestVerb); n > 0; n-- {
		if word := house.Verb(strings.Join(words[:n], " ")); r.houseHas(word) {
			c, problem := r.objects(world.OwnVerb(word), words[n:])
			if problem == nil && c.Object.Kind == world.AnItem && r.g.OwnsVerb(c.Object.Item, word) {
				return c, true
			}
			if c, isPair := r.pairing(world.OwnVerb(word), words[n:]); isPair && problem != nil {
				return c, true
			}
			c, problem = r.objects(world.OwnDoorVerb(word), words[n:])
			if problem == nil && c.Object.Kind == world.ADoor && r.g.OwnsDoorVerb(c.Object.Exit.Door, word) {
				return c, true
			}
		}
	}
	return world.Command{}, false
}

// examine reads a close look, which may be at the room or at the player.
func (r *reading) examine(words []string) (world.Command, *Problem) {
	c, problem := r.objects(world.BuiltIn(world.Examine), words)
	switch name := nameOf(withoutArticles(words)); {
	case problem == nil:
	case r.isSelf(name):
		return world.Command{Verb: world.Examine, Object: world.Self()}, nil
	case name == "room" || name == "here" || slices.Contains(r.rooms(words), world.Room(r.g.Player().Room)):
		return world.Command{Verb: world.Show}, nil
	}
	return c, problem
}

func (r *reading) isSelf(name house.Name) bool {
	own := r.g.House.Player.Name
	return name == "me" || name == "myself" || name == "self" || own != "" && own.Key() == name.Key()
}
