package world

import (
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/story"
)

// OwnsBareVerb reports whether a word by itself is the author's verb. A built-in
// that needs no noun keeps its meaning, and the author's rules follow it.
func (g *Game) OwnsBareVerb(word house.Verb) bool {
	if _, found := g.Story.BareVerb(word); !found {
		return false
	}
	verb := VerbIn(g, word)
	if verb != nil && verb.AboutGame {
		return verb.Name != word
	}
	return verb == nil || verb.Object != 0 && !verb.Optional
}

// BareVerbWorks reports whether such a verb has a rule that holds here and now.
func (g *Game) BareVerbWorks(word house.Verb) bool {
	return g.OwnsBareVerb(word) && len(g.Story.BareRules(words{word}, g.storyState())) > 0
}

func bareVerb(word house.Verb) *Verb {
	return &Verb{Name: word, Own: true, rule: (*Game).actBare}
}

// KnownBareVerbs returns the author's verbs with no noun that the player has read of, or tried.
func (g *Game) KnownBareVerbs() (verbs []*Verb) {
	for _, word := range g.knownVerbs() {
		if g.OwnsBareVerb(word) {
			verbs = append(verbs, bareVerb(word))
		}
	}
	return verbs
}

func (g *Game) bareRules(verb *Verb) []*story.Rule {
	if len(g.Story.BareVerbs()) == 0 || verb.AboutGame || g.IsOver() {
		return nil
	}
	return g.Story.BareRules(append(words{verb.Name}, verb.Synonyms...), g.storyState())
}

func (g *Game) actBare(c Command) Reason {
	g.learn(c.Verb)
	rules := g.bareRules(bareVerb(c.Verb))
	if len(rules) == 0 {
		return NothingHappens
	}
	g.emit(Acted{Command: c, Effects: true, OnlySays: slices.ContainsFunc(rules, (*story.Rule).Speaks)})
	return succeeded
}

// selfOffers returns what the player can do with no thing named. The directions are all
// those that lead anywhere without a door, so that they do not tell which does so here.
func (g *Game) selfOffers() (offers []Command) {
	if g.TextOf(Self()) != "" {
		offers = append(offers, Command{Verb: Examine, Object: Self()})
	}
	for _, verb := range g.KnownBareVerbs() {
		offers = append(offers, Command{Verb: verb.Name})
	}
	if waitMatters(g) {
		offers = append(offers, Command{Verb: Wait})
	}
	for _, dir := range g.Story.DoorlessWays() {
		if len(g.ExitsToward(dir)) == 0 {
			offers = append(offers, Command{Verb: Go, Text: dir.Name.Shown()})
		}
	}
	return offers
}

func waitMatters(g *Game) bool {
	_, hasRule := g.Story.BareVerb(Wait)
	return hasRule || g.Story.HasClock()
}

func (g *Game) knownVerbs() (verbs []house.Verb) {
	for at, known := range g.known {
		if known {
			verbs = append(verbs, g.Story.BareVerbs()[at])
		}
	}
	return verbs
}

func (g *Game) learn(word house.Verb) {
	if at, found := g.Story.BareVerb(word); found {
		mark(g, &g.known[at])
	}
}

// learnWords notes the verbs with no noun that a text has, in any plain form: sings and singing tell of sing.
func (g *Game) learnWords(text string) {
	if len(g.known) == 0 {
		return
	}
	words := strings.Fields(string(story.PhraseOf(text)))
	for i, word := range words {
		for _, ending := range [...]string{"", "s", "es", "d", "ed", "ing"} {
			stem, ends := strings.CutSuffix(word, ending)
			if !ends || stem == "" {
				continue
			}
			g.learnStem(stem, words[i+1:])
			if len(ending) > 1 {
				g.learnStem(stem+"e", words[i+1:])           // dancing
				g.learnStem(stem[:len(stem)-1], words[i+1:]) // humming
			}
		}
	}
}

// learnStem also tries the word with the next, and the verbs that the author has given it as a word for.
func (g *Game) learnStem(stem string, following []string) {
	g.learn(house.Verb(stem))
	if len(following) > 0 {
		g.learn(house.Verb(stem + " " + following[0]))
	}
	for _, name := range g.Story.Meanings(house.Key(stem)) {
		g.learn(house.Verb(name))
	}
}
