package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"latchkey/render/prose"
	"latchkey/world/house"
	"latchkey/world/plaintext"
	"latchkey/world/solve"
)

// Headings names the columns of the table.
func Headings() []string {
	return []string{"File", "Title", "Author", "Rooms", "Doors", "Items", "Errors", "Warnings", "Verdict", "Fairness", "Solution length", "Exercise", "First mistake"}
}

// Cells returns a line of printable text for each of the Headings.
func (r Row) Cells() []string {
	counts := make([]string, 3)
	if r.House != nil {
		counts = []string{strconv.Itoa(r.Rooms), strconv.Itoa(r.Doors), strconv.Itoa(r.Items)}
	}
	length := ""
	if r.SolutionLength != nil {
		length = strconv.Itoa(*r.SolutionLength)
	}
	cells := slices.Concat([]string{r.File, r.Title, r.Author}, counts,
		[]string{strconv.Itoa(r.Errors), strconv.Itoa(r.Warnings), r.verdict() + r.caveat(), string(r.Fairness), length, r.exercise(), r.firstMistake()})
	for i, cell := range cells {
		cells[i] = plaintext.Printable(cell)
	}
	return cells
}

func (r Row) cannotBeWon() bool { return r.Verdict == solve.Impossible && !r.House.Story.OpenEnded() }

func (r Row) verdict() string {
	switch {
	case r.Series != nil:
		return "a collection of " + prose.Count(len(r.Series.Levels), "level")
	case r.House == nil:
		return "cannot be played"
	case r.cannotBeWon():
		return "cannot be won"
	case r.Verdict == solve.Impossible:
		return "no goal, and some rooms can never be seen"
	case r.Verdict != solve.Solved:
		return string(r.Verdict)
	case r.House.Story.OpenEnded():
		return "no goal"
	}
	return "can be won"
}

// caveat follows a verdict that is on less of a story than its author wrote.
func (r Row) caveat() string {
	if r.House == nil || !r.House.Story.Incomplete {
		return ""
	}
	return " (but a goal or a rule has an error, and was left out)"
}

func (r Row) exercise() string {
	switch {
	case r.House == nil:
		return ""
	case len(r.ExerciseNeeds) == 0:
		return "met"
	}
	return "needs " + strings.Join(r.ExerciseNeeds, "; ")
}

// firstMistake is the first error, or else the first warning.
func (r Row) firstMistake() string {
	if len(r.Diagnostics) == 0 {
		return ""
	}
	isError := func(d house.Diagnostic) bool { return d.Severity == house.Error }
	first := r.Diagnostics[max(slices.IndexFunc(r.Diagnostics, isError), 0)]
	return fmt.Sprintf("line %d: %s", first.Line, first.Message)
}

// Summary counts the rows, as in "30 files checked, 4 with errors, 2 cannot be won".
func Summary(rows []Row) string {
	faulty, impossible := 0, 0
	for _, row := range rows {
		faulty += min(row.Errors, 1)
		if row.cannotBeWon() {
			impossible++
		}
	}
	summary := fmt.Sprintf("%s checked, %d with errors", prose.Count(len(rows), "file"), faulty)
	if impossible > 0 {
		summary += fmt.Sprintf(", %d cannot be won", impossible)
	}
	return summary
}

// formulaStart matches where a spreadsheet would begin a formula. In many countries it starts a new cell at a semicolon.
var formulaStart = regexp.MustCompile(`(^|;)([ "]*[-=+@＝＋－＠])`)

// WriteCSV writes the table for a spreadsheet, in which every cell stays text or a number.
func WriteCSV(out io.Writer, rows []Row) error {
	const byteOrderMark = "\ufeff" // without which Excel does not read UTF-8
	records := [][]string{Headings()}
	for _, row := range rows {
		cells := row.Cells()
		for i, cell := range cells {
			cells[i] = formulaStart.ReplaceAllString(cell, "$1'$2")
		}
		records = append(records, cells)
	}
	if _, err := io.WriteString(out, byteOrderMark); err != nil {
		return err
	}
	table := csv.NewWriter(out)
	table.UseCRLF = true
	return table.WriteAll(records)
}
