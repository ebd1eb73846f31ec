package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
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
func (r reading) isSettled(c world.Command, problem *Problem) bool {
	if problem != nil {
		isFinal := slices.Contains([]Trouble{OnlyAPiece, NoSuchTopic, NoWayBack, Withdrawn, StockReply}, problem.Trouble)
		return isFinal || problem.isWall() || problem.IsQuestion() && problem.Trouble != What
	}
	if c.Verb == world.Undo {
		return c.Text == "" || beginsWithDigit(c.Text)
	}
	return hasOwnReply(c.Verb) || r.g.HasMeaning(c)
}

// hasOwnReply reports whether a verb's refusal says more than a stock reply would.
func hasOwnReply(verb house.Verb) bool {
	return slices.Contains([]house.Verb{world.Take, world.Examine, world.Use, world.Put, world.Open, world.Close, world.Release, house.Read, house.Eat, house.Drink}, verb)
}

// Courtesies add nothing to a command.
var (
	leadingCourtesies = strings.Split("please,kindly,now,just,ok,okay,well,carefully,quietly,gently,slowly,quickly,lets,let me,try to,try and,go and,"+
		"i,want to,wanna,would like to,id like to,need to,will you,will,ill,can i,could i,may i,can you,could you,would you,can we", ",")
	trailingCourtesies = strings.Split("please,now,again,too,also,thanks,hard,harder,carefully,quietly,gently,slowly,quickly,closely,closer,"+
		"more closely,loudly,first,instead,for me,here,on the floor,on the ground,on floor,a bit,a little,some more,as well", ",")
)

const longestCourtesy = 3

func withoutCourtesies(words []string) []string {
	words = withoutMarks(words)
	for n := min(len(words)-1, longestCourtesy); n > 0; n-- {
		if slices.Contains(leadingCourtesies, strings.Join(words[:n], " ")) {
			return withoutCourtesies(words[n:])
		}
	}
	for n := min(len(words)-1, longestCourtesy); n > 0; n-- {
		if last := len(words) - n; slices.Contains(trailingCourtesies, strings.Join(words[last:], " ")) {
			return withoutCourtesies(words[:last])
		}
	}
	return words
}

var markRemover = strings.NewReplacer("'", "", "?", "", "!", "", " thru ", " through ")

func withoutMarks(words []string) []string {
	return strings.Fields(markRemover.Replace(strings.Join(words, " ")))
}

