package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// The verbs of conversation.
const (
	Talk              = story.Talk
	Ask    house.Verb = "ask"
	Give              = story.Give
	ShowTo            = story.ShowTo
	Answer            = story.Reply
)

// Greeted is the player's talking to someone for whom the author has written no greeting.
type Greeted struct {
	Person house.ItemID
	InVain bool // there is no rule and no topic either
}

// Shrugged is someone's having nothing to say on what they were asked.
type Shrugged struct{ Person house.ItemID }

// TopicsOffered ends each exchange of a conversation, while there is anything to ask.
type TopicsOffered struct {
	Person house.ItemID
	Topics []Topic
}

// Topic is something that the player can ask about.
type Topic struct {
	Text  string
	Heard bool    // asking again would bring nothing new
	Ask   Command // asks it
}

func (Greeted) event()       {}
func (Shrugged) event()      {}
func (TopicsOffered) event() {}

func peopleVerbs() []*Verb {
	toPerson := func(g *Game, c Command) bool { return g.IsPerson(c.With) }

	return []*Verb{{
		Name: Talk, Synonyms: words{"talk to", "talk with", "speak", "speak to", "speak with", "greet"}, Object: AnItem,
		Usage: "talk to PERSON", Help: "greet them, and see what you can ask", rule: (*Game).talk, exists: hasPeople,
		suits: (*Game).IsPerson, native: func(g *Game, c Command) bool { return g.IsPerson(c.Object) },
	}, {
		Name: Ask, Object: AnItem, TakesText: true, Usage: "ask PERSON about TOPIC", Help: "ask it; its number in the list will do",
		rule: (*Game).ask, exists: hasPeople, suits: func(*Game, Target) bool { return false },
	}, {
		Name: Give, Synonyms: words{"offer", "hand"}, Object: AnItem, ToPerson: true, refusesFirst: true, Usage: "give ITEM to PERSON", Help: "offer something that you hold",
		rule: (*Game).present, suits: isHeld, native: toPerson, exists: hasPeople, wanted: hasPortables,
	}, {
		Name: ShowTo, Object: AnItem, ToPerson: true, refusesFirst: true, Usage: "show ITEM to PERSON", Help: "let them look at it",
		rule: (*Game).present, suits: isHeld, native: toPerson, exists: hasPeople, wanted: hasPortables,
	}, {
		Name: Answer, Synonyms: words{"say", "reply"}, Object: AnItem | ADoor, TakesText: true, Usage: "answer WORDS", Help: "answer whoever has asked you something",
		rule: (*Game).answer, exists: hasAnswers, suits: func(g *Game, t Target) bool { return g.Story.TakesAnswers(t.Thing()) },
	}}
}

// IsPerson reports whether a target is someone to talk to.
func (g *Game) IsPerson(t Target) bool {
	return t.Kind == AnItem && g.House.Items[t.Item].Role == house.Person
}

// PeopleHere returns those whom the player can see in the room.
func (g *Game) PeopleHere() (people []Target) {
	for item := range g.ItemsAt(Floor(g.player.Room)) {
		if g.IsPerson(Item(item)) {
			people = append(people, Item(item))
		}
	}
	return people
}

// Topics returns what a person can be asked about now.
func (g *Game) Topics(person house.ItemID) (topics []Topic) {
	for _, topic := range g.Story.Topics(person, g.storyState()) {
		isNew := slices.ContainsFunc(topic.RulesToRun(g.storyState()), func(rule *story.Rule) bool { return !g.HasRun(rule.ID) })
		topics = append(topics, Topic{g.Fill(topic.Text), !isNew, Command{Verb: Ask, Object: Item(person), Text: topic.Text}})
	}
	return topics
}

// IsTopic reports whether a command to ask names something that the person can be asked about now.
func (g *Game) IsTopic(c Command) bool {
	return g.IsPerson(c.Object) && g.Story.FindTopic(c.Object.Item, c.Text, g.storyState()) != nil
}

