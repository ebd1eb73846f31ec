package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// reading is the state against which words are read.
type reading struct {
	g  *world.Game
	it world.Target
}

// verbPhrase is a verb and the words after it.
type verbPhrase struct {
	*world.Verb
	rest []string
}

const longestVerb = 3

// verbAt finds the longest verb that begins the words, or that they enclose as
// "pick the key up" does.
func (r reading) verbAt(words []string) *verbPhrase {
	if n := len(words); n > 2 && (words[n-1] == "up" || words[n-1] == "down") {
		if verb := world.BuiltIn(house.Verb(words[0] + " " + words[n-1])); verb != nil {
			return &verbPhrase{verb, words[1 : n-1]}
		}
	}
	for n := min(len(words), longestVerb); n > 0; n-- {
		word := house.Verb(strings.Join(words[:n], " "))
		if verb := world.BuiltIn(word); verb != nil {
			return &verbPhrase{verb, words[n:]}
		}
		if r.houseHas(word) {
			return &verbPhrase{world.OwnVerb(word), words[n:]}
		}
	}
	return nil
}

func (r reading) houseHas(word house.Verb) bool {
	_, found := slices.BinarySearch(r.g.House.Verbs(), word)
	return found
}

func (r reading) command(words []string) (world.Command, *Problem) {
	if c, found := r.authorsCommand(words); found {
		return c, nil
	}
	phrase := r.verbAt(words)
	// A door may be called "exit" or "x", and then the bare word means the door.
	if phrase == nil || len(words) == 1 && string(phrase.Name) != words[0] {
		if dir := direction(words); len(r.exits(dir)) > 0 || phrase == nil && dir.Bearing != house.Nowhere {
			return r.object(world.BuiltIn(world.Go), words)
		}
	}
	switch {
	case phrase == nil:
		return world.Command{}, &Problem{Trouble: UnknownVerb, Words: strings.Join(words, " "), Suggestion: r.suggestVerb(words)}
	case phrase.Name == world.Keycode:
		return r.keycode(phrase.Verb, phrase.rest)
	case phrase.TakesText:
		return world.Command{Verb: phrase.Name, Text: strings.Join(phrase.rest, " ")}, nil
	case phrase.Name == world.Show && len(phrase.rest) > 0:
		return r.objects(world.BuiltIn(world.Examine), phrase.rest)
	case phrase.Object == 0 && len(phrase.rest) > 0:
		c := world.Command{Verb: phrase.Name}
		return c, &Problem{Trouble: ExtraWords, Command: c, Words: strings.Join(phrase.rest, " "), Suggestion: string(phrase.Name)}
	case phrase.Object == 0:
		return world.Command{Verb: phrase.Name}, nil
	}
	return r.objects(phrase.Verb, phrase.rest)
}

// authorsCommand reads an author's verb with its item named, which wins over a
// built-in of the same word.
func (r reading) authorsCommand(words []string) (world.Command, bool) {
	for n := min(len(words)-1, longestVerb); n > 0; n-- {
		if word := house.Verb(strings.Join(words[:n], " ")); r.houseHas(word) {
			c, problem := r.objects(world.OwnVerb(word), words[n:])
			if problem == nil && c.Object.Kind == world.AnItem && r.g.OwnsVerb(c.Object.Item, word) {
				return c, true
			}
		}
	}
	return world.Command{}, false
}

var prepositions = []string{"with", "using", "in", "into", "inside", "on", "onto", "to", "at", "from"}

// objects reads OBJECT or OBJECT with TOOL.
func (r reading) objects(verb *world.Verb, words []string) (world.Command, *Problem) {
	c, problem := r.object(verb, words)
	// "listen to radio"
	if problem != nil && len(words) > 1 && verb.Own && slices.Contains(prepositions, words[0]) {
		return r.objects(verb, words[1:])
	}
	const mostWords = 40
	for i := 1; i < min(len(words), mostWords) && problem != nil && problem.Trouble != Which && verb.Object&world.AnItem != 0; i++ {
		if !slices.Contains(prepositions, words[i]) {
			continue
		}
		first, trouble := r.object(verb, words[:i])
		if trouble == nil && words[i] == "from" {
			return first, nil
		}
		if trouble == nil {
			c, problem = r.tool(verb, first, words[i+1:])
		} else if problem.Command.Object.Kind == 0 {
			// Ask which with the tool kept, if that much is clear.
			withTool, _ := r.tool(verb, first, words[i+1:])
			problem, trouble.Command.With = trouble, withTool.With
		}
	}
	if problem == nil && verb.Into && c.With.Kind == 0 {
		problem = &Problem{Trouble: IntoWhat, Command: c}
	}
	return c, problem
}

func (r reading) tool(verb *world.Verb, c world.Command, words []string) (world.Command, *Problem) {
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
			return r.g.House.Items[t.Item].Container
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

// keycode reads DIR CODE, or the code alone where there is one keypad.
func (r reading) keycode(verb *world.Verb, words []string) (world.Command, *Problem) {
	const longestDoor = 4
	c, problem := r.object(verb, []string{"door"})
	code := words
	for n := min(len(words), longestDoor); n > 0; n-- {
		if named, trouble := r.object(verb, words[:n]); trouble == nil || trouble.Trouble == Which || n == 1 && trouble.Trouble == NoSuchDoor && direction(words[:1]).Bearing != house.Nowhere {
			c, problem, code = named, trouble, words[n:]
			break
		}
	}
	c.Text = strings.Join(code, " ")
	if problem != nil {
		problem.Command.Text = c.Text
		return c, problem
	}
	return c, r.incomplete(c)
}

// incomplete asks for what a command with its object still lacks.
func (r reading) incomplete(c world.Command) *Problem {
	switch {
	case c.Verb == world.Keycode && c.Text == "" && world.BuiltIn(c.Verb).Suits(r.g, c.Object):
		return &Problem{Trouble: WhatCode, Command: c}
	case c.Verb == world.Put && c.With.Kind == 0:
		return &Problem{Trouble: IntoWhat, Command: c}
	}
	return nil
}

// answer reads words as the reply to a question.
func (r reading) answer(q *Problem, words []string) (world.Command, *Problem) {
	c := q.Command
	switch q.Trouble {
	case What:
		return r.command(slices.Concat(strings.Fields(string(c.Verb)), words))
	case WhatCode:
		c.Text = strings.Join(words, " ")
		return c, nil
	case IntoWhat:
		if len(words) > 1 && slices.Contains(prepositions, words[0]) {
			words = words[1:]
		}
		return r.tool(world.BuiltIn(c.Verb), c, words)
	default:
		chosen, found := r.choose(q.Choices, words)
		if !found {
			return c, &Problem{Trouble: UnknownVerb, Words: strings.Join(words, " ")}
		}
		if q.forTool {
			c.With = chosen
		} else {
			c.Object = chosen
		}
		return c, r.incomplete(c)
	}
}
