package prose

import (
	"cmp"
	"slices"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
)

// Commands lists the verbs that the house uses.
func Commands(g *world.Game) []Line {
	var lines []Line
	verbs := parse.Verbs(g)
	for _, verb := range verbs {
		usage := Span{Text: cmp.Or(verb.Usage, string(verb.Name)), Command: string(verb.Name)}
		lines = append(lines, Compose(Plain, "{}: {}", []Span{usage}, verbatim(cmp.Or(verb.Help, "this house's own"))))
	}
	short := slices.DeleteFunc([]string{"get", "drop", "l", "i", "x", "z"}, func(word string) bool {
		return !slices.Contains(verbs, world.BuiltIn(house.Verb(word)))
	})
	if len(g.House.Items) > 0 {
		short = append(short, "it")
	}
	return append(lines, Say(Aside, "Short forms work too: n, "+strings.Join(short, ", ")+`, again. Join commands with "then".`))
}
