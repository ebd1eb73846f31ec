package solve_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/input/parse"  //nolint:depguard // a walkthrough has to win as it is typed
	"latchkey/render/prose" //nolint:depguard // and a hint as it is worded
	"latchkey/world"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

var (
	small  = worldtest.Size{Rooms: 3, Items: 3, Rules: 6}
	medium = worldtest.Size{Rooms: 6, Items: 8, Rules: 14}
)

// randomGame returns a game in a random house. Every other one is under way,
// with an account of how it got there.
func randomGame(t *testing.T, seed uint64, size worldtest.Size) (g *world.Game, account string) {
	t.Helper()
	account = worldtest.RandomHouse(seed, size)
	g, dice := worldtest.Start(t, account), worldtest.NewDice(seed)
	for range seed % 2 * 12 {
		c := dice.Command(g)
		line, moves := parse.Spell(g, c), g.Moves()
		g.Do(c)
		if g.Moves() > moves {
			account += "> " + line + "\n"
		}
	}
	return g, account
}

// enter types a line, and reports whether all of it was understood and done.
func enter(g *world.Game, line string) bool {
	var parser parse.Parser
	for line != "" && !g.IsOver() {
		c, problem, rest := parser.Next(g, line)
		line = rest
		if problem != nil || world.Failed(g.Do(c)) {
			return false
		}
	}
	return true
}

func walkthrough(g *world.Game, result solve.Result) (lines []string) {
	for now, c := range result.Commands(g) {
		lines = append(lines, parse.Spell(now, c))
	}
	return lines
}

func winsWhenTyped(g *world.Game, lines []string) bool {
	g = g.Clone()
	return !slices.ContainsFunc(lines, func(line string) bool { return !enter(g, line) }) && hasWon(g)
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	verdicts, undecided, houses := map[solve.Verdict]int{}, 0, 0
	for seed := range worldtest.Seeds(2000) {
		g, account := randomGame(t, seed, small)
		result := solve.Solve(t.Context(), g, solve.DefaultBudget/100)
		verdicts[result.Verdict]++
		houses++
		if lines := walkthrough(g, result); result.Verdict == solve.Solved && !winsWhenTyped(g, lines) {
			t.Errorf("seed %d: %q does not win\n%s", seed, lines, account)
		}
		if result.Verdict != solve.Impossible {
			continue
		}
		if winnable, decided := bruteForce(g); winnable {
			t.Errorf("seed %d: called impossible, but can be won\n%s", seed, account)
		} else if !decided {
			undecided++
		}
	}
	t.Logf("%v; too large for brute force: %d", verdicts, undecided)
	if verdicts[solve.GaveUp] > houses/33 || undecided > houses/50 || min(verdicts[solve.Solved], verdicts[solve.Impossible]) < houses/4 {
		t.Error("want few houses undecided, and many of each verdict")
	}
}

func TestWalkthroughsWinInLargerHouses(t *testing.T) {
	t.Parallel()
	for seed := range worldtest.Seeds(150) {
		g, account := randomGame(t, seed, medium)
		result := solve.Solve(t.Context(), g, solve.DefaultBudget/100)
		if lines := walkthrough(g, result); result.Verdict == solve.Solved && !winsWhenTyped(g, lines) {
			t.Errorf("seed %d: %q does not win\n%s", seed, lines, account)
		}
	}
}

// followHints types the deepest hint until there is none, and returns what it typed.
func followHints(t *testing.T, g *world.Game) (lines []string) {
	t.Helper()
	const plenty = 200
	for len(lines) < plenty {
		hint := prose.Hint(g, solve.Advise(t.Context(), g.Clone(), nil), prose.Answer).String()
		line, isCommand := strings.CutPrefix(hint, "Type: ")
		lines = append(lines, line)
		if !isCommand || !enter(g, line) {
			break
		}
	}
	return lines
}

func TestFollowingHintsWinsFromAnyWinnableState(t *testing.T) {
	t.Parallel()
	for seed := range worldtest.Seeds(200) {
		g, account := randomGame(t, seed, medium)
		if solve.Solve(t.Context(), g, solve.DefaultBudget/100).Verdict != solve.Solved {
			continue
		}
		if lines := followHints(t, g); !hasWon(g) {
			t.Errorf("seed %d: the hints %.60q do not win\n%s", seed, lines[:min(len(lines), 12)], account)
		}
	}
}

func TestAHintOffersAnUndoThatSavesTheGame(t *testing.T) {
	t.Parallel()
	for seed := range worldtest.Seeds(400) {
		g, account := randomGame(t, 2*seed+1, small)
		advice := solve.Advise(t.Context(), g.Clone(), g.BeforeLosses())
		if advice.Verdict != solve.Impossible {
			continue
		}
		undos := advice.Undos
		if undos == 0 {
			undos = g.Undoable()
		}
		for range undos {
			g.Do(world.Command{Verb: world.Undo})
		}
		if winnable := solve.Solve(t.Context(), g, solve.DefaultBudget).Verdict == solve.Solved; winnable != (advice.Undos > 0) {
			t.Errorf("seed %d: offered %d undos, and after %d winnable is %v\n%s", seed, advice.Undos, undos, winnable, account)
		}
	}
}
