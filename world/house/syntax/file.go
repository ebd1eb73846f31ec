// Package syntax is a house file as it was written: its statements, with the
// comments and spacing round them, and where each word stands.
//
// Parsing never fails and loses nothing, so printing a File gives back its text.
// What a statement's words mean depends on the names that others declare, so
// they are taken one by one, through Fields, by the packages that resolve them.
package syntax

import (
	"iter"
	"slices"
	"strings"

	"latchkey/world/plaintext"
)

// File is a parsed text.
type File struct {
	Statements []Statement
	tail       string // the comments and empty lines after the last
}

// Keyword is a statement's first word, folded to lower case.
type Keyword string

// The keywords.
const (
	Format   Keyword = "format"
	Room     Keyword = "room"
	Door     Keyword = "door"
	Item     Keyword = "item"
	Start    Keyword = "start"
	Title    Keyword = "title"
	Intro    Keyword = "intro"
	Ending   Keyword = "ending"
	Goal     Keyword = "goal"
	On       Keyword = "on"
	Tiles    Keyword = "tiles"
	Creature Keyword = "creature"
	Person   Keyword = "person"
	Player   Keyword = "player"
	Scenery  Keyword = "scenery"
	Describe Keyword = "describe"
	Words    Keyword = "words"
	Author   Keyword = "author"
	Theme    Keyword = "theme"
	Sprite   Keyword = "sprite"
)

// Keywords lists them.
func Keywords() []Keyword {
	return []Keyword{Format, Room, Door, Item, Start, Title, Intro, Ending, Goal, On, Tiles, Creature, Person, Player, Scenery, Describe, Words, Author, Theme, Sprite}
}

// Known reports whether a word begins a statement of the language.
func (k Keyword) Known() bool { return slices.Contains(Keywords(), k) }

// Parse splits any text into statements.
func Parse(text string) *File {
	file := &File{}
	lead, number := 0, 1
	for lead < len(text) {
		line, length := firstLine(text[lead:])
		head := Fields{text: plaintext.Printable(line)}
		if head.Next().Text == "" && !head.InText() {
			lead += length
			number++
			continue
		}
		s := Statement{source: text, lead: int32(lead), line: int32(number)}
		end := lead + length
		number++
		for range s.bodyLines() {
			_, length = firstLine(text[end:])
			end += length
			number++
		}
		s.source = text[:end]
		file.Statements = append(file.Statements, s)
		text, lead = text[end:], 0
	}
	file.tail = text
	return file
}

// String prints the file exactly as it was parsed.
func (f *File) String() string {
	var text strings.Builder
	for _, s := range f.Statements {
		text.WriteString(s.source)
	}
	text.WriteString(f.tail)
	return text.String()
}

// lineBreaks are those of every system, the longest first. The first is what a double conversion leaves.
var lineBreaks = [...]string{"\r\r\n", "\r\n", "\n", "\r", "\u2028", "\u2029"}

// firstLine returns a text's first line, and its length with its line break.
func firstLine(text string) (line string, length int) {
	for i := range len(text) {
		if text[i] > '\r' && text[i] != "\u2028"[0] {
			continue
		}
		for _, lineBreak := range lineBreaks {
			if strings.HasPrefix(text[i:], lineBreak) {
				return text[:i], i + len(lineBreak)
			}
		}
	}
	return text, len(text)
}

// lines yields each line of a text, and the line break after it.
func lines(text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for rest := text; rest != ""; {
			line, length := firstLine(rest)
			if !yield(line, rest[len(line):length]) {
				return
			}
			rest = rest[length:]
		}
	}
}
