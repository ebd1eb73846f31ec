package solve_test

import (
	"fmt"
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

// cluttered returns lines that give a house very many states: each of twenty gems is needed, and a spell can part the player from them.
func cluttered() string {
	text := "door N-S Hall Vault\non jump in Vault: move player Hall\ngoal reach Vault\n"
	for i := range 20 {
		text += fmt.Sprintf("item gem%d Hall MOVE\ngoal hold gem%[1]d\n", i)
	}
	return text
}

func TestADeadEndFarFromTheWayToWinIsFoundAmongVeryManyStates(t *testing.T) {
	text := `on pull lever: lock Hall E
item lever Cell4 STATIONARY
door E-W Hall Cell0 key=none
room Cell0
`
	for i := range 4 {
		text += fmt.Sprintf("room Cell%[2]d\nitem key%[1]d Cell%[1]d MOVE\ndoor E-W locked Cell%[1]d Cell%[2]d key=key%[1]d\n", i, i+1)
	}
	g := worldtest.Start(t, text+cluttered()+twoRooms)
	survey := solve.Solver{Budget: solve.DefaultBudget / 20, Retype: solver.Retype}.Survey(t.Context(), g)
	if len(survey.DeadEnds) != 1 || survey.DeadEnds[0].Source.Line != 1 {
		t.Fatalf("it has %s: %v", survey.Fairness, survey.DeadEnds)
	}
	enter(g, strings.Join(survey.DeadEnds[0].Commands, ". "))
	if verdict := solver.Solve(t.Context(), g).Verdict; verdict != solve.Impossible {
		t.Errorf("after %q the verdict is %s", survey.DeadEnds[0].Commands, verdict)
	}
}

func TestADeathTrapOnTheOnlyWayIsProvedImpossibleAmongVeryManyStates(t *testing.T) {
	text := `room Pit
door E-W locked Hall Pit key=none
door E-W Pit Vault
on sing: set armed; open Hall E
on enter Pit if armed: lose
goal reach Vault
`
	for i := range 30 {
		text += fmt.Sprintf("item tap%d Hall STATIONARY\non twist tap%[1]d if armed: add total 2; remove tap%[1]d\n", i)
	}
	text += "on enter Vault if total != 30: lose"
	if verdict := hasty.Solve(t.Context(), worldtest.Start(t, text+twoRooms)).Verdict; verdict != solve.Impossible {
		t.Errorf("the verdict is %s", verdict)
	}
}
