package parse

import (
	"regexp"
	"slices"
	"strings"

	"latchkey/world"
)

// beginsWithItem reports whether the rest of a line goes on with a list, as
// "lamp" does after "take key and". Only an item's whole name outranks a verb.
func (r *reading) beginsWithItem(rest string) bool {
	for _, cut := range cutsOf(rest) {
		words := strings.Fields(cut.head)
		if at := slices.IndexFunc(words, isPreposition); at > 0 && len(r.items(words)) == 0 {
			words = words[:at]
		}
		if everything(words) != nil || len(r.items(words)) > 0 && (r.verbAt(words) == nil || len(r.itemsCalled(words)) > 0) {
			return true
		}
	}
	return false
}

// shareContainer answers the question in "put coin and gem in box" from the end of the list.
func (r *reading) shareContainer(question *Problem, rest string) (world.Command, *Problem) {
	c, parser := question.Command, Parser{it: r.it}
	next, problem, _ := parser.Next(r.g, rest)
	if problem != nil {
		return c, question
	}
	c.With = next.With
	return c, nil
}

var (
	allExcept = regexp.MustCompile(`^([a-z ]{1,12} (?:all|everything)) (?:except|but) (.+?)((?:[.;!]|,? (?:and )?then\b).*)?$`)
	listMarks = regexp.MustCompile(`,? and |, ?`)
)

// withoutExceptions rewrites "take all except the map" as the commands that it
// comes to. Any other line stays as it is.
func (r *reading) withoutExceptions(line string) (string, *Problem) {
	if !containsAny(line, " except ", " but ") {
		return line, nil
	}
	parts := allExcept.FindStringSubmatch(line)
	if parts == nil {
		return line, nil
	}
	c, problem := r.command(strings.Fields(parts[1]))
	if problem != nil || c.Object.Kind != world.Everything {
		return line, nil
	}
	items := r.g.AllFor(c)
	var spared []world.Target
	for _, name := range listMarks.Split(parts[2], -1) {
		named := r.items(strings.Fields(name))
		spared = append(spared, named...)
		if len(named) == 0 {
			return "", &Problem{Trouble: NoSuchThing, Command: c, Words: name}
		}
	}
	var commands []string
	for _, item := range items {
		c.Object = world.Item(item)
		if !slices.Contains(spared, c.Object) {
			commands = append(commands, Spell(r.g, c))
		}
	}
	if len(commands) == 0 {
		return "", &Problem{Trouble: NothingLeft, Command: c}
	}
	return folded(strings.Join(commands, " then ")) + parts[3], nil
}
