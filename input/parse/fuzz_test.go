package parse_test

import (
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/worldtest"
)

// alongWalkthrough returns a shipped house's game as it stands before each line of the way to win.
func alongWalkthrough(t testing.TB, name string) (games []*world.Game) {
	t.Helper()
	h, _ := houses.Named(name)
	g := worldtest.Start(t, h.Text())
	var p parse.Parser
	for _, line := range worldtest.Walkthrough(t, name) {
		games = append(games, g.Clone())
		for line != "" {
			c, problem, rest := p.Next(g, line)
			if problem != nil {
				t.Fatalf("%s: %q meets %+v", name, line, problem)
			}
			for _, step := range append(g.LeadUp(c), c) {
				g.Do(step)
			}
			line = rest
		}
	}
	return games
}

// FuzzNext holds that any lines, typed at any point of the manor or the siege, come to
// an end, give commands that can be carried out, and alter nothing by being read.
func FuzzNext(f *testing.F) {
	games := append(alongWalkthrough(f, "manor"), alongWalkthrough(f, "siege")...)
	for i, lines := range []string{
		"talk to sentry\nask her where she was on tuesday\n2\nagain", "say hoist to pocket. hello cook", "take all except note, and gong then x it",
		"give net to the old lady\nshow her the list", "pocket, go north", "where is my net?\nleave by the back door", "tie the page to the broom with it",
		"put all in\nit\nyes", "look under them and read her coat", "keycode 118\nenter 1 1 8 on keypad", "tkae \xff’ of of", "go back to the hall; climb stairs",
		"answer may i come in to him", "turn it off\npick them up\nwhats in the door",
	} {
		f.Add(uint16(i*len(games)/14), lines)
	}
	f.Fuzz(func(t *testing.T, moment uint16, lines string) {
		g := games[int(moment)%len(games)].Clone()
		var p parse.Parser
		for line := range strings.SplitSeq(lines, "\n") {
			parse.Complete(g, line)
			typeLine(t, &p, g, line)
		}
	})
}

func typeLine(t *testing.T, p *parse.Parser, g *world.Game, line string) {
	t.Helper()
	most := (len(line) + 1) * len(g.House.Items) // a word may stand for every item
	for commands := 0; strings.TrimSpace(line) != ""; commands++ {
		before := g.Key(^world.Detail(0))
		c, problem, rest := p.Next(g, line)
		switch {
		case commands > most:
			t.Fatalf("there is no end to %q", line)
		case g.Key(^world.Detail(0)) != before:
			t.Fatalf("reading %q changed the game", line)
		case problem != nil:
			return
		case c.Verb == "":
			t.Fatalf("%q is neither a command nor a problem", line)
		}
		parse.Spell(g, c)
		g.Do(c)
		line = rest
	}
}
