package session

import (
	"context"
	"io"
	"io/fs"
	"slices"

	"latchkey/render/prose"
	"latchkey/world/check"
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/solve"
)

// Revision is a new version of a house that is being written, with what its
// author should know.
type Revision struct {
	House       *load.House // nil if the text was refused
	Diagnostics []house.Diagnostic
	Summary     string   // empty while the solver is still at work
	Solution    []string // empty if there is none
	DeadEnds    []solve.DeadEnd
}

// Review reads, lays out and solves a house, which may name PNG files in a folder
// if that is not nil. It may take a while, and is safe on any goroutine.
func Review(ctx context.Context, folder fs.FS, id load.ID, file string, text io.Reader) Revision {
	loaded, err := load.ReadIn(folder, id, file, text)
	if err != nil {
		return Revision{Summary: err.Error()}
	}
	return ReviewHouse(ctx, loaded)
}

// ReviewHouse is Review for a house that has been laid out.
func ReviewHouse(ctx context.Context, loaded *load.House) Revision {
	report := check.House(ctx, Solver(), loaded)
	return Revision{House: loaded, Diagnostics: report.Diagnostics, Summary: prose.Findings(loaded, report.Survey), Solution: report.Lines, DeadEnds: report.DeadEnds}
}

// Judge returns what to tell whoever has opened a file: the verdict, and why if it cannot be won. The solver's
// warnings are left to check, since they would give codes and puzzles away.
func Judge(ctx context.Context, loaded *load.House) []prose.Line {
	report := check.House(ctx, Solver(), loaded)
	causes := slices.DeleteFunc(report.Findings, func(d house.Diagnostic) bool { return d.Severity != house.Error })
	return append(prose.Diagnostics(loaded.File, causes), verdictLine(prose.Findings(loaded, report.Survey)))
}

func verdictLine(summary string) prose.Line { return prose.Say(prose.Aside, "Verdict: "+summary+".") }
