package parse

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
)

// byPronoun finds the people here whom "him", "her" or "them" may mean: the last one named, if that fits.
func (r reading) byPronoun(words []string) []world.Target {
	pronoun := house.PronounOf(strings.Join(words, " "))
	if pronoun == "" || pronoun == house.It || !r.g.House.HasPeople() || pronoun == house.They && r.it.Kind == world.AnItem && !r.g.IsPerson(r.it) {
		return nil
	}
	people := slices.DeleteFunc(r.g.PeopleHere(), func(t world.Target) bool {
		declared := r.g.House.Items[t.Item].Pronoun
		return declared != "" && declared != pronoun
	})
	if slices.Contains(people, r.it) {
		return []world.Target{r.it}
	}
	return people
}

// person reads who is meant. With no words, that is whoever is being talked to, or is the only one here.
func (r reading) person(verb *world.Verb, words []string) (world.Command, *Problem) {
	if len(words) > 0 {
		c, problem := r.object(personFirst(verb), words)
		if s, _ := r.subject(words); problem != nil && !problem.IsQuestion() && r.g.IsPerson(s.Target) {
			return world.Command{Verb: verb.Name, Object: s.Target}, nil // by a name that their description gives
		}
		return c, problem
	}
	c := world.Command{Verb: verb.Name}
	switch people := r.g.PeopleHere(); {
	case slices.Contains(people, r.talkingTo):
		c.Object = r.talkingTo
	case len(people) == 1:
		c.Object = people[0]
	case len(people) == 0:
		return c, &Problem{Trouble: NobodyHere, Command: c}
	default:
		return c, &Problem{Trouble: Which, Command: c, Choices: people}
	}
	return c, nil
}

// personFirst returns a verb that prefers a person to anything else of the same words, as talking does.
func personFirst(verb *world.Verb) *world.Verb {
	talk := *world.BuiltIn(world.Talk)
	talk.Name = verb.Name
	return &talk
}

// conversation reads "talk to cook", "ask cook about captain", and either with a part left out.
func (r reading) conversation(phrase *verbPhrase) (world.Command, *Problem) {
	who, topic := phrase.rest, []string(nil)
	if at := slices.IndexFunc(who, func(word string) bool { return word == "about" || word == "for" }); at >= 0 {
		who, topic = who[:at], who[at+1:]
	} else if phrase.Name == world.Ask && len(r.targets(world.AnItem, who)) == 0 {
		who, topic = r.leadingAddressee(who)
	}
	c, problem := r.person(world.BuiltIn(world.Talk), who)
	if len(topic) > 0 {
		c.Verb, c.Text = world.Ask, strings.Join(topic, " ")
	}
	if problem != nil {
		problem.Command.Verb, problem.Command.Text = c.Verb, c.Text
	}
	return c, problem
}

// leadingPerson parts the words that name a person, if some begin these, from the rest.
func (r reading) leadingPerson(words []string) (who, rest []string) {
	const longestName = 5
	for n := min(len(words)-1, longestName); n > 0; n-- {
		if slices.ContainsFunc(r.targets(world.AnItem, words[:n]), r.g.IsPerson) {
			return words[:n], words[n:]
		}
	}
	return nil, words
}

// presenting reads "give tomato to cook", "give cook tomato" and "give tomato".
func (r reading) presenting(verb *world.Verb, words []string) (world.Command, *Problem) {
	c, problem := r.objects(verb, words)
	if who, what := r.leadingPerson(words); problem != nil && who != nil {
		return r.parted(verb, what, "to", who)
	}
	if problem != nil || c.With.Kind != world.Nothing {
		return c, problem
	}
	if to, trouble := r.person(verb, nil); trouble == nil {
		c.With = to.Object
	}
	return c, nil
}

// showing reads "show" as showing a thing to someone, if that is what the words come to.
func (r reading) showing(phrase *verbPhrase) (world.Command, bool) {
	if phrase.word != world.Show || !r.g.House.HasPeople() {
		return world.Command{}, false
	}
	c, problem := r.presenting(world.BuiltIn(world.ShowTo), phrase.rest)
	return c, problem == nil && r.g.IsPerson(c.With) && c.With != c.Object
}

// topic reads words as a choice from the list of a conversation: by its number, or by what it says.
func (r reading) topic(words []string) (c world.Command, problem *Problem, found bool) {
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

// answering reads "answer echo", with or without "to speaker".
func (r reading) answering(words []string) (world.Command, *Problem) {
	c, listeners := world.Command{Verb: world.Answer, Text: strings.Join(words, " ")}, r.listeners()
	if right, found := r.rightAnswer(words); found {
		return right, nil
	}
	for at := len(words) - 2; at >= 0; at-- {
		if named := r.targets(world.AnItem|world.ADoor, words[at+1:]); words[at] == "to" && len(named) > 0 {
			listeners, c.Text = named, strings.Join(words[:at], " ")
			break
		}
	}
	if named := r.targets(world.AnItem, words); len(named) > 0 && slices.Contains(listeners, named[0]) {
		listeners, c.Text = named[:1], ""
	}
	if len(listeners) == 0 {
		return c, &Problem{Trouble: NobodyAsks, Command: c}
	}
	c.Object = listeners[max(slices.Index(listeners, r.it), 0)]
	return c, r.incomplete(c)
}

// listeners returns what takes answers here.
func (r reading) listeners() []world.Target {
	if !r.g.Story.HasAnswers() {
		return nil
	}
	return slices.DeleteFunc(r.g.Targets(), func(t world.Target) bool { return !world.BuiltIn(world.Answer).Suits(r.g, t) })
}

// rightAnswer reads words as an answer, if something here expects just those.
func (r reading) rightAnswer(words []string) (world.Command, bool) {
	text := strings.Join(words, " ")
	for _, t := range r.listeners() {
		if r.g.Expects(t, text) {
			return world.Command{Verb: world.Answer, Object: t, Text: text}, true
		}
	}
	return world.Command{}, false
}

var hedges = strings.Fields("is it its the answer must be maybe perhaps think guess how about say")

// hedgedAnswer finds the right answer in "is it an echo".
func (r reading) hedgedAnswer(words []string) (world.Command, bool) {
	for len(words) > 1 && r.g.Story.HasAnswers() && slices.Contains(hedges, words[0]) {
		words = words[1:]
		if c, isRight := r.rightAnswer(words); isRight {
			return c, true
		}
	}
	return world.Command{}, false
}

// addressing reads an order to somebody who is here, such as "doctor wake up", as talking to them.
func (r reading) addressing(words []string) (meaning, bool) {
	if !r.g.House.HasPeople() {
		return meaning{}, false
	}
	who, order := r.leadingPerson(words)
	if who == nil || len(r.commonVerbsAt(order)) == 0 {
		return meaning{}, false
	}
	c, problem := r.person(world.BuiltIn(world.Talk), who)
	return r.unlessFatal(c), problem == nil
}

// calling reads an order to somebody who is not here, such as "marjorie come here".
func (r reading) calling(words []string) (meaning, bool) {
	if len(words) < 2 || len(r.commonVerbsAt(words[1:])) == 0 || !r.isThingElsewhere(words[0]) {
		return meaning{}, false
	}
	return r.stock(commonPhrase{Verb: common.Shout.Verb()}, Subject{}), true
}
