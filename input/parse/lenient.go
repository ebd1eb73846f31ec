package parse

import (
	"cmp"
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
)

// What is not a command as it stands gets a second reading: without its courtesies, by the common
// verbs, about things that are only part of the scene, and at last with a typo mended.

// meaning is what some words come to: a command, or a problem.
type meaning struct {
	command    world.Command
	problem    *Problem
	understood string // the words that it was taken for, if those are worth showing
}

func asCommand(c world.Command, problem *Problem) meaning {
	return meaning{command: c, problem: problem}
}

// isSettled reports whether there is no call to look for another meaning.
func (r *reading) isSettled(c world.Command, problem *Problem) bool {
	if problem != nil {
		isFinal := slices.Contains([]Trouble{OnlyAPiece, NoSuchTopic, NoWayBack, Withdrawn, StockReply, NotSure}, problem.Trouble)
		return isFinal || problem.isWall() && c.Verb != world.Examine || problem.IsQuestion() && problem.Trouble != What
	}
	if c.Verb == world.Undo {
		return c.Text == "" || beginsWithDigit(c.Text)
	}
	return hasOwnReply(c.Verb) || r.g.HasMeaning(c)
}

// isHollow reports whether a command would get a reply that misses what was meant: "take apple" read as taking the
// apple tree, "take a bath" as taking the bath, or a look under something as a description that says nothing of that.
func (r *reading) isHollow(words []string, m meaning) bool {
	switch c := m.command; {
	case m.problem != nil || c.Object.Kind != world.AnItem:
		return false
	case c.Verb == world.Take && r.g.House.Items[c.Object.Item].Fixed:
		isIdiom := len(common.Called(strings.Join(words, " "))) > 0
		return (isIdiom || r.isNamedForPart(c.Object, words)) && !r.hasRuleFor(c)
	case c.Verb == world.Examine:
		return r.isSilentOn(r.commonNameAt(words), c.Object)
	}
	return false
}

// hasOwnReply reports whether a verb's refusal says more than a stock reply would.
func hasOwnReply(verb house.Verb) bool {
	return slices.Contains([]house.Verb{world.Take, world.Examine, world.Use, world.Put, world.Open, world.Close, world.Release, house.Read, house.Eat, house.Drink}, verb)
}

// reread looks for a better meaning in some words than the one that they had.
func (r *reading) reread(words []string, first meaning) meaning {
	const mostWords = 24
	if len(words) == 0 || len(words) > mostWords {
		return first
	}
	mended := r.mendTypos(words)
	if slices.Equal(mended, words) {
		if m, found := r.readByAnyNoun(words); found {
			return m
		}
		return r.blameNoun(words, first)
	}
	m := asCommand(r.command(mended))
	if loose, found := r.readLoosely(words); found && m.problem != nil {
		return loose
	}
	if loose, found := r.readLoosely(mended); found && !r.isSettled(m.command, m.problem) {
		m = loose
	}
	m = r.blameNoun(mended, m)
	if m.problem != nil && m.problem.Trouble == UnknownVerb {
		return first
	}
	m.understood = cmp.Or(m.understood, strings.Join(mended, " "))
	return m
}

// readByAnyNoun tries the author's words for things, where the player's find nothing or only a stock reply.
func (r *reading) readByAnyNoun(words []string) (meaning, bool) {
	m, found := r.readLoosely(words)
	if found && (m.problem == nil || m.problem.Trouble != StockReply && m.problem.Trouble != OnlyMentioned) {
		return m, true
	}
	changed := r.inAuthorsNouns(withoutMarks(words))
	if changed == nil {
		return m, found
	}
	other, isBetter := r.readAfresh(changed)
	switch {
	case !isBetter, found && other.problem == nil && !r.g.HasMeaning(other.command):
		return m, found
	case found && m.problem.Subject.Target.Kind != world.Nothing && other.problem == nil:
		return r.guess(other.command), true // the player's word did name something else
	}
	return other, true
}

