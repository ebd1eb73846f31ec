package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// byPronoun finds the people here whom "him", "her" or "them" may mean: the last one named, if that fits.
func (r *reading) byPronoun(words []string) []world.Target {
	if len(words) > 1 || !r.g.House.HasPeople() {
		return nil
	}
	pronoun := house.PronounOf(words[0])
	if pronoun == "" || pronoun == house.It || pronoun == house.They && r.it.Kind == world.AnItem && !r.g.IsPerson(r.it) {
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
func (r *reading) person(verb *world.Verb, words []string) (world.Command, *Problem) {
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
func (r *reading) conversation(phrase *verbPhrase) (world.Command, *Problem) {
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
func (r *reading) leadingPerson(words []string) (who, rest []string) {
	const longestName = 5
	for n := min(len(words)-1, longestName); n > 0; n-- {
		if slices.ContainsFunc(r.targets(world.AnItem, words[:n]), r.g.IsPerson) {
			return words[:n], words[n:]
		}
	}
	return nil, words
}

// presenting reads "give tomato to cook", "give cook tomato" and "give tomato".
func (r *reading) presenting(verb *world.Verb, words []string) (world.Command, *Problem) {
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
func (r *reading) showing(phrase *verbPhrase) (world.Command, bool) {
	if phrase.word != world.Show || !r.g.House.HasPeople() {
		return world.Command{}, false
	}
	c, problem := r.presenting(world.BuiltIn(world.ShowTo), phrase.rest)
	return c, problem == nil && r.g.IsPerson(c.With) && c.With != c.Object
}
