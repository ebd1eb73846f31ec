package parse

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// topic reads words as a choice from the list of a conversation: by its number, or by what it says.
func (r *reading) topic(words []string) (c world.Command, problem *Problem, found bool) {
	if r.talkingTo.Kind == world.Nothing || !slices.Contains(r.g.PeopleHere(), r.talkingTo) {
		return c, nil, false
	}
	topics, text := r.g.Topics(r.talkingTo.Item), strings.Join(words, " ")
	number, err := strconv.Atoi(text)
	switch {
	case err == nil && number >= 1 && number <= len(topics):
		return topics[number-1].Ask, nil, true
	case err == nil && len(topics) > 0 && !r.looksLikeCode(words):
		return c, &Problem{Trouble: NoSuchTopic, Words: strconv.Itoa(len(topics))}, true
	}
	c = world.Command{Verb: world.Ask, Object: r.talkingTo, Text: text}
	return c, nil, r.g.IsTopic(c)
}

// listedTopic reads a number from a list that was shown earlier, if the person is here and can still be asked that.
func (r *reading) listedTopic(listed []world.Topic, text string) (world.Command, bool) {
	if !beginsWithDigit(text) {
		return world.Command{}, false
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > len(listed) {
		return world.Command{}, false
	}
	c := listed[number-1].Ask
	return c, slices.Contains(r.g.PeopleHere(), c.Object) && r.g.IsTopic(c)
}

// raisingTopic finds a topic in a question that is in the player's own words, or in what they say aloud.
func (r *reading) raisingTopic(words []string, m meaning) (meaning, bool) {
	switch c := m.command; {
	case len(words) == 0 || !r.g.House.HasPeople():
	case m.problem == nil && c.Verb == world.Ask:
		if !r.g.IsTopic(c) {
			return r.asking(c.Object, c.Text)
		}
	case !slices.Contains(common.Say.Verb().Words, words[0]):
	case m.problem != nil && !m.problem.IsQuestion(), c.Verb == world.Answer && !r.g.Heeds(c.Object, c.Text):
		return r.saying(words[1:])
	}
	return meaning{}, false
}

// asking finds what a person has to say of some words: a topic, or else what they would say if shown the thing.
func (r *reading) asking(person world.Target, text string) (meaning, bool) {
	if c, found := r.topicLike(person, text); found {
		return r.unlessFatal(c), true
	}
	if c, found := r.topicNear(person, text); found {
		return r.guess(c), true
	}
	for _, thing := range r.items(tellingWords(text)) {
		if c := (world.Command{Verb: world.ShowTo, Object: thing, With: person}); r.g.Holds(thing.Item) && r.g.IsPerson(person) && r.hasRuleFor(c) {
			return r.guess(c), true
		}
	}
	return meaning{}, false
}

// overheard puts a question that was asked of nobody to the first person here who has such a topic.
func (r *reading) overheard(words []string) (meaning, bool) {
	for _, person := range r.g.PeopleHere() {
		if m, found := r.asking(person, strings.Join(words, " ")); found && m.command.Verb == world.Ask {
			return r.guess(m.command), true
		}
	}
	return meaning{}, false
}

// saying reads "hoist" or "hoist to Grice" as a question for whoever has such a topic.
func (r *reading) saying(words []string) (meaning, bool) {
	hearers := r.g.PeopleHere()
	for at := len(words) - 2; at > 0; at-- {
		if named := r.targets(world.AnItem, words[at+1:]); words[at] == "to" && slices.ContainsFunc(named, r.g.IsPerson) {
			hearers, words = named, words[:at]
			break
		}
	}
	var asked world.Command
	var knowing []world.Target
	for _, person := range hearers {
		c, found := r.topicLike(person, strings.Join(words, " "))
		if found && person == r.talkingTo {
			return r.unlessFatal(c), true
		}
		if found {
			asked, knowing = c, append(knowing, person)
		}
	}
	switch len(knowing) {
	case 0:
		return meaning{}, false
	case 1:
		return r.unlessFatal(asked), true
	}
	c := world.Command{Verb: world.Ask, Text: strings.Join(words, " ")}
	return asCommand(c, &Problem{Trouble: Which, Command: c, Choices: knowing}), true
}

// topicLike returns the question for the one topic of a person's that has most in common with some words.
func (r *reading) topicLike(person world.Target, text string) (best world.Command, found bool) {
	typed, most := tellingWords(text), 0
	if !r.g.IsPerson(person) || len(typed) == 0 {
		return best, false
	}
	if c := (world.Command{Verb: world.Ask, Object: person, Text: text}); r.g.IsTopic(c) {
		return c, true
	}
	for _, topic := range r.g.Topics(person.Item) {
		own, shared := tellingWords(topic.Text), 0
		switch {
		case areAmong(own, typed), areAmong(typed, own):
			shared = 1 + min(len(own), len(typed))
		case r.hasOtherWordFor(topic, text):
			shared = 1
		}
		if shared >= most {
			best, found, most = topic.Ask, shared > most, shared
		}
	}
	return best, found
}

// topicNear returns the question for the only topic that has any telling word of a text, or an everyday word for one.
// A word does not count if another just before it says which is meant, as "iron" does in "the iron key".
func (r *reading) topicNear(person world.Target, text string) (near world.Command, found bool) {
	if !r.g.IsPerson(person) {
		return near, false
	}
	var words []string
	isQualified := false
	for word := range strings.FieldsSeq(string(story.PhraseOf(text))) {
		if isTelling(word) && !isQualified {
			words = slices.Concat(words, []string{word}, common.NounsLike(word))
		}
		isQualified = isTelling(word)
	}
	for _, topic := range r.g.Topics(person.Item) {
		own := tellingWords(topic.Text)
		if !slices.ContainsFunc(words, func(word string) bool { return slices.Contains(own, stem(word)) }) {
			continue
		}
		if found {
			return near, false
		}
		near, found = topic.Ask, true
	}
	return near, found
}

func (r *reading) hasOtherWordFor(topic world.Topic, text string) bool {
	return slices.ContainsFunc(strings.Fields(string(story.PhraseOf(text))), func(word string) bool {
		return slices.Contains(r.meanings([]string{word}), house.Key(story.PhraseOf(topic.Ask.Text)))
	})
}

var askingWords = strings.Fields("can could may might shall should will would if whether his their our please tell")

func isTelling(word string) bool { return !isSmallWord(word) && !slices.Contains(askingWords, word) }

// tellingWords returns the stems of those words that say what a sentence is about.
func tellingWords(text string) []string {
	words := slices.DeleteFunc(strings.Fields(string(story.PhraseOf(text))), func(word string) bool { return !isTelling(word) })
	return stems(strings.Join(words, " "))
}
