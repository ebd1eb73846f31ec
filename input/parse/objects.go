package parse

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

func isPreposition(word string) bool {
	return isInto(word) || slices.Contains([]string{"with", "using", "on", "onto", "to", "at", "from"}, word)
}

func isInto(word string) bool { return word == "in" || word == "into" || word == "inside" }

func isOnOrIn(word string) bool { return isInto(word) || word == "on" || word == "onto" }

var particles = []string{"up", "down", "out", "off", "over", "under", "behind", "around", "through"}

// phrasal reads the objects of an author's verb, which is one word in the file
// but often two in English: "dig up the tree", "dig it up".
func (r *reading) phrasal(verb *world.Verb, words []string) (world.Command, *Problem) {
	c, problem := r.objects(verb, words)
	if bare := without(words, particles...); problem != nil && !problem.IsQuestion() && len(bare) < len(words) {
		return r.objects(verb, bare)
	}
	if who, what := r.leadingReceiver(words); problem != nil && who != nil {
		return r.parted(verb, what, "to", who)
	}
	return c, problem
}

// leadingReceiver parts "cook tea" into something that stands here and something that can be carried.
func (r *reading) leadingReceiver(words []string) (who, what []string) {
	const longestName = 5
	isFixed := func(t world.Target) bool { return r.g.House.Items[t.Item].Fixed }
	for n := min(len(words)-1, longestName); n > 0; n-- {
		things := r.items(words[n:])
		if len(things) > 0 && !isFixed(things[0]) && slices.ContainsFunc(r.items(words[:n]), isFixed) {
			return words[:n], words[n:]
		}
	}
	return nil, words
}

// objects reads OBJECT or OBJECT with TOOL. Names may hold prepositions too, so
// each is tried in turn as the one that parts the two.
func (r *reading) objects(verb *world.Verb, words []string) (world.Command, *Problem) {
	const mostWords = 40
	if at := slices.Index(words, "out"); verb.Name == world.Take && at > 0 && at+2 < len(words) && words[at+1] == "of" {
		words = slices.Concat(words[:at], []string{"from"}, words[at+2:])
	}
	c, problem := r.object(verb, words)
	if problem != nil && len(words) > 1 && verb.Own && isPreposition(words[0]) && !isPreposition(words[1]) {
		return r.objects(verb, words[1:]) // "listen to radio"
	}
	for at := 1; at < min(len(words), mostWords) && verb.Object&(world.AnItem|world.ACreature) != 0; at++ {
		if problem == nil || problem.Trouble == Which {
			break
		}
		if !isPreposition(words[at]) {
			continue
		}
		// Of several failures, one that found its object says most.
		if parted, trouble := r.parted(verb, words[:at], words[at], words[at+1:]); c.Object.Kind == world.Nothing || parted.Object.Kind != world.Nothing {
			c, problem = parted, trouble
		}
	}
	if problem == nil {
		problem = r.incomplete(c)
	}
	return c, problem
}

func (r *reading) parted(verb *world.Verb, object []string, preposition string, tool []string) (world.Command, *Problem) {
	switch {
	case verb.Name == world.Take && preposition == "from":
		return r.takeFrom(verb, object, tool)
	case verb.Name == world.Release && r.isPlaceFor(preposition, tool):
		verb = world.BuiltIn(world.Put)
	}
	c, problem := r.object(verb, object)
	withTool, trouble := r.tool(verb, c, tool)
	if problem == nil {
		return withTool, trouble
	}
	problem.Command.With = withTool.With // for when "which?" has been answered
	return c, problem
}

// isPlaceFor reports whether words say where to put something: in any item, or on a surface.
func (r *reading) isPlaceFor(preposition string, words []string) bool {
	items := r.items(words)
	if len(items) == 0 {
		return false
	}
	return isInto(preposition) || (preposition == "on" || preposition == "onto") && r.g.House.Items[items[0].Item].Surface
}

// takeFrom reads "take coin from bag", which prefers the bag's coin to any other.
func (r *reading) takeFrom(verb *world.Verb, object, source []string) (world.Command, *Problem) {
	c, problem := r.object(verb, object)
	if problem != nil && problem.Trouble != Which {
		return c, problem
	}
	from, trouble := r.tool(world.BuiltIn(world.Put), c, source)
	switch {
	case c.Object.Kind == world.Everything:
		return from, trouble
	case trouble != nil && trouble.Trouble == NoSuchThing:
		return c, trouble
	}
	inside := slices.DeleteFunc(r.targets(world.AnItem, object), func(t world.Target) bool {
		return from.With.Kind == world.Nothing || r.g.Location(t.Item) != world.Within(from.With.Item)
	})
	inside = r.distinct(inside)
	if len(inside) == 1 {
		return world.Command{Verb: verb.Name, Object: inside[0]}, nil
	}
	return c, problem
}

func (r *reading) tool(verb *world.Verb, c world.Command, words []string) (world.Command, *Problem) {
	if len(words) == 0 {
		return c, nil
	}
	kinds := world.AnItem
	if verb.Name == world.Use {
		kinds |= world.ADoor
	}
	choices := r.narrow(r.targets(kinds, words), func(t world.Target) bool {
		switch {
		case verb.Into:
			return r.g.House.Items[t.Item].Container && t != c.Object
		case verb.ToPerson:
			return r.g.IsPerson(t)
		case verb.Name == world.Use:
			return world.BuiltIn(house.Unlock).Suits(r.g, t)
		}
		return r.g.Holds(t.Item)
	})
	switch len(choices) {
	case 0:
		return c, r.missing(kinds, c, words)
	case 1:
		c.With = choices[0]
		return c, nil
	}
	return c, &Problem{Trouble: Which, Command: c, Choices: choices, forTool: true}
}
