// Package check turns what the solver finds out about a house into messages for its author.
package check

import (
	"context"
	"fmt"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
	"latchkey/world/solve"
	"latchkey/world/story"
)

// Report is what an author should know of a house.
type Report struct {
	solve.Survey
	Findings    []house.Diagnostic // the solver's, by line
	Diagnostics []house.Diagnostic // those and the reader's
}

// House solves a house from its start, and explains whatever stands in the way.
func House(ctx context.Context, solver solve.Solver, loaded *load.House) Report {
	game := world.New(loaded)
	survey := solver.Survey(ctx, game)
	c := checker{house: loaded.Plan.House, story: loaded.Story, said: map[house.Diagnostic]bool{}}
	c.warnOfWords(game)
	c.warnOfCodes(survey)
	c.warnOfUnusedLocks()
	c.warnOfScores(survey.Commands)
	c.warnOfDeadEnds(survey.DeadEnds)
	if survey.Verdict == solve.Impossible {
		c.explain(survey)
	} else {
		c.warnOfIdleRules(survey.NeverRun, loaded.Diagnostics)
	}
	return Report{survey, house.ByLine(c.diagnostics), house.ByLine(slices.Concat(loaded.Diagnostics, c.diagnostics))}
}

type checker struct {
	house       *house.House
	story       *story.Story
	diagnostics []house.Diagnostic
	said        map[house.Diagnostic]bool
}

func (c *checker) warn(at syntax.Span, format string, names ...house.Name) {
	c.report(house.WarningAt(at, quoting(format, names)))
}

func (c *checker) report(d *house.Diagnostic) {
	if !c.said[*d] {
		c.said[*d] = true
		c.diagnostics = append(c.diagnostics, *d)
	}
}

func quoting(format string, names []house.Name) string {
	args := make([]any, len(names))
	for i, name := range names {
		args[i] = `"` + string(name) + `"`
	}
	return fmt.Sprintf(format, args...)
}

func (c *checker) lockOf(thing story.Thing) (lock house.Lock, source syntax.Span) {
	if thing.Item == house.NoItem {
		return c.house.Doors[thing.Door].Lock, c.house.Doors[thing.Door].Source
	}
	return c.house.Items[thing.Item].Lock, c.house.Items[thing.Item].Source
}

func nounFor(lockable story.Thing) string {
	if lockable.Item == house.NoItem {
		return "door"
	}
	return "container"
}
