package parse

import (
	"slices"
	"strings"

	"latchkey/world"
)

// answering reads "answer echo", with or without "to speaker".
func (r *reading) answering(words []string) (world.Command, *Problem) {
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
func (r *reading) listeners() []world.Target {
	if !r.g.Story.HasAnswers() {
		return nil
	}
	return slices.DeleteFunc(r.g.Targets(), func(t world.Target) bool { return !world.BuiltIn(world.Answer).Suits(r.g, t) })
}

// rightAnswer reads words as an answer, if something here expects just those.
func (r *reading) rightAnswer(words []string) (world.Command, bool) {
	text := strings.Join(words, " ")
	for _, t := range r.listeners() {
		if r.g.Expects(t, text) {
			return world.Command{Verb: world.Answer, Object: t, Text: text}, true
		}
	}
	return world.Command{}, false
}

var hedges = strings.Fields("is it its the answer must be maybe perhaps think guess how about say tell")

// hedgedAnswer finds the right answer in "is it an echo" and "tell the speaker echo".
func (r *reading) hedgedAnswer(words []string) (world.Command, bool) {
	for len(words) > 1 && r.g.Story.HasAnswers() && (slices.Contains(hedges, words[0]) || r.namesListener(words[:1])) {
		words = words[1:]
		if c, isRight := r.rightAnswer(words); isRight {
			return c, true
		}
	}
	return world.Command{}, false
}

func (r *reading) namesListener(words []string) bool {
	named := r.targets(world.AnItem, words)
	return len(named) > 0 && slices.Contains(r.listeners(), named[0])
}
