package house

import (
	"cmp"
	"fmt"
	"slices"

	"latchkey/world/house/syntax"
)

// Severity says what became of a line.
type Severity string

// A Warning is a line read by a guess. An Error is a line left out.
const (
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Diagnostic says what is wrong with some words, and how to mend them.
type Diagnostic struct {
	syntax.Span
	Severity Severity    `json:"severity"`
	Message  string      `json:"message"`
	Mend     syntax.Edit `json:"-"` // what the message advises, where that is one edit
}

// WarningAt returns a warning.
func WarningAt(at syntax.Span, message string) *Diagnostic {
	return &Diagnostic{Span: at, Severity: Warning, Message: message}
}

// ErrorAt returns an error.
func ErrorAt(at syntax.Span, message string) *Diagnostic {
	return &Diagnostic{Span: at, Severity: Error, Message: message}
}

// mendedBy gives a diagnostic its mend, and returns it.
func (d *Diagnostic) mendedBy(edit syntax.Edit) *Diagnostic {
	d.Mend = edit
	return d
}

// Suggesting is mendedBy for other words in the place of those at fault.
func (d *Diagnostic) Suggesting(words string) *Diagnostic {
	return d.mendedBy(syntax.Replace(d.Span, words))
}

// In formats the diagnostic as FILE:LINE: severity: message.
func (d *Diagnostic) In(file string) string {
	return fmt.Sprintf("%s:%d: %s: %s", file, d.Line, d.Severity, d.Message)
}

// ByLine sorts diagnostics in place, and returns them.
func ByLine(diagnostics []Diagnostic) []Diagnostic {
	slices.SortStableFunc(diagnostics, func(a, b Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
	return diagnostics
}

// Count returns how many of the diagnostics have a severity.
func Count(diagnostics []Diagnostic, severity Severity) int {
	n := 0
	for _, d := range diagnostics {
		if d.Severity == severity {
			n++
		}
	}
	return n
}

// mostListed bounds the diagnostics of each severity. A file within the limits
// can have sixteen million mistakes, whose messages would fill gigabytes.
const mostListed = 1_000_000

// Report adds a diagnostic.
func (r *Resolver) Report(d *Diagnostic) {
	r.counts[d.Severity]++
	nth := r.counts[d.Severity]
	if nth == mostListed+1 {
		d = &Diagnostic{Span: d.Span, Severity: d.Severity, Message: "there are over a million " + string(d.Severity) + "s, and the rest are not listed; mend these first"}
	}
	if nth <= mostListed+1 {
		r.Diagnostics = append(r.Diagnostics, *d)
	}
}

func (r *Resolver) warn(at syntax.Span, message string) { r.Report(WarningAt(at, message)) }

func (r *Resolver) leaveOut(at syntax.Span, message string) { r.Report(ErrorAt(at, message)) }

func (r *Resolver) refuse(at syntax.Span, what, limit string) {
	r.Refusal = syntax.PastLimit(at.Line, what, limit)
}
