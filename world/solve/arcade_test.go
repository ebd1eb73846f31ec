package solve_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/check"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

const cabinetInHall = "\nitem cabinet Hall STATIONARY game=invaders" + twoRooms

func TestCheckWarnsOnlyIfWinningDependsOnAScore(t *testing.T) {
	const locked, prize = "\ndoor N-S locked Hall Vault", "on score cabinet 500: "
	for name, test := range map[string]struct {
		text    string
		verdict solve.Verdict
	}{
		"the only key":  {prize + "reveal key\nitem key Hall USE hidden=yes unlock" + locked, solve.NeedsArcade},
		"the win":       {prize + "win\non score cabinet 900: lose\ndoor N-S Hall Vault", solve.NeedsArcade},
		"the only clue": {prize + "say It is 1871." + locked + " code=1871", solve.NeedsArcade},
		"a short cut":   {prize + "open Hall N\nitem key Hall USE unlock" + locked, solve.Solved},
		"no help":       {prize + "say Well done." + locked, solve.Impossible},
	} {
		report := check.House(t.Context(), solver, worldtest.Load(t, test.text+cabinetInHall))
		var lines, want []int
		for _, d := range report.Diagnostics {
			if strings.Contains(d.Message, "winning depends on scoring") {
				lines = append(lines, d.Line)
			}
		}
		if test.verdict == solve.NeedsArcade {
			want = []int{1}
		}
		if report.Verdict != test.verdict || !slices.Equal(lines, want) || (len(report.Unreachable) > 0) != (test.verdict == solve.Impossible) {
			t.Errorf("%s: got %+v", name, report)
		}
	}
}

func TestAHintLeadsToTheCabinetAndThenPastIt(t *testing.T) {
	g := worldtest.Start(t, "on score cabinet 500: unlock Hall N\ndoor N-S locked Hall Vault"+cabinetInHall)
	advice := solver.Advise(t.Context(), g, nil)
	if advice.Step.Command != world.ScoreReport(0, 500) {
		t.Fatalf("got %+v", advice)
	}
	g.Do(advice.Step.Command)
	advice = solver.Advise(t.Context(), g, nil)
	if advice.Verdict != solve.Solved || advice.Step.Command.Verb != world.Open {
		t.Errorf("got %+v", advice)
	}
}
