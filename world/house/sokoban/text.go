package sokoban

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// readText reads a collection in the XSB or SOK form.
func readText(text string) (Collection, error) {
	if _, err := syntax.Clean(text); err != nil {
		return Collection{}, err
	}
	found, err := scan(text)
	if err != nil || len(found.levels) == 0 {
		return Collection{}, err
	}
	return credited(found.levels, found.notes), nil
}

// line is a line of a collection that may be part of a grid.
type line struct {
	number int
	text   string
	rows   []string // nil if a letter in it is no tile
	hasTab bool
}

// isEdge reports whether a grid can begin or end with the line, which "1.", "B" and "----" cannot.
func (l line) isEdge() bool {
	drawn := strings.Join(l.rows, "")
	return strings.Contains(drawn, "#") || strings.Contains(l.text, "*") && strings.Trim(drawn, "* ") == ""
}

// scanner parts a text into levels and the notes round them.
type scanner struct {
	levels []Level
	notes  []notes // before each level, and after the last

	run      []line   // the lines in hand that may be a grid
	warnings []string // for the next level
}

func scan(text string) (*scanner, error) {
	s := &scanner{notes: []notes{nil}}
	number, size := 0, 0
	for raw := range syntax.Lines(text) {
		number++
		l := line{number: number, text: plaintext.Printable(raw), hasTab: strings.Contains(strings.TrimRight(raw, " \t"), "\t")}
		drawn, _, _ := strings.Cut(l.text, ";")
		rows, isGrid := rowsOf(drawn)
		if !isGrid && !isWalled(drawn) {
			s.endRun()
			s.note(l)
			continue
		}
		l.rows = rows
		s.run = append(s.run, l)
		for _, row := range rows {
			size += len(row) + 1
		}
		if size > syntax.MaxFileBytes {
			return s, syntax.PastLimit(number, "the file, with its runs written out,", "32 MiB")
		}
	}
	s.endRun()
	if len(s.levels) > 0 {
		last := &s.levels[len(s.levels)-1]
		last.Warnings = append(last.Warnings, s.warnings...)
	}
	return s, nil
}

func isWalled(text string) bool {
	text = strings.Trim(text, " -_")
	return strings.HasPrefix(text, "#") && strings.HasSuffix(text, "#")
}

func (s *scanner) note(lines ...line) {
	last := &s.notes[len(s.notes)-1]
	for _, l := range lines {
		*last = append(*last, strings.TrimSpace(l.text))
	}
}

// endRun makes a level of the lines in hand, if they have a player. A rule of # signs in a heading has none.
func (s *scanner) endRun() {
	run := s.run
	s.run = nil
	first, end := slices.IndexFunc(run, line.isEdge), len(run)
	if first < 0 {
		s.note(run...)
		return
	}
	for !run[end-1].isEdge() {
		end--
	}
	level := levelOf(run[first:end])
	if !level.has(players) {
		if level.has("$") {
			s.warnings = append(s.warnings, fmt.Sprintf("the grid on line %d of the collection has no player, and is left out; give it an @", run[first].number))
		}
		s.note(run...)
		return
	}
	level.Warnings = append(level.Warnings, s.warnings...)
	s.warnings = nil
	s.note(run[:first]...)
	s.levels = append(s.levels, level)
	s.notes = append(s.notes, nil)
	s.note(run[end:]...)
}

func levelOf(lines []line) (level Level) {
	for _, l := range lines {
		level.rows = append(level.rows, l.rows...)
		if l.rows == nil {
			level.rows = append(level.rows, l.text)
			level.Fault = cmp.Or(level.Fault, notARow(l.number, l.text))
		}
	}
	if at := slices.IndexFunc(lines, func(l line) bool { return l.hasTab }); at >= 0 {
		level.Warnings = []string{fmt.Sprintf("line %d of the collection has a tab, which is read as one tile; use spaces", lines[at].number)}
	}
	return level
}

func notARow(number int, text string) error {
	return &syntax.Refusal{Line: number, Reason: plaintext.Quote(strings.TrimSpace(text)) + " is not a row of a Sokoban level; the tiles are # @ + $ * . and a space"}
}