func (g *Game) talk(c Command) Reason {
	if !g.IsPerson(c.Object) {
		return NoReply
	}
	g.walker().approach(c.Object)
	if rules := g.rulesFor(BuiltIn(Talk), c); !slices.ContainsFunc(rules, (*story.Rule).Speaks) {
		g.emit(Greeted{c.Object.Item, len(rules) == 0 && len(g.Topics(c.Object.Item)) == 0})
	}
	return succeeded
}

func (g *Game) ask(c Command) Reason {
	if !g.IsPerson(c.Object) {
		return NoReply
	}
	g.walker().approach(c.Object)
	topic := g.Story.FindTopic(c.Object.Item, c.Text, g.storyState())
	if topic == nil {
		g.emit(Shrugged{c.Object.Item})
		return succeeded
	}
	return g.runSpeech(topic.RulesToRun(g.storyState()), c)
}

// runSpeech runs the rules for something that the player has said, which must not go without any reply.
func (g *Game) runSpeech(rules []*story.Rule, c Command) Reason {
	return g.runAround(rules, func() Reason {
		if !slices.ContainsFunc(rules, (*story.Rule).Speaks) {
			g.emit(Acted{Command: c, Effects: true})
		}
		return succeeded
	})
}

// offerTopics comes after a command's turn, so that the list is the last thing said and still true.
func (g *Game) offerTopics(c Command) {
	isTalk := c.Verb == Talk || c.Verb == Ask
	if !isTalk || !g.IsPerson(c.Object) || !g.atHand(c.Object) || g.IsOver() {
		return
	}
	topics := g.Topics(c.Object.Item)
	for _, topic := range topics {
		g.learnWords(topic.Text)
	}
	if len(topics) > 0 {
		g.emit(TopicsOffered{c.Object.Item, topics})
	}
}

// present gives or shows a thing. Only an effect makes it change hands.
func (g *Game) present(c Command) Reason {
	rules := g.rulesFor(BuiltIn(c.Verb), c)
	switch {
	case !g.Holds(c.Object.Item):
		return NotHeld
	case c.With.Kind == Nothing:
		return NameAPerson
	}
	g.walker().approach(c.With)
	switch {
	case !g.IsPerson(c.With) || len(rules) == 0 && c.Verb == ShowTo:
		return NoInterest
	case len(rules) == 0:
		return Declined
	case !slices.ContainsFunc(rules, (*story.Rule).Speaks):
		g.emit(Acted{Command: c, Effects: true})
	}
	return succeeded
}

func (g *Game) answer(c Command) Reason {
	if c.Text == "" {
		return NeedsAnswer
	}
	g.walker().approach(c.Object)
	rules, _ := g.Story.AnswerRules(c.Object.Thing(), c.Text, g.storyState())
	if len(rules) == 0 {
		return NothingHappens
	}
	return g.runSpeech(rules, c)
}

// Expects reports whether a thing has a rule that holds for these very words as an answer.
func (g *Game) Expects(t Target, words string) bool {
	_, expected := g.Story.AnswerRules(t.Thing(), words, g.storyState())
	return expected
}

// Heeds reports whether a thing has any rule that holds for some words as an answer, be they right or wrong.
func (g *Game) Heeds(t Target, words string) bool {
	rules, _ := g.Story.AnswerRules(t.Thing(), words, g.storyState())
	return len(rules) > 0
}

// presentOffers returns every way to give or show that has a target in it. All are offered, so none is a hint.
func (g *Game) presentOffers(t Target) (offers []Command) {
	var things, people []Target
	switch {
	case g.IsPerson(t):
		people = []Target{t}
		for item := range g.ItemsAt(Hands()) {
			things = append(things, Item(item))
		}
	case t.Kind == AnItem && g.Holds(t.Item) && g.House.HasPeople():
		things, people = []Target{t}, g.PeopleHere()
	}
	for _, verb := range [...]house.Verb{Give, ShowTo} {
		for _, thing := range things {
			for _, person := range people {
				offers = append(offers, Command{Verb: verb, Object: thing, With: person})
			}
		}
	}
	return offers
}
