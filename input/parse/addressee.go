package parse

import (
	"slices"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
)

// speechMayFollow are the words for talking after which a player may go on with what they say, and name nobody.
var speechMayFollow = []string{"ask", "tell", "answer", "reply", "hello", "hi", "hey", "good morning", "good evening", "say hello", "say hi"}

// anybody are the words that will do for whoever is here, unless they go by another pronoun.
var anybody = map[house.Pronoun][]string{
	"":        {"person", "people", "someone", "somebody", "anyone", "anybody", "everyone", "everybody", "all", "stranger", "friend", "you", "them"},
	house.He:  {"man", "gentleman", "sir", "boy"},
	house.She: {"woman", "lady", "madam", "girl"},
}

// addressesAnother reports whether words for talking are meant for somebody other than those who are here.
func (r reading) addressesAnother(phrase commonPhrase) bool {
	people := r.g.PeopleHere()
	who := withoutArticles(withoutCourtesies(phrase.rest))
	if at := slices.IndexFunc(who, func(word string) bool { return word == "about" || word == "for" }); at >= 0 {
		who = who[:at]
	} else if slices.Contains(speechMayFollow, phrase.typed) && len(who) > 0 && who[0] != "to" {
		return len(people) > 0 && r.isNameOfAbsent(who[0])
	}
	who = without(who, "to", "with", "me")
	if phrase.Name() != common.Talk || len(who) == 0 || len(people) == 0 {
		return false
	}
	return !slices.ContainsFunc(people, func(person world.Target) bool { return r.mayBeCalled(person, who[len(who)-1]) })
}

func (r reading) mayBeCalled(person world.Target, word string) bool {
	declared := r.g.House.Items[person.Item].Pronoun
	for pronoun, words := range anybody {
		if slices.Contains(words, word) {
			return pronoun == "" || declared == "" || declared == pronoun
		}
	}
	return false
}

// isNameOfAbsent reports whether a word is in the name of a person who is not here, or is the author's word for them.
func (r reading) isNameOfAbsent(word string) bool {
	if isSmallWord(word) || len(r.targets(world.AnItem, []string{word})) > 0 {
		return false
	}
	meanings := r.meanings([]string{word})
	return slices.ContainsFunc(r.g.House.Items, func(item house.Item) bool {
		return item.Role == house.Person && (slices.Contains(lettersOf(string(item.Name)), word) || slices.Contains(meanings, item.Name.Key()))
	})
}

// leadingAddressee is leadingPerson for somebody who need not be here, lest "ask cook the way" be put to the butler.
func (r reading) leadingAddressee(words []string) (who, rest []string) {
	who, rest = r.leadingPerson(words)
	if bare := withoutArticles(words); who == nil && len(bare) > 1 && r.isNameOfAbsent(bare[0]) {
		return bare[:1], bare[1:]
	}
	return who, rest
}
