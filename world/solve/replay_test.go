package solve_test

import (
	"slices"
	"testing"

	"latchkey/world/worldtest"
)

func TestADoorIsWorkedFromTheNearerSideHoweverItIsWritten(t *testing.T) {
	const ring = `room Gatehouse
room Yard
room Field
room Bridge
door E-W open Gatehouse Yard
door S-N open Yard Field
door W-E open Field Bridge
item key Bridge USE unlock
item lever Bridge STATIONARY
on pull lever: set ready
on open Bridge N if not ready: stop Not yet.
on open Bridge N if ready: win
start Bridge
`
	for _, state := range []string{"closed", "locked"} {
		near := solver.Solve(t.Context(), worldtest.Start(t, ring+"door N-S "+state+" Bridge Gatehouse")).Lines
		far := solver.Solve(t.Context(), worldtest.Start(t, ring+"door S-N "+state+" Gatehouse Bridge")).Lines
		if len(near) == 0 || len(far) != len(near) || !slices.Contains(far, "open N") {
			t.Errorf("a %s door takes %q, but written the other way round, %q", state, near, far)
		}
	}
}
