package parse

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/world"
)

// incomplete asks for what a command with its object still lacks.
func (r *reading) incomplete(c world.Command) *Problem {
	switch {
	case c.Verb == world.Keycode && c.Text == "" && world.BuiltIn(c.Verb).Suits(r.g, c.Object):
		return &Problem{Trouble: WhatCode, Command: c}
	case c.Verb == world.Answer && c.Text == "" && r.g.Story.HasAnswers() && world.BuiltIn(c.Verb).Suits(r.g, c.Object):
		return &Problem{Trouble: WhatAnswer, Command: c}
	case r.g.NeedsContainer(c):
		return &Problem{Trouble: IntoWhat, Command: c}
	}
	return nil
}

// answer reads words as the reply to a question.
func (r *reading) answer(q *Problem, words []string) (world.Command, *Problem) {
	c := q.Command
	switch q.Trouble {
	case What:
		whole := slices.Concat(strings.Fields(string(c.Verb)), words)
		c, problem := r.command(whole)
		if r.isSettled(c, problem) || len(r.commonVerbsAt(words)) > 0 {
			return c, problem
		}
		if m, found := r.readLoosely(whole); found {
			return m.command, m.problem
		}
		return c, problem
	case AreYouSure:
		if slices.Contains([]string{"y", "yes", "yeah", "sure", "ok"}, strings.Join(words, " ")) {
			return c, nil
		}
		return c, &Problem{Trouble: Withdrawn}
	case WhatCode, WhatAnswer:
		c.Text = strings.Join(words, " ")
		return c, nil
	case IntoWhat:
		if len(words) > 1 && isPreposition(words[0]) {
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

// isAnswer chooses between two readings of the words after a question: as its
// answer, and as a new command. Each has its problem, or nil.
func (r *reading) isAnswer(q *Problem, isNo bool, answered world.Command, asAnswer, asCommand *Problem) bool {
	hasNoVerb := asCommand != nil && asCommand.Trouble == UnknownVerb
	switch {
	case q.Trouble == AreYouSure: // and "n" is then no, not north
		return asAnswer == nil || hasNoVerb || isNo
	case q.Trouble == WhatCode: // any words could be a code
		return hasNoVerb || beginsWithDigit(answered.Text) || r.isRightCode(answered)
	case q.Trouble == WhatAnswer:
		return asCommand != nil || r.g.Expects(answered.Object, answered.Text)
	case asAnswer == nil || asAnswer.IsQuestion():
		return true
	}
	return hasNoVerb && len(r.commonVerbsAt(strings.Fields(asCommand.Words))) == 0 &&
		(asAnswer.Suggestion != "" || asCommand.Suggestion == "" && r.suggestVerb(asCommand.Words) == "")
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth"}

// choose reads the answer to "which?": a name, part of one, or a number.
func (r *reading) choose(choices []world.Target, words []string) (world.Target, bool) {
	if len(words) > 1 && slices.Contains(doorWords, words[len(words)-1]) && r.verbAt(words) != nil {
		return world.Target{}, false // "open door" is a new command, and not the door that is open
	}
	for _, tried := range [...][]string{words, without(words, "one")} {
		named := slices.DeleteFunc(r.targets(kindsOf(choices), tried), func(t world.Target) bool { return !slices.Contains(choices, t) })
		named = r.distinct(named)
		if len(named) == 1 {
			return named[0], true
		}
	}
	answer := string(nameOf(without(withoutArticles(words), "one")))
	number, err := strconv.Atoi(answer)
	for _, t := range choices {
		if err == nil && t.Kind == world.ADoor && r.g.House.End(t.Exit).Dir.Number == number {
			return t, true
		}
	}
	if err != nil {
		number = slices.Index(ordinals, answer) + 1
	}
	if number < 1 || number > len(choices) {
		return world.Target{}, false
	}
	return choices[number-1], true
}

func kindsOf(targets []world.Target) (kinds world.Kind) {
	for _, t := range targets {
		kinds |= t.Kind
	}
	return kinds
}
