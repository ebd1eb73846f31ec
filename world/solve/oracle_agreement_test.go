package solve_test

import (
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

// disagreement is empty if there is none.
func (tr trial) disagreement() string {
	s := tr.survey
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
	if s.Fairness == solve.FairnessUnknown {
		return ""
	}
	return tr.disagreementOnDeadEnds()
}

func (tr trial) disagreementOnDeadEnds() string {
	o, reported := tr.timeless, map[int]bool{}
	for _, d := range tr.survey.DeadEnds {
		reported[d.Source.Line] = true
		last, known := o.follow(d.Commands)
		if !known || !o.winnable[last.from] || o.winnable[last.to] || !slices.Contains(last.suspects, d.Source.Line) {
			return fmt.Sprintf("%q is called a dead end at line %d", d.Commands, d.Source.Line)
		}
	}
	for _, e := range o.deadEnds() {
		if !slices.ContainsFunc(e.suspects, func(line int) bool { return reported[line] }) {
			return fmt.Sprintf("%q is a dead end at one of lines %d, but it found %v", append(o.wayTo(e.from), e.line), e.suspects, tr.survey.DeadEnds)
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
		if g := worldtest.Start(t, tr.text); tr.survey.Verdict == solve.Solved && !winsWhenTyped(g, tr.survey.Lines) {
			t.Errorf("seed %d: %q does not win\n%s", seed, tr.survey.Lines, tr.text)
		}
		if why := tr.disagreement(); why != "" {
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
