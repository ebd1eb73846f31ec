package parse

import (
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// raisingTopic finds a topic in a question that is in the player's own words, or in what they say aloud.
func (r reading) raisingTopic(words []string, m meaning) (meaning, bool) {
	switch c := m.command; {
	case len(words) == 0 || !r.g.House.HasPeople():
	case m.problem == nil && c.Verb == world.Ask:
		if asked, found := r.topicLike(c.Object, c.Text); found && !r.g.IsTopic(c) {
			return r.unlessFatal(asked), true
		}
	case !slices.Contains(common.Say.Verb().Words, words[0]):
	case m.problem != nil && !m.problem.IsQuestion(), c.Verb == world.Answer && !r.g.Heeds(c.Object, c.Text):
		return r.saying(words[1:])
	}
	return meaning{}, false
}

// saying reads "hoist" or "hoist to Grice" as a question for whoever has such a topic.
func (r reading) saying(words []string) (meaning, bool) {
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
func (r reading) topicLike(person world.Target, text string) (best world.Command, found bool) {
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

func (r reading) hasOtherWordFor(topic world.Topic, text string) bool {
	return slices.ContainsFunc(strings.Fields(string(story.PhraseOf(text))), func(word string) bool {
		return slices.Contains(r.meanings([]string{word}), house.Key(story.PhraseOf(topic.Ask.Text)))
	})
}

var askingWords = strings.Fields("can could may might shall should will would if whether his their our please")

// tellingWords returns the stems of those words that say what a sentence is about.
func tellingWords(text string) []string {
	words := slices.DeleteFunc(strings.Fields(string(story.PhraseOf(text))), func(word string) bool {
		return isSmallWord(word) || slices.Contains(askingWords, word)
	})
	return stems(strings.Join(words, " "))
}
