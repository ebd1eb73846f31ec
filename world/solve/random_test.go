package solve_test

import (
	"testing"

	"latchkey/input/parse" //nolint:depguard // for an account of what was played
	"latchkey/world"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

// Houses that are too large for the oracle, and whose names are awkward to type.
var sizes = []worldtest.Size{
	{Rooms: 6, Items: 8, Rules: 14},
	{Rooms: 4, Items: 5, Rules: 6, Dark: true},
	{Rooms: 4, Items: 4, Rules: 6, Dark: true, Story: true},
}

// randomGame returns a game in a random house. Every other one is under way, with an account of how it got there.
func randomGame(t *testing.T, seed uint64) (g *world.Game, account string) {
	t.Helper()
	account = worldtest.SmallHouse(seed)
	if kind := int(seed / 2 % 4); kind < len(sizes) {
		account = worldtest.RandomHouse(seed, sizes[kind])
	}
	g, dice := worldtest.Start(t, account), worldtest.NewDice(seed)
	for range seed % 2 * 12 {
		c := dice.Move(g)
		line, moves := parse.Spell(g, c), g.Moves()
		g.Do(c)
		if g.Moves() > moves {
			account += "> " + line + "\n"
		}
	}
	return g, account
}

func TestWhatIsSolvedIsWonByTypingAndByFollowingHints(t *testing.T) {
	t.Parallel()
	solved, gaveUp := 0, 0
	for seed := range worldtest.Seeds(800) {
		g, account := randomGame(t, seed)
		switch result := hasty.Solve(t.Context(), g); {
		case result.Reason == solve.Mistyped:
			t.Errorf("seed %d: its way does not win when typed\n%s", seed, account)
		case result.Verdict == solve.GaveUp:
			gaveUp++
		case result.Verdict != solve.Solved:
		case !winsWhenTyped(g, result.Lines):
			t.Errorf("seed %d: %q does not win\n%s", seed, result.Lines, account)
		default:
			solved++
			if lines := followHints(t, g); !hasWon(g) {
				t.Errorf("seed %d: the hints %.60q do not win\n%s", seed, lines[:min(len(lines), 12)], account)
			}
		}
	}
	t.Logf("%d solved, and %d given up", solved, gaveUp)
	if gaveUp > solved/20 {
		t.Error("too many are given up")
	}
}

func TestRandomPlayNeverWinsWhatIsCalledImpossible(t *testing.T) {
	t.Parallel()
	for seed := range worldtest.Seeds(400) {
		g, account := randomGame(t, seed)
		if g.IsOver() || hasty.Solve(t.Context(), g).Verdict != solve.Impossible {
			continue
		}
		dice := worldtest.NewDice(seed + 1)
		for range 200 {
			c := dice.Move(g)
			g.Do(c)
			if hasWon(g) {
				t.Fatalf("seed %d is won by %+v\n%s", seed, c, account)
			}
			if g.IsOver() {
				g.Do(world.Command{Verb: world.Undo})
			}
		}
	}
}

func TestAHintOffersAnUndoThatSavesTheGame(t *testing.T) {
	t.Parallel()
	for seed := range worldtest.Seeds(400) {
		g, account := randomGame(t, 2*seed+1)
		advice := hasty.Advise(t.Context(), g.Clone(), g.BeforeLosses())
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
		if winnable := hasty.Solve(t.Context(), g).Verdict.Winnable(); winnable != (advice.Undos > 0) {
			t.Errorf("seed %d: offered %d undos, and after %d winnable is %v\n%s", seed, advice.Undos, undos, winnable, account)
		}
	}
}
