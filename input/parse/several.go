package parse

import (
	"regexp"
	"slices"
	"strings"

	"latchkey/world"
)

var severalThings = regexp.MustCompile(`^([a-z ]{1,20}?) (?:(them|both|them both|them all)|(?:all|both|every|each)(?: of)?(?: the| my)? ([^.;!,]+?))((?: (?:in|into|on|onto|to|from|up|down) ?[^.;!,]*?)?)((?:[.;!]|,? (?:and )?then\b).*)?$`)

// oneByOne rewrites "drop them" and "take all boots" as a command for each thing. Any other line stays as it is.
func (r *reading) oneByOne(line string, them []world.Target) (rewritten string, things []world.Target) {
	if !containsAny(line, " them", " all ", " both", " every ", " each ") {
		return line, nil
	}
	parts := severalThings.FindStringSubmatch(line)
	if parts == nil {
		return line, nil
	}
	verb, name, after, rest := parts[1], parts[3], parts[4], parts[5]
	things = slices.DeleteFunc(slices.Clone(them), func(t world.Target) bool { return !r.g.InReach(t.Item) })
	if name != "" {
		things = r.itemsBy(stems, name)
	}
	if phrase := r.verbAt(strings.Fields(verb)); phrase != nil {
		things = r.thoseThatSuit(phrase.Verb, things)
	}
	if len(things) == 0 || name == "" && len(them) < 2 {
		return line, nil
	}
	commands := make([]string, len(things))
	for i, t := range things {
		commands[i] = verb + " " + folded(r.listName(t)) + after
	}
	return strings.Join(commands, " then ") + rest, things
}

func (r *reading) thoseThatSuit(verb *world.Verb, things []world.Target) []world.Target {
	if suiting := slices.DeleteFunc(slices.Clone(things), func(t world.Target) bool { return !verb.Suits(r.g, t) }); len(suiting) > 0 {
		return suiting
	}
	return things
}

// listName leaves namesakes unnumbered, since each command takes the next that suits.
func (r *reading) listName(t world.Target) string { return "the " + Name(r.g, t) }

// pairing reads two things joined by "and" or by nothing, as in "combine torch and battery" and
// "give cook tea", if the author wrote a rule for the two in either order.
func (r *reading) pairing(verb *world.Verb, words []string) (world.Command, bool) {
	const mostWords = 12
	for at := 1; at < len(words) && len(words) <= mostWords; at++ {
		one, other := r.items(words[:at]), r.items(without(words[at:], "and"))
		if len(one) == 0 || len(other) == 0 {
			continue
		}
		for _, pair := range [...][2]world.Target{{one[0], other[0]}, {other[0], one[0]}} {
			if r.isPairing(verb.Name, pair[0], pair[1]) {
				return world.Command{Verb: verb.Name, Object: pair[0], With: pair[1]}, true
			}
		}
	}
	return world.Command{}, false
}
