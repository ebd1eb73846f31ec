package solve_test

import (
	"testing"

	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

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
		result := solver.Solve(t.Context(), g)
		if lines := result.Lines; result.Verdict != solve.Solved || !winsWhenTyped(g, lines) {
			t.Errorf("%s: %s, with %q", name, result.Verdict, lines)
		}
	}
}
