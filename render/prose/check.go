package prose

import (
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/solve"
	"latchkey/world/story"
)

// Verdict says what the solver made of a house, as part of a sentence.
func Verdict(loaded *load.House, verdict solve.Verdict) string {
	if len(loaded.Plan.House.Creatures) > 0 {
		return plainVerdict(loaded.Story, verdict) + " (this leaves its creatures out)"
	}
	return plainVerdict(loaded.Story, verdict)
}

func plainVerdict(s *story.Story, verdict solve.Verdict) string {
	switch {
	case verdict == solve.GaveUp:
		return "the solver gave up without a verdict"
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