// reread looks for a better meaning in some words than the one that they had.
func (r reading) reread(words []string, first meaning) meaning {
	const mostWords = 24
	if len(words) == 0 || len(words) > mostWords {
		return first
	}
	mended := r.mendTypos(words)
	if slices.Equal(mended, words) {
		if m, found := r.readLoosely(words); found {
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

// blameNoun says what is not here, where the verb was understood after all.
func (r reading) blameNoun(words []string, m meaning) meaning {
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

func (r reading) readLoosely(words []string) (meaning, bool) {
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

// commonVerbsAt returns the verbs that begin some words or enclose them, the longest first.
// A built-in verb goes by the common one of its name, and an author's by that for using things.
func (r reading) commonVerbsAt(words []string) (phrases []commonPhrase) {
	const longest = 6
	add := func(typed string, rest []string) {
		verbs := common.Called(typed)
		if verb := world.BuiltIn(house.Verb(typed)); verb != nil && verb.Name != world.Show {
			verbs = slices.Concat(verbs, common.Called(string(verb.Name)))
		} else if len(verbs) == 0 && r.houseHas(house.Verb(typed)) {
			verbs = common.Called(string(world.Use))
		}
		for _, verb := range verbs {
			phrases = append(phrases, commonPhrase{verb, typed, rest})
		}
	}
	if n := len(words); n > 2 && slices.Contains(append(particles, "on", "in", "open", "away", "back"), words[n-1]) {
		add(words[0]+" "+words[n-1], words[1:n-1])
	}
	for n := min(len(words), longest); n > 0; n-- {
		add(strings.Join(words[:n], " "), words[n:])
	}
	return phrases
}

func (r reading) readCommon(phrase commonPhrase) (meaning, bool) {
	switch phrase.Is {
	case "":
		return r.gesture(phrase)
	case "where":
		return r.whereIs(phrase.rest)
	case "leave":
		return r.leave(phrase)
	case "enter":
		return r.enter(phrase)
	case string(world.Examine):
		return r.lookAt(phrase)
	}
	words := strings.Fields(phrase.Is)
	if !phrase.Loose {
		words = append(words, phrase.rest...)
	}
	if c, problem := r.command(words); problem == nil || problem.IsQuestion() {
		return asCommand(c, problem), true
	}
	phrase.Verb = common.Called(words[0])[0]
	return r.gesture(phrase)
}

// subjects parts words into the thing that they name and any second one, and passes over small words and what follows them.
func (r reading) subjects(words []string) (first, second Subject, found bool) {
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
	return first, second, found
}

func isJoining(word string) bool {
	return isPreposition(word) || slices.Contains(particles, word) || slices.Contains([]string{"about", "for", "by", "near", "beside", "against", "and"}, word)
}

// anySubject finds a thing anywhere among some words, as in "is the stove hot".
func (r reading) anySubject(words []string) (Subject, bool) {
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

// lookAt examines anything at all. Looking in a container opens it, if that can do no harm.
func (r reading) lookAt(phrase commonPhrase) (meaning, bool) {
	s, _, found := r.subjects(phrase.rest)
	if !found && phrase.Asks {
		s, found = r.anySubject(phrase.rest)
	}
	name := nameOf(withoutArticles(phrase.rest))
	isScenery := s.Target.Kind == world.APiece || s.Target.Kind == world.Nothing || r.isSilentOn(phrase.typed, s.Target)
	switch people := r.g.PeopleHere(); {
	case phrase.Asks && len(people) == 1 && (slices.Contains(phrase.rest, "you") || slices.Contains(phrase.rest, "your")):
		return asCommand(world.Command{Verb: world.Talk, Object: people[0]}, nil), true
	case found && isScenery && r.hasOwnLook(phrase, s):
		return r.stock(phrase, s), true
	case phrase.Asks && s.Target.Kind == world.AnItem && r.g.House.Items[s.Target.Item].Action == house.Read:
		return r.unlessFatal(world.Command{Verb: house.Read, Object: s.Target}), true
	case name == "" && phrase.Reply(common.Alone) != "":
		return r.stock(phrase, Subject{}), true
	case name == "" && looksInside.MatchString(phrase.typed+" ") && r.it.Kind == world.AnItem && r.g.InReach(r.it.Item):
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
		return r.stock(commonPhrase{Verb: common.Called(string(world.Examine))[0]}, s), true
	}
	m := meaning{command: r.inContext(phrase.typed+" "+strings.Join(phrase.rest, " "), world.Command{Verb: world.Examine, Object: s.Target})}
	if !isPronoun(phrase.rest) && !speaksOf(Name(r.g, s.Target), withoutArticles(phrase.rest)) {
		m.understood = Spell(r.g, m.command)
	}
	return m, true
}

// unanswered is for a question about something that is not here.
func (r reading) unanswered(phrase commonPhrase) (meaning, bool) {
	if m, found := r.whereIs(phrase.rest); found && m.problem.Trouble == Whereabouts {
		return m, true
	}
	return r.stock(phrase, Subject{}), true
}

var looksInside = regexp.MustCompile(`^(?:search|rummage|(?:look|peer|peek|whats|what is) (?:in|into|inside)) `)

// hasOwnLook reports whether a way of looking, such as under something, has a reply that is better than a description.
func (r reading) hasOwnLook(phrase commonPhrase, s Subject) bool {
	return phrase.Is != "" && phrase.Name() != string(world.Examine) && phrase.Reply(common.Alone) == "" && phrase.Reply(r.cases(s)...) != ""
}

// isSilentOn reports whether words look under or behind an item, and its author has written nothing for that.
func (r reading) isSilentOn(typed string, t world.Target) bool {
	for _, place := range [...]string{"under", "behind"} {
		if strings.Contains(typed, " "+place) && t.Kind == world.AnItem && !speaksOf(Name(r.g, t)+" "+r.g.TextOf(t), []string{place}) {
			return !r.hasRuleFor(world.Command{Verb: world.Examine, Object: t})
		}
	}
	return false
}

// looksToRead reports whether a look is at plain writing, of which there is nothing to say but what it says.
// The verb's own name still only examines, so that every command can be typed.
func (r reading) looksToRead(typed string, c world.Command) bool {
	if c.Verb != world.Examine || c.Object.Kind != world.AnItem || strings.HasPrefix(typed, string(world.Examine)) {
		return false
	}
	item := &r.g.House.Items[c.Object.Item]
	isAtHand := item.Fixed || r.g.Holds(c.Object.Item) || len(r.g.LeadUp(world.Command{Verb: house.Read, Object: c.Object})) > 0
	return item.Action == house.Read && !item.Container && len(r.g.Story.ActionsOn(c.Object.Item)) == 0 && isAtHand
}

// opensToRead reports whether a command opens something such as a book, which has no lid.
func (r reading) opensToRead(c world.Command) bool {
	if c.Verb != world.Open || c.Object.Kind != world.AnItem {
		return false
	}
	item := &r.g.House.Items[c.Object.Item]
	return item.Action == house.Read && !item.Container && !r.g.HasMeaning(c) && !r.g.WouldLose(world.Command{Verb: house.Read, Object: c.Object})
}

// lookIn turns a look inside a closed container into opening it.
func (r reading) lookIn(typed string, c world.Command) world.Command {
	open := world.Command{Verb: world.Open, Object: c.Object}
	if c.Verb != world.Examine || c.Object.Kind != world.AnItem || !world.BuiltIn(world.Open).Suits(r.g, c.Object) || !looksInside.MatchString(typed) {
		return c
	}
	if len(r.g.Story.ActionsOn(c.Object.Item)) > 0 && r.hasRuleFor(c) || !r.g.IsHarmless(open) {
		return c
	}
	return open
}

func (r reading) hasRuleFor(c world.Command) bool {
	_, ran := r.g.Simulate().Play(c)
	return len(ran) > 0
}

func (r reading) secondSubject(words []string) Subject {
	if s, _, found := r.subjects(words); found || len(words) == 0 {
		return s
	}
	return Subject{Name: string(nameOf(withoutArticles(words))), isUnknown: true}
}

func isCompassPoint(word string) bool {
	_, onCompass := plan.Facing(house.ParseDirection(house.Name(word)).Bearing)
	return onCompass
}

// isWall reports whether the words were a point of the compass, and no door lies that way.
func (p *Problem) isWall() bool { return p.Trouble == NoSuchDoor && isCompassPoint(p.Words) }
