package parse

import (
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
)

// anybody are the words that will do for whoever is here, unless they go by another pronoun.
var anybody = map[house.Pronoun][]string{
	"":        {"person", "people", "someone", "somebody", "anyone", "anybody", "everyone", "everybody", "all", "stranger", "friend", "you", "them"},
	house.He:  {"man", "gentleman", "sir", "boy"},
	house.She: {"woman", "lady", "madam", "girl"},
}

// addressesAnother reports whether words for talking are meant for somebody other than those who are here.
func (r *reading) addressesAnother(phrase commonPhrase) bool {
	people := r.g.PeopleHere()
	who := withoutArticles(withoutCourtesies(phrase.rest))
	if at := slices.IndexFunc(who, func(word string) bool { return word == "about" || word == "for" }); at >= 0 {
		who = who[:at]
	} else if slices.Contains(phrase.Says, phrase.typed) && len(who) > 0 && who[0] != "to" {
		return len(people) > 0 && r.isNameOfAbsent(who[0])
	}
	who = without(who, "to", "with", "me")
	if phrase.Name() != common.Talk || len(who) == 0 || len(people) == 0 {
		return false
	}
	return !slices.ContainsFunc(people, func(person world.Target) bool { return r.mayBeCalled(person, who[len(who)-1]) })
}

func (r *reading) mayBeCalled(person world.Target, word string) bool {
	declared := r.g.House.Items[person.Item].Pronoun
	for pronoun, words := range anybody {
		if slices.Contains(words, word) {
			return pronoun == "" || declared == "" || declared == pronoun
		}
	}
	return false
}

// isNameOfAbsent reports whether a word is in the name of a person who is not here, or is the author's word for them.
func (r *reading) isNameOfAbsent(word string) bool {
	if isSmallWord(word) || len(r.targets(world.AnItem, []string{word})) > 0 {
		return false
	}
	meanings := r.meanings([]string{word})
	return slices.ContainsFunc(r.g.House.Items, func(item house.Item) bool {
		return item.Role == house.Person && (slices.Contains(lettersOf(string(item.Name)), word) || slices.Contains(meanings, item.Name.Key()))
	})
}

// leadingAddressee is leadingPerson for somebody who need not be here, lest "ask cook the way" be put to the butler.
func (r *reading) leadingAddressee(words []string) (who, rest []string) {
	who, rest = r.leadingPerson(words)
	if bare := withoutArticles(words); who == nil && len(bare) > 1 && r.isNameOfAbsent(bare[0]) {
		return bare[:1], bare[1:]
	}
	return who, rest
}

// addressingByName reads "cook, where is the key?" as said to the cook.
func (r *reading) addressingByName(c cut) (meaning, bool) {
	if !c.lists || !r.g.House.HasPeople() {
		return meaning{}, false
	}
	who := strings.Fields(c.head)
	if !slices.ContainsFunc(r.targets(world.AnItem, who), r.g.IsPerson) {
		return r.addressing(strings.Fields(c.head + " " + c.tail))
	}
	return r.speakingTo(who, withoutMarks(strings.Fields(c.tail))), true
}

// addressing reads an order to somebody who is here, such as "doctor wake up", as said to them.
func (r *reading) addressing(words []string) (meaning, bool) {
	if !r.g.House.HasPeople() {
		return meaning{}, false
	}
	who, order := r.leadingPerson(words)
	if who == nil || len(r.commonVerbsAt(order)) == 0 {
		return meaning{}, false
	}
	return r.speakingTo(who, order), true
}

// speakingTo is telling for words that have no verb for talking, and so are shown for what they were taken to be.
func (r *reading) speakingTo(who, speech []string) meaning {
	m := r.telling(who, speech)
	if m.problem == nil {
		return r.unlessFatal(m.command)
	}
	return m
}

// telling raises the topic that a speech is about, or else greets. News that opens a conversation
// only greets, since authors write the reply to it there.
func (r *reading) telling(who, speech []string) meaning {
	talk, problem := r.person(world.BuiltIn(world.Talk), who)
	if problem == nil && (talk.Object == r.talkingTo || isRequest(speech)) {
		if asked, found := r.asking(talk.Object, strings.Join(speech, " ")); found && asked.problem == nil {
			return r.guess(asked.command)
		} else if found {
			return asked
		}
	}
	return asCommand(talk, problem)
}

var requestWords = strings.Fields("to tell give what whats where wheres who why when how which is are do does did have can could may will would shall should")

func isRequest(words []string) bool { return len(words) > 0 && slices.Contains(requestWords, words[0]) }

// calling reads an order to somebody who is not here, such as "marjorie come here".
func (r *reading) calling(words []string) (meaning, bool) {
	if len(words) < 2 || len(r.commonVerbsAt(words[1:])) == 0 || !r.isThingElsewhere(words[0]) {
		return meaning{}, false
	}
	return r.stock(commonPhrase{Verb: common.Shout.Verb()}, Subject{}), true
}