// blameNoun says what is not here, where the verb was understood after all.
func (r *reading) blameNoun(words []string, m meaning) meaning {
	phrases := r.commonVerbsAt(withoutCourtesies(words))
	if m.problem == nil || m.problem.Trouble != UnknownVerb && m.problem.Trouble != ExtraWords || len(phrases) == 0 || r.g.OwnsBareVerb(house.Verb(nameOf(words))) {
		return m
	}
	noun := slices.DeleteFunc(slices.Clone(phrases[0].rest), func(word string) bool { return isSmallWord(word) && !isJoining(word) && !isPronoun([]string{word}) })
	if at := slices.IndexFunc(noun, func(word string) bool { return !isJoining(word) }); at >= 0 {
		noun = noun[at:]
	}
	if at := slices.IndexFunc(noun, func(word string) bool { return isJoining(word) || word == "away" || word == "back" }); at >= 0 {
		noun = noun[:at]
	}
	if len(noun) == 0 {
		return m
	}
	return asCommand(world.Command{}, r.missing(world.AnItem, world.Command{Verb: house.Verb(phrases[0].typed)}, noun))
}

func (r *reading) readLoosely(words []string) (meaning, bool) {
	plain := withoutCourtesies(words)
	if c, isRight := r.hedgedAnswer(plain); isRight {
		return asCommand(c, nil), true
	}
	if m, found := r.addressing(plain); found {
		return m, true
	}
	if len(plain) > 0 && !slices.Equal(plain, words) {
		if c, problem := r.command(plain); r.isSettled(c, problem) {
			return asCommand(c, problem), true
		}
	}
	if plainer := r.reworded(plain); plainer != nil && len(common.Called(strings.Join(plain, " "))) == 0 {
		if m, found := r.readAfresh(plainer); found {
			return m, true
		}
	}
	for _, tried := range slices.CompactFunc([][]string{withoutMarks(words), plain}, slices.Equal) {
		for _, phrase := range r.commonVerbsAt(tried) {
			if m, found := r.readCommon(phrase); found {
				return m, true
			}
		}
	}
	return r.calling(plain)
}

// commonPhrase is a common verb and the words after it.
type commonPhrase struct {
	*common.Verb
	typed string
	rest  []string
}

// verbEndings may follow the object, as in "put the key away".
var verbEndings = slices.Concat(particles, []string{"on", "in", "open", "shut", "away", "back", "aside"})

// commonVerbsAt returns the verbs that begin some words or enclose them, the longest first.
// A built-in verb goes by the common one of its name, and an author's by that for using things.
func (r *reading) commonVerbsAt(words []string) (phrases []commonPhrase) {
	const longest = 6
	add := func(typed string, rest []string) {
		verbs := common.Called(typed)
		if verb := world.BuiltIn(house.Verb(typed)); verb != nil && verb.Name != world.Show {
			verbs = slices.Concat(verbs, common.Called(string(verb.Name)))
		} else if len(verbs) == 0 && len(r.authorsVerbsCalled(typed)) > 0 {
			verbs = common.Called(string(common.Use))
		}
		for _, verb := range verbs {
			phrases = append(phrases, commonPhrase{verb, typed, rest})
		}
	}
	if n := len(words); n > 2 && slices.Contains(verbEndings, words[n-1]) {
		add(words[0]+" "+words[n-1], words[1:n-1])
	}
	for n := min(len(words), longest); n > 0; n-- {
		add(strings.Join(words[:n], " "), words[n:])
	}
	return phrases
}

// commonNameAt returns the name of the longest common verb that begins some words, or "".
func (r *reading) commonNameAt(words []string) common.Name {
	if phrases := r.commonVerbsAt(words); len(phrases) > 0 {
		return phrases[0].Name()
	}
	return ""
}

func (r *reading) readCommon(phrase commonPhrase) (meaning, bool) {
	switch phrase.Is {
	case "":
		return r.gesture(phrase)
	case common.IsSeeking:
		return r.seek(phrase.rest), true
	case common.IsLeaving:
		return r.leave(phrase)
	case common.IsEntering:
		return r.enter(phrase)
	case common.IsLooking:
		return r.lookAt(phrase)
	}
	words := strings.Fields(string(phrase.Is))
	if !phrase.Loose {
		words = append(words, phrase.rest...)
	}
	if c, problem := r.command(words); problem == nil || problem.IsQuestion() {
		return asCommand(c, problem), true
	}
	phrase.Verb = common.Called(words[0])[0]
	return r.gesture(phrase)
}
