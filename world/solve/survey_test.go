package solve_test

import (
	"strconv"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

// Progress is reported by the work done, and so counts it alike on every machine.
func TestALongStoryIsRoamedWithAPartOfTheBudget(t *testing.T) {
	const mostReports = 40 // all of roaming's budget makes 150
	for _, name := range []string{"manor", "siege"} {
		h, _ := houses.Named(name)
		counting, reports := solver, map[solve.Stage]int{}
		counting.Progress = func(stage solve.Stage) { reports[stage]++ }
		survey := counting.Survey(t.Context(), worldtest.Start(t, h.Text()))
		if survey.Fairness != solve.NoDeadEnds || len(survey.NeverRun) > 0 || reports[solve.Roaming] > mostReports {
			t.Errorf("the %s has %s and %d idle rules, after %d reports", name, survey.Fairness, len(survey.NeverRun), reports[solve.Roaming])
		}
	}
}

func TestARuleThatNeverRunsIsFoundAmongManyThatDo(t *testing.T) {
	text := `item lever Hall STATIONARY
item bell Hall STATIONARY
on ring bell if up and down: say Never.
on lift lever: set up; clear down
on lower lever: set down; clear up
door N-S closed Hall Vault
goal reach Vault
`
	for i := range 20 {
		text += strings.ReplaceAll("item tapN Hall STATIONARY\non twist tapN if wetN: clear wetN\non twist tapN: set wetN\n", "N", strconv.Itoa(i))
	}
	survey := solver.Survey(t.Context(), worldtest.Start(t, text+twoRooms))
	if len(survey.NeverRun) != 1 || survey.NeverRun[0].Source.Line != 3 {
		t.Errorf("%d rules are said never to run, want that of line 3", len(survey.NeverRun))
	}
}
