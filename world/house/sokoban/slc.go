package sokoban

import (
	"encoding/xml"
	"io"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

func isSLC(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "<") && strings.Contains(text, "<SokobanLevels")
}

type slcFile struct {
	Title      string `xml:"Title"`
	Collection struct {
		Author string     `xml:"Copyright,attr"`
		Levels []slcLevel `xml:"Level"`
	} `xml:"LevelCollection"`
}

type slcLevel struct {
	Title  string   `xml:"Id,attr"`
	Author string   `xml:"Copyright,attr"`
	Rows   []string `xml:"L"`
}

// readSLC reads a collection in XML.
func readSLC(text string) (Collection, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict = false // many are written by hand, with a bare & in a name
	// The text has been decoded already, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var file slcFile
	if decoder.Decode(&file) != nil {
		number, _ := decoder.InputPos()
		return Collection{}, &syntax.Refusal{Line: number, Reason: "this Sokoban collection is cut short or damaged; get a whole copy"}
	}
	c := Collection{Title: file.Title, Author: file.Collection.Author}
	for _, level := range file.Collection.Levels {
		c.Levels = append(c.Levels, level.read())
	}
	return c, nil
}

func (s slcLevel) read() Level {
	level := Level{Title: s.Title, Author: s.Author}
	for _, row := range s.Rows {
		row = plaintext.Printable(row)
		if strings.Trim(row, tiles) != "" {
			level.Fault = notARow(0, row)
		}
		level.rows = append(level.rows, houseLetters.Replace(row))
	}
	if !level.has(players) {
		level.Fault = &syntax.Refusal{Reason: "this level has no player; give it an @"}
	}
	return level
}
