package house

import (
	"cmp"
	"fmt"
	"slices"
)

// Severity says what became of a line.
type Severity string

// A Warning is a line read by a guess. An Error is a line left out.
const (
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Diagnostic says what is wrong with a line and how to mend it.
type Diagnostic struct {
	Line     int      `json:"line"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
}

// In formats the diagnostic as FILE:LINE: severity: message.
func (d Diagnostic) In(file string) string {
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

// report collects the diagnostics of one reading.
type report struct {
	diagnostics      []Diagnostic
	warnings, errors int
}

func (r *report) warn(line int, message string) {
	r.warnings++
	r.list(Diagnostic{line, Warning, message}, r.warnings)
}

func (r *report) leaveOut(line int, message string) {
	r.errors++
	r.list(Diagnostic{line, Error, message}, r.errors)
}

func (r *report) list(d Diagnostic, nth int) {
	if nth == mostListed+1 {
		d.Message = "there are over a million " + string(d.Severity) + "s, and the rest are not listed; mend these first"
	}
	if nth <= mostListed+1 {
		r.diagnostics = append(r.diagnostics, d)
	}
}

// quote marks off the author's own words in a message, and keeps them short.
func quote[T ~string](words T) string {
	const longest = 60
	count := 0
	for i := range words {
		if count++; count > longest {
			return `"` + string(words[:i]) + `…"`
		}
	}
	return `"` + string(words) + `"`
}
