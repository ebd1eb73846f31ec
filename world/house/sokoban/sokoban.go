// Package sokoban reads ordinary Sokoban collections, in the XSB or SOK form,
// and writes each level as a house of one block room.
package sokoban

import (
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"latchkey/world/house/syntax"
)

// Level is one level of a collection.
type Level struct {
	Title string
	House string // the text of its house file
}

// IsCollection reports whether a file is a collection, by its name.
func IsCollection(file string) bool {
	extension := strings.ToLower(path.Ext(file))
	return extension == ".xsb" || extension == ".sok"
}

// Read returns a collection's levels, titled after its name and their numbers.
func Read(name string, file io.Reader) ([]Level, error) {
	text, _, err := syntax.Decode(file) // a grid reads the same in any encoding
	if err != nil {
		return nil, err
	}
	text, err = syntax.Clean(text)
	if err != nil {
		return nil, err
	}
	var levels []Level
	var rows []string
	for line := range strings.SplitSeq(text+"\n", "\n") {
		if more, isGrid := gridRows(line); isGrid {
			rows = append(rows, more...)
			continue
		}
		// A rule of # signs in a heading is not a level: a level has a player.
		if grid := strings.Join(rows, "\n"); strings.ContainsAny(grid, "@+") {
			title := fmt.Sprintf("%s %d", name, len(levels)+1)
			levels = append(levels, Level{title, "title: " + title + "\nroom Warehouse style=storage\ntiles Warehouse\n" + grid + "\nend\nstart Warehouse\n"})
		}
		rows = nil
	}
	if len(levels) == 0 {
		return nil, errors.New("it has no Sokoban level")
	}
	return levels, nil
}

var letters = strings.NewReplacer("p", "@", "P", "+", "b", "$", "B", "*", "-", " ", "_", " ")

// gridRows reads a line of a grid. It may be run-length encoded, as in 4#|#@$.#.
func gridRows(line string) (rows []string, isGrid bool) {
	const longestRun = 1025 // past the limit of a grid, which then says so
	if !strings.Contains(line, "#") || strings.Trim(line, "#@+$*.-_pPbB|0123456789 ") != "" {
		return nil, false
	}
	var row strings.Builder
	digits := ""
	for _, letter := range letters.Replace(line) {
		if '0' <= letter && letter <= '9' {
			digits += string(letter)
			continue
		}
		count, _ := strconv.Atoi(digits) // none is once, and too many saturates
		row.WriteString(strings.Repeat(string(letter), min(max(count, 1), longestRun, max(syntax.MaxFileBytes/512-row.Len(), 1))))
		digits = ""
	}
	return strings.Split(strings.TrimSuffix(row.String(), "|"), "|"), true
}
