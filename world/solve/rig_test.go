package solve_test

import (
	"os"
	"strings"
	"testing"

	"latchkey/input/parse"  //nolint:depguard // a walkthrough has to win as it is typed
	"latchkey/render/prose" //nolint:depguard // and a hint as it is worded
	"latchkey/world"
	"latchkey/world/solve"
)

var (
	solver = solve.Solver{Budget: solve.DefaultBudget, Retype: parse.Retype}
	hasty  = solve.Solver{Budget: solve.DefaultBudget / 100, Retype: parse.Retype}
)

// twoRooms ends many houses, so that a case's own lines count from 1.
const twoRooms = "\nroom Hall\nroom Vault\nstart Hall\n"

func storyText(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("../house/testdata/" + name + ".house")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// enter types a line, up to any command that is not understood or is refused.
func enter(g *world.Game, line string) {
	var parser parse.Parser
	for line != "" && !g.IsOver() {
		c, problem, rest := parser.Next(g, line)
		line = rest
		if problem != nil || world.Failed(g.Do(c)) {
			return
		}
	}
}

// followHints types the deepest hint until there is none, as a session would give them, and returns what it typed.
func followHints(t *testing.T, g *world.Game) (lines []string) {
	t.Helper()
	const plenty = 400
	var advice solve.Advice
	for len(lines) < plenty && !hasWon(g) {
		next, isFollowing := advice.Again(g)
		if advice = next; !isFollowing {
			advice = solver.Advise(t.Context(), g.Clone(), nil)
		}
		_, line, isCommand := strings.Cut(prose.Hint(g, advice, prose.Answer).String(), ": ")
		if advice.Jammed {
			line = strings.TrimSuffix(line, ".")
		}
		lines = append(lines, line)
		if !isCommand || !advice.Verdict.Winnable() {
			break
		}
		enter(g, lines[len(lines)-1])
	}
	return lines
}
