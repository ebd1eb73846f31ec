package solve_test

import (
	"testing"

	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

var gloomy = worldtest.Size{Rooms: 3, Items: 4, Rules: 5, Dark: true}

func TestDarkHousesAreSolvedAsBruteForceWould(t *testing.T) {
	t.Parallel()
	solved, missed := 0, 0
	for seed := range worldtest.Seeds(600) {
		g, account := randomGame(t, seed, gloomy)
		result := solve.Solve(t.Context(), g, solve.DefaultBudget/100)
		if result.Verdict == solve.Solved {
			solved++
			if lines := walkthrough(g, result); !winsWhenTyped(g, lines) {
				t.Errorf("seed %d: %q does not win\n%s", seed, lines, account)
			} else if lines := followHints(t, g); !hasWon(g) {
				t.Errorf("seed %d: the hints %.60q do not win\n%s", seed, lines[:min(len(lines), 12)], account)
			}
		} else if winnable, _ := bruteForce(g); winnable && result.Verdict == solve.Impossible {
			t.Errorf("seed %d: called impossible, but can be won\n%s", seed, account)
		} else if winnable {
			missed++
			t.Logf("seed %d: gave up, but can be won\n%s", seed, account)
		}
	}
	if missed > solved/100 {
		t.Errorf("it gave up on %d houses that can be won, and solved %d", missed, solved)
	}
}

func TestWhatAnEffectLightsIsUsed(t *testing.T) {
	const rooms = "room Hall\nroom Crypt light=dark\ndoor N-S Hall Crypt\nitem chain Hall STATIONARY\ngoal hold ruby\nstart Hall"
	for name, rest := range map[string]string{
		"an item that is no lamp": `
			item ruby Crypt MOVE
			item candle Hall MOVE
			on pull chain: light candle`,
		"one room of two, with a risk to take in it": `
			room Loft light=dark
			door U-D Hall Loft
			item fuse Hall MOVE
			item key Hall USE unlock
			item lever Crypt STATIONARY
			item ruby Crypt MOVE hidden=yes
			on pull chain with fuse: light Loft; remove fuse
			on push chain with fuse: light Crypt; remove fuse
			on pull lever: reveal ruby; remove key`,
	} {
		g := worldtest.Start(t, rooms+rest)
		result := solve.Solve(t.Context(), g, solve.DefaultBudget)
		if lines := walkthrough(g, result); result.Verdict != solve.Solved || !winsWhenTyped(g, lines) {
			t.Errorf("%s: %s, with %q", name, result.Verdict, lines)
		}
	}
}
