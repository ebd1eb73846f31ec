package prose

import (
	"latchkey/world/house"
	"latchkey/world/solve"
)

// Verdict says what the solver made of a house, as part of a sentence.
func Verdict(h *house.House, verdict solve.Verdict) string {
	if len(h.Creatures) > 0 {
		return plainVerdict(h, verdict) + " (this leaves its creatures out)"
	}
	return plainVerdict(h, verdict)
}

func plainVerdict(h *house.House, verdict solve.Verdict) string {
	switch {
	case verdict == solve.GaveUp:
		return "the solver gave up without a verdict"
	case verdict == solve.NeedsArcade:
		return "it can be finished only with a score on an arcade cabinet, which needs the window"
	case verdict == solve.Solved && h.Endless():
		return "it has no goal, and every room that doors join to the start can be seen"
	case verdict == solve.Solved:
		return "it can be won"
	case h.Endless():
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
