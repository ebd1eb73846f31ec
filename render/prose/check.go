package prose

import (
	"fmt"
	"strings"

	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/solve"
	"latchkey/world/story"
)

// Findings says all that the solver made of a house, as part of a sentence.
func Findings(loaded *load.House, survey solve.Survey) string {
	parts := []string{Verdict(loaded.Story, survey.Result)}
	if survey.Verdict.Winnable() || survey.Fairness != solve.FairnessUnknown {
		parts = append(parts, fairness(loaded, survey))
	}
	if deadline := survey.Deadline; deadline.Rule != nil && survey.Verdict.Winnable() {
		parts = append(parts, fmt.Sprintf("its solution has %s to spare before line %d", Count(deadline.Spare, "turn"), deadline.Rule.Source.Line))
	}
	return strings.Join(parts, "; ")
}

func fairness(loaded *load.House, survey solve.Survey) string {
	if survey.Fairness == solve.HasDeadEnds {
		return Count(len(survey.DeadEnds), "line") + " can lead into a dead end"
	}
	if survey.Fairness == solve.FairnessUnknown {
		return "it is not known whether it has dead ends"
	}
	if leftOut := LeftOut(loaded); len(leftOut) > 0 {
		return "it has no dead ends, leaving out " + strings.Join(leftOut, " and ")
	}
	return "it has no dead ends"
}

// LeftOut names what a house has that the search for dead ends does not reckon with.
func LeftOut(loaded *load.House) (names []string) {
	if len(loaded.Plan.House.Creatures) > 0 {
		names = append(names, "creatures")
	}
	if loaded.Plan.House.HasTiles() {
		names = append(names, "jammed blocks")
	}
	if len(loaded.Story.Deadlines()) > 0 {
		names = append(names, "the deadline")
	}
	return names
}

// WhyItGaveUp is part of a sentence. It is empty if the solver did not.
func WhyItGaveUp(reason solve.Reason) string {
	return [...]string{
		solve.NoReason:    "",
		solve.OutOfWork:   "there was too much to try",
		solve.OutOfMemory: "there was too much to remember",
		solve.HardBlocks:  "a block room was too hard for it",
		solve.NeverEnds:   "an endless run is never won",
		solve.Creatures:   "it found no way past the creatures",
		solve.Untried:     "it found no way, and the story has a counter or a rule for waiting that it cannot fully try",
		solve.Mistyped:    "the way that it found did not win when it was typed",
	}[reason]
}

// Verdict says whether a house can be won, as part of a sentence.
func Verdict(s *story.Story, result solve.Result) string {
	switch verdict := result.Verdict; {
	case verdict == solve.GaveUp:
		return "the solver gave up without a verdict, since " + WhyItGaveUp(result.Reason)
	case verdict == solve.NeedsArcade:
		return "it can be finished only with a score on an arcade cabinet, which needs the window"
	case verdict == solve.Solved && s.OpenEnded():
		return "it has no goal, and every room that doors join to the start can be seen"
	case verdict == solve.Solved:
		return "it can be won"
	case s.OpenEnded():
		return "it has no goal, and some rooms can never be seen"
	}
	return "it cannot be won"
}

// Diagnostics lists a file's warnings and errors for the console, or the first of very many.
func Diagnostics(file string, diagnostics []house.Diagnostic) (lines []Line) {
	const most = 100
	for _, d := range diagnostics[:min(len(diagnostics), most)] {
		tone := Aside
		if d.Severity == house.Error {
			tone = Refusal
		}
		lines = append(lines, Say(tone, d.In(file)))
	}
	if len(diagnostics) > most {
		lines = append(lines, Say(Aside, "There are "+Count(len(diagnostics)-most, "more message")+"; latchkey check lists them all."))
	}
	return lines
}
