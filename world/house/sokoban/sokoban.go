// Package sokoban reads ordinary Sokoban collections, as text (XSB or SOK) or as
// XML (SLC), and writes each level as a house of one block room.
package sokoban

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Collection is a file of levels. Its title and author may be empty.
type Collection struct {
	Title, Author string
	Levels        []Level
}

// Level is one level of a collection.
type Level struct {
	Title, Author string
	Warnings      []string // what had to be guessed
	Fault         error    // why it cannot be played, if it cannot

	rows []string
}

// House returns the text of the level's house file.
func (l Level) House() string {
	credit := ""
	if l.Author != "" {
		credit = "author: " + l.Author + "\n"
	}
	return "title: " + l.Title + "\n" + credit + aboveGrid + strings.Join(l.rows, "\n") + belowGrid
}

const aboveGrid, belowGrid = "room Warehouse style=storage\ntiles Warehouse\n", "\nend\nstart Warehouse\n"

// GridOf returns the grid of a text that House wrote, without the spaces that end its rows.
func GridOf(text string) (grid string, isLevel bool) {
	for _, credit := range [...]string{"title:", "author:"} {
		if strings.HasPrefix(text, credit) {
			_, text, _ = strings.Cut(text, "\n")
		}
	}
	grid, begins := strings.CutPrefix(text, aboveGrid)
	grid, ends := strings.CutSuffix(grid, belowGrid)
	if !begins || !ends {
		return "", false
	}
	rows := strings.Split(grid, "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n"), true
}

// HasExtension reports whether a file has a name that only collections have.
func HasExtension(file string) bool {
	return slices.Contains([]string{".xsb", ".sok", ".slc"}, strings.ToLower(path.Ext(file)))
}

// IsCollection reports whether a file is one, by its text. The name counts only where that has neither level nor house.
func IsCollection(file, text string) bool {
	if isSLC(text) {
		return true
	}
	found, _ := scan(text) // Read will tell of a limit
	hasLevel := slices.ContainsFunc(found.levels, func(l Level) bool { return l.has(boxes) })
	return (hasLevel || HasExtension(file)) && !isHouse(text, len(found.levels))
}

// isHouse is not misled by a level that is called "Room 1", nor by a map in a house's comments:
// its statements must outnumber the other lines, and a title for each grid.
func isHouse(text string, grids int) bool {
	has, lead := map[syntax.Keyword]bool{}, -grids
	for _, statement := range syntax.Parse(text).Statements {
		if keyword := statement.Keyword(); keyword.Known() {
			has[keyword] = true
			lead++
		} else {
			lead--
		}
	}
	return has[syntax.Room] && (has[syntax.Tiles] || lead > 0 && (has[syntax.Start] || has[syntax.Door] || has[syntax.Item]))
}

// Read reads a collection. A level with no title is given the name and its number.
func Read(name, text string) (Collection, error) {
	read := readText
	if isSLC(text) {
		read = readSLC
	}
	c, err := read(text)
	if err != nil {
		return Collection{}, err
	}
	if len(c.Levels) == 0 {
		return Collection{}, errors.New("it has no Sokoban level")
	}
	c.Title, c.Author = tidy(c.Title), tidy(c.Author)
	for i := range c.Levels {
		level := &c.Levels[i]
		level.Title = cmp.Or(tidy(withoutNumber(level.Title, i+1)), fmt.Sprint(name, " ", i+1))
		level.Author = cmp.Or(tidy(level.Author), c.Author)
		if level.Fault == nil && level.isOpen() {
			level.Warnings = append(level.Warnings, "this level's walls do not close, so it has been given more; if it is cut short, look for an empty line among its rows")
		}
	}
	return c, nil
}

// tidy makes a title or a name one short line.
func tidy(words string) string {
	const longest = 200
	return fmt.Sprintf("%.*s", longest, strings.Join(strings.Fields(plaintext.Printable(words)), " "))
}
