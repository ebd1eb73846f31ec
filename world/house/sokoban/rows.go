package sokoban

import (
	"image"
	"slices"
	"strings"

	"latchkey/world/blocks"
	"latchkey/world/house/syntax"
)

// The letters of a grid: as they may be written, and as a house has them.
const (
	tiles      = "#@+$*.-_pPbB "
	digits     = "0123456789"
	rowLetters = tiles + digits + "()|"

	players = "@+"
	boxes   = "$*"
)

var houseLetters = strings.NewReplacer("p", "@", "P", "+", "b", "$", "B", "*", "-", " ", "_", " ")

// rowsOf reads a line of a grid. It may be run-length encoded, as in 4#|#@$.#|2(#-).
func rowsOf(line string) (rows []string, isGrid bool) {
	if strings.TrimSpace(line) == "" || strings.Trim(line, rowLetters) != "" {
		return nil, false
	}
	const longestRun = 1025 // past the limit of a grid, which then says so
	const longestLine = syntax.MaxFileBytes / 512
	type group struct{ start, count int }
	var open []group
	var row []byte
	repeat := func(g group) {
		part := row[g.start:]
		for n := 1; n < g.count && len(part) > 0 && len(row) < longestLine; n++ {
			row = append(row, part...)
		}
	}
	count := 0
	for _, letter := range []byte(houseLetters.Replace(strings.TrimRight(line, " "))) {
		switch {
		case '0' <= letter && letter <= '9':
			count = min(count*10+int(letter-'0'), longestRun)
			continue
		case letter == '(':
			open = append(open, group{len(row), count})
		case letter != ')':
			row = append(row, letter)
			repeat(group{len(row) - 1, count})
		case len(open) == 0 || count > 0:
			return nil, false
		default:
			repeat(open[len(open)-1])
			open = open[:len(open)-1]
		}
		count = 0
	}
	if count > 0 || len(open) > 0 {
		return nil, false
	}
	return strings.Split(strings.TrimSuffix(string(row), "|"), "|"), true
}

func (l Level) has(letters string) bool {
	return slices.ContainsFunc(l.rows, func(row string) bool { return strings.ContainsAny(row, letters) })
}

// isOpen reports whether the player could walk off the grid. Some levels are walled with boxes on goals.
func (l Level) isOpen() bool {
	var waiting []image.Point
	seen := make([][]bool, len(l.rows))
	for y, row := range l.rows {
		seen[y] = make([]bool, len(row))
		if x := strings.IndexAny(row, players); x >= 0 {
			waiting = append(waiting, image.Pt(x, y))
		}
	}
	for len(waiting) > 0 {
		p := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if p.Y < 0 || p.Y >= len(l.rows) || p.X < 0 || p.X >= len(l.rows[p.Y]) {
			return true
		}
		if letter := l.rows[p.Y][p.X]; seen[p.Y][p.X] || letter == '#' || letter == '*' {
			continue
		}
		seen[p.Y][p.X] = true
		for _, step := range blocks.Steps() {
			waiting = append(waiting, p.Add(step))
		}
	}
	return false
}
