package syntax

import (
	"slices"
	"strings"
	"unicode"

	"latchkey/world/plaintext"
)

// Statement is a line that says something, with any lines that belong to it. It
// is small, since a file within the limits can have sixteen million.
type Statement struct {
	source string // as written, from the comments and empty lines above it to its last line break
	lead   int32  // the length of those above it
	line   int32
	column int32 // where it begins, if it was put together from words on several lines; otherwise 0
}

// head returns the statement's own line, and those after it.
func (s Statement) head() (line, body string) {
	text := s.source[s.lead:]
	line, length := firstLine(text)
	return line, text[length:]
}

// Words returns all of the statement's own line, from its keyword on.
func (s Statement) Words() Fields {
	line, _ := s.head()
	return Fields{text: plaintext.Printable(line), origins: plaintext.Origins(line), line: s.line, column: s.column}
}

// Keyword returns the statement's first word, which may not be a known one.
func (s Statement) Keyword() Keyword {
	line, _ := s.head()
	return keywordOf(line)
}

func keywordOf(line string) Keyword {
	words := Fields{text: plaintext.Printable(line)}
	return Keyword(words.Next().Folded())
}

// Fields returns what follows the keyword. A colon straight after it sets text off only where text is what follows.
func (s Statement) Fields() Fields {
	fields := s.Words()
	keyword := Keyword(fields.Next().Folded())
	fields.inText = fields.inText && (keyword == Title || keyword == Intro || keyword == Ending || keyword == Author || keyword == Player)
	fields.anyKey = keyword == Tiles
	return fields
}

// Span returns the statement's own line, less the space at its ends.
func (s Statement) Span() Span {
	words := s.Words()
	return words.Rest().Span
}

// LastLine returns the number of the last line that belongs to the statement.
func (s Statement) LastLine() int {
	last := int(s.line) - 1
	for range lines(s.source[s.lead:]) {
		last++
	}
	return last
}

// Line returns the number of the statement's own line.
func (s Statement) Line() int { return int(s.line) }

// bodyLines counts the lines after its own that belong to a statement, whose source may run on beyond them.
func (s Statement) bodyLines() int {
	switch s.Keyword() {
	case Tiles, Sprite:
		return s.gridLines()
	case On:
		return s.indentedLines()
	default:
		return 0
	}
}

// indentedLines counts the lines up to the last effect below a rule that ends with its colon.
func (s Statement) indentedLines() (count int) {
	head, body := s.head()
	if !s.endsWithColon() {
		return 0
	}
	number, indent := 0, indentOf(head)
	for line := range lines(body) {
		number++
		words := Fields{text: plaintext.Printable(line)}
		if words.IsBlank() {
			continue
		}
		if indentOf(line) <= indent || keywordOf(line).Known() {
			break
		}
		count = number
	}
	return count
}

func (s Statement) endsWithColon() bool {
	fields := s.Fields()
	for !fields.InText() && !fields.IsBlank() {
		if _, quoted := fields.Quoted(); !quoted {
			fields.Next()
		}
	}
	return fields.InText() && fields.IsBlank()
}

func indentOf(line string) (width int) {
	const tabWidth = 8
	for _, r := range line {
		switch {
		case r == '\t':
			width += tabWidth
		case unicode.IsSpace(r):
			width++
		default:
			return width
		}
	}
	return width
}

// Body returns the indented lines of a rule, less the empty ones and the comments.
func (s Statement) Body() (body []Fields) {
	_, text := s.head()
	number := s.line
	for line := range lines(text) {
		number++
		if fields := FieldsOf(line, int(number)); !fields.IsBlank() {
			body = append(body, fields)
		}
	}
	return body
}

func (s Statement) gridLines() int {
	_, body := s.head()
	count, isSprite := 0, s.Keyword() == Sprite
	for line := range lines(body) {
		word := keywordOf(line)
		if word == endOfRows {
			return count + 1
		}
		isPixels := isSprite && len(strings.Fields(line)) == 1 // "door" is four colours
		if word.Known() && !isPixels || count == 0 && !s.drawsRows() {
			break
		}
		count++
	}
	return count
}

const endOfRows Keyword = "end"

// drawsRows reports whether a tiles statement has rows of its own, and not a picture or a seed.
func (s Statement) drawsRows() bool {
	fields := s.Fields()
	fields.Name()
	return !slices.ContainsFunc(fields.Options(), func(o Option) bool { return o.Key == "png" || o.Key == "endless" })
}

// Rows returns the grid of a tiles or sprite statement, and whether an "end" closes it. It is nil if the statement draws none.
func (s Statement) Rows() (rows []string, ended bool) {
	if !s.drawsRows() {
		return nil, false
	}
	_, body := s.head()
	rows = []string{}
	for line := range lines(body) {
		if keywordOf(line) == endOfRows {
			return rows, true
		}
		rows = append(rows, plaintext.Printable(line))
	}
	return rows, false
}

// RowSpan returns where a row of the grid is, counted from 0.
func (s Statement) RowSpan(row int) Span {
	rows, _ := s.Rows()
	span := Span{Line: int(s.line) + 1 + row, Column: 1, End: 1}
	if row < len(rows) {
		span.End += len([]rune(strings.TrimRight(rows[row], " ")))
	}
	return span
}
