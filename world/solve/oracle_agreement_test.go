package solve_test

import (
	"context"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/solve"
	"latchkey/world/story"
	"latchkey/world/worldtest"
)

var firstSeed = flag.Uint64("from", 0, "the seed of the first small house")

const mostStates = 1200

// trial is a small house, with what the solver and the oracle each make of it.
type trial struct {
	text             string
	survey           solve.Survey
	oracle, timeless *oracle
}

var creatureLine = regexp.MustCompile(`(?m)^creature .*$`)

// newTrial has the oracle play without creatures, and a second time without any deadline.
func newTrial(t *testing.T, seed uint64) (tr trial, isSmall bool) {
	t.Helper()
	tr.text = worldtest.SmallHouse(seed)
	calm, err := load.Read("test", "test.house", strings.NewReader(creatureLine.ReplaceAllString(tr.text, "")))
	if err != nil || house.Count(calm.Diagnostics, house.Error) > 0 {
		return tr, false
	}
	if tr.oracle = consult(calm, mostStates); tr.oracle == nil {
		return tr, false
	}
	tr.timeless = tr.oracle
	if deadlines := calm.Story.Deadlines(); len(deadlines) > 0 {
		calm.Story = calm.Story.Without(func(r *story.Rule, _ story.Write) bool { return slices.Contains(deadlines, r.ID) })
		tr.timeless = consult(calm, mostStates)
	}
	tr.survey = solver.Survey(t.Context(), worldtest.Start(t, tr.text))
	return tr, tr.timeless != nil
}

func (tr trial) hasGivenUp() bool {
	return tr.survey.Verdict == solve.GaveUp || tr.survey.Verdict.Winnable() && tr.survey.Fairness == solve.FairnessUnknown
}

// falsehood returns something that a survey says and the oracle denies, or nothing.
func (tr trial) falsehood(s solve.Survey) string {
	switch {
	case s.Verdict != solve.GaveUp && s.Verdict.Winnable() != tr.oracle.winnable[0]:
		return fmt.Sprintf("it is called %s", s.Verdict)
	case s.Reason == solve.Mistyped:
		return "its way does not win when typed"
	}
	for _, room := range s.Unreachable {
		if tr.oracle.seen[room] {
			return fmt.Sprintf("room %d is called unreachable", room)
		}
	}
	for _, rule := range s.NeverRun {
		if tr.oracle.spoken[rule.Source.Line] {
			return fmt.Sprintf("line %d is said never to run", rule.Source.Line)
		}
	}
	for _, d := range s.DeadEnds {
		last, known := tr.timeless.follow(d.Commands)
		if !known || !tr.timeless.winnable[last.from] || tr.timeless.winnable[last.to] || !slices.Contains(last.suspects, d.Source.Line) {
			return fmt.Sprintf("%q is called a dead end at line %d", d.Commands, d.Source.Line)
		}
	}
	if s.Fairness == solve.NoDeadEnds {
		return tr.missedDeadEnd(s)
	}
	return ""
}

// missedDeadEnd returns one that the oracle finds at no line that a survey reports, or nothing.
func (tr trial) missedDeadEnd(s solve.Survey) string {
	isReported := func(line int) bool {
		return slices.ContainsFunc(s.DeadEnds, func(d solve.DeadEnd) bool { return d.Source.Line == line })
	}
	for _, e := range tr.timeless.deadEnds() {
		if !slices.ContainsFunc(e.suspects, isReported) {
			return fmt.Sprintf("%q is a dead end at one of lines %d, but it found %v", append(tr.timeless.wayTo(e.from), e.line), e.suspects, s.DeadEnds)
		}
	}
	return ""
}

// disagreement is empty if there is none. With the usual budget the solver must find every dead end.
// With one that runs out part of the way, it may say less, but nothing false.
func (tr trial) disagreement(ctx context.Context, g *world.Game, seed uint64) string {
	if why := tr.falsehood(tr.survey); why != "" {
		return why
	}
	if why := tr.missedDeadEnd(tr.survey); why != "" && tr.survey.Fairness == solve.HasDeadEnds {
		return why
	}
	starved := solver
	for starved.Budget = 100 + int(seed%100); starved.Budget < 200_000; starved.Budget *= 3 {
		if why := tr.falsehood(starved.Survey(ctx, g)); why != "" {
			return fmt.Sprintf("with a budget of %d, %s", starved.Budget, why)
		}
	}
	return ""
}

func TestVerdictsAndDeadEndsAgreeWithAnOracleThatOnlyTypes(t *testing.T) {
	t.Parallel()
	counts, seed := map[string]int{}, *firstSeed
	for range worldtest.Seeds(200) {
		tr, isSmall := newTrial(t, seed)
		for ; !isSmall; tr, isSmall = newTrial(t, seed) {
			counts["passed over"]++
			seed++
		}
		counts["houses"]++
		counts[string(tr.survey.Verdict)]++
		counts[string(tr.survey.Fairness)]++
		if tr.hasGivenUp() {
			counts["undecided"]++
			t.Logf("seed %d is undecided, for reason %d", seed, tr.survey.Reason)
		}
		g := worldtest.Start(t, tr.text)
		if tr.survey.Verdict == solve.Solved && !winsWhenTyped(g, tr.survey.Lines) {
			t.Errorf("seed %d: %q does not win\n%s", seed, tr.survey.Lines, tr.text)
		}
		if why := tr.disagreement(t.Context(), g, seed); why != "" {
			t.Errorf("seed %d: %s\n%s", seed, why, tr.text)
		}
		seed++
	}
	t.Log(counts)
	houses := counts["houses"]
	if counts["undecided"] > houses/50 || min(counts["impossible"], counts["dead ends"], counts["no dead ends"]) < houses/20 {
		t.Error("want at most 2% undecided, and many of each answer")
	}
}

func winsWhenTyped(g *world.Game, lines []string) bool {
	g = g.Clone()
	for _, line := range lines {
		typeLine(g, line)
	}
	return hasWon(g)
}
