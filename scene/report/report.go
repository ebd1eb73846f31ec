// Package report is what check finds in many files, as a table with a row for
// each house. The command line and the page show the same one.
package report

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"latchkey/render/prose"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/session"
	"latchkey/world/check"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
	"latchkey/world/plaintext"
	"latchkey/world/solve"
)

// Row is what is known of one house. Its JSON is documented in docs/tools.md.
type Row struct {
	File           string               `json:"file"`
	Title          string               `json:"title"`
	Author         string               `json:"author"`
	Rooms          int                  `json:"rooms"`
	Doors          int                  `json:"doors"`
	Items          int                  `json:"items"`
	Errors         int                  `json:"errors"`
	Warnings       int                  `json:"warnings"`
	Diagnostics    []house.Diagnostic   `json:"diagnostics"`
	Unreachable    []house.Name         `json:"unreachable"`
	Verdict        solve.Verdict        `json:"verdict,omitempty"`
	Reason         string               `json:"reason,omitempty"`
	Fairness       solve.Fairness       `json:"fairness,omitempty"`
	DeadEnds       []DeadEnd            `json:"deadEnds"`
	LeftOut        []string             `json:"leftOut,omitempty"`
	TurnsToSpare   *int                 `json:"turnsToSpare,omitempty"`
	SolutionLength *int                 `json:"solutionLength,omitempty"`
	ExerciseNeeds  []string             `json:"exerciseNeeds,omitzero"`
	PlainPictures  []decor.PlainPicture `json:"plainPictures,omitzero"`

	House    *load.House     `json:"-"` // nil if the file was refused, or is a Series
	Series   *session.Series `json:"-"` // a Sokoban collection, whose levels have not been checked
	Findings string          `json:"-"` // all that the solver made of the House, as part of a sentence
}

// DeadEnd is a line that can make a house impossible to win, and the way into it.
type DeadEnd struct {
	Line     int      `json:"line"`
	Commands []string `json:"commands"`
}

// Check reads and solves a file, which may name PNG files in a folder if that is
// not nil. It may take a while, and is safe on any goroutine.
func Check(ctx context.Context, folder fs.FS, file string, content io.Reader) Row {
	switch read := incoming.ReadIn(folder, file, content); {
	case read.Err != nil:
		return Refused(file, errors.Unwrap(read.Err)) // the row names the file itself
	case read.House != nil:
		return Checker{}.Check(ctx, read.House)
	case read.Series != nil:
		row := newRow(file, nil)
		row.Title, row.Author, row.Series = read.Series.Title, read.Series.Author, read.Series
		return row
	}
	return Refused(file, errors.New("this is a saved game, not a house"))
}

// Refused returns the row of a file that could not be read as a house.
func Refused(file string, err error) Row {
	d := *house.ErrorAt(syntax.Span{Line: 1, Column: 1}, plaintext.Printable(err.Error()))
	if refusal, is := errors.AsType[*syntax.Refusal](err); is {
		d.Line, d.Message = max(refusal.Line, 1), refusal.Reason
	}
	return newRow(file, []house.Diagnostic{d})
}

func newRow(file string, diagnostics []house.Diagnostic) Row {
	return Row{
		File: plaintext.Printable(file), Errors: house.Count(diagnostics, house.Error), Warnings: house.Count(diagnostics, house.Warning),
		Diagnostics: append([]house.Diagnostic{}, diagnostics...), Unreachable: []house.Name{}, DeadEnds: []DeadEnd{},
	}
}

// Checker checks houses that have been read. Its zero value is ready.
type Checker struct {
	Exercise bool              // the classroom rules count as errors
	Pictures bool              // list what has a plain picture
	Progress func(solve.Stage) // if not nil, it is called many times a second
}

// Check solves a house.
func (c Checker) Check(ctx context.Context, loaded *load.House) Row {
	h, solver := loaded.Plan.House, session.Solver()
	solver.Progress = c.Progress
	solved, unmet := check.House(ctx, solver, loaded), h.CheckExercise()
	diagnostics := solved.Diagnostics
	if c.Exercise {
		diagnostics = house.ByLine(slices.Concat(diagnostics, unmet))
	}
	row := newRow(loaded.File, diagnostics)
	row.House, row.Title, row.Author = loaded, loaded.Title(), h.Author
	row.Rooms, row.Doors, row.Items = len(h.Rooms), len(h.Doors), len(h.Items)
	row.addSurvey(solved.Survey)
	row.ExerciseNeeds = []string{}
	for _, rule := range unmet {
		row.ExerciseNeeds = append(row.ExerciseNeeds, strings.TrimPrefix(rule.Message, "the exercise needs "))
	}
	if c.Pictures {
		row.PlainPictures = decor.Standard().PlainPictures(h)
	}
	return row
}

func (r *Row) addSurvey(survey solve.Survey) {
	r.Verdict, r.Reason = survey.Verdict, prose.WhyItGaveUp(survey.Reason)
	r.Fairness, r.LeftOut = survey.Fairness, prose.LeftOut(r.House)
	r.Findings = prose.Findings(r.House, survey) + r.caveat()
	for _, d := range survey.DeadEnds {
		r.DeadEnds = append(r.DeadEnds, DeadEnd{d.Source.Line, d.Commands})
	}
	for _, room := range survey.Unreachable {
		r.Unreachable = append(r.Unreachable, r.House.Plan.House.Rooms[room].Name)
	}
	if survey.Deadline.Rule != nil {
		r.TurnsToSpare = new(survey.Deadline.Spare)
	}
	if survey.Verdict == solve.Solved {
		r.SolutionLength = new(len(survey.Lines))
	}
}
