package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"latchkey/world/plaintext"
)

// Span is a stretch of one line. Lines and columns count from 1, in characters as they were written.
type Span struct {
	Line   int `json:"line"`
	Column int `json:"column"`
	End    int `json:"-"` // the column after its last
}

// To returns the span from the start of this one to the end of another on its line.
func (s Span) To(last Span) Span { return Span{s.Line, s.Column, last.End} }

// Field is a word, a name or some text, made printable, and where it stands.
// One that is missing has no Text, and stands where it should have been.
type Field struct {
	Text string
	Span
}

// Folded returns the text as keywords are compared.
func (f Field) Folded() string { return plaintext.Fold(f.Text) }

// Option is a key=value field. Its key is folded, and its value has lost any quotes.
type Option struct {
	Key   string
	Value Field
	Span
}

// Fields takes the fields of a line from left to right. It is a value, so a copy can try a reading.
type Fields struct {
	text         string  // the line, made printable
	origins      []int32 // as plaintext.Origins gives them
	at           int
	line, column int32 // as the statement's
	anyKey       bool  // an option's key need not be a word, as a marker's is not
	inText       bool
}

// FieldsOf returns those of a line, which has some number in its file.
func FieldsOf(line string, number int) Fields {
	return Fields{text: plaintext.Printable(line), origins: plaintext.Origins(line), line: int32(number)}
}

// InText reports whether a colon has passed, so that the rest is text, # and = included.
func (f *Fields) InText() bool { return f.inText }

// BeginText makes the rest text, as a colon would.
func (f *Fields) BeginText() { f.inText = true }

func (f *Fields) field(from, to int) Field {
	if f.column > 0 {
		return Field{f.text[from:to], Span{int(f.line), int(f.column), int(f.column)}}
	}
	return Field{f.text[from:to], Span{int(f.line), f.columnOf(from), f.columnOf(to)}}
}

func (f *Fields) columnOf(at int) int {
	if f.origins == nil {
		return at + 1
	}
	return int(f.origins[min(at, len(f.origins)-1)]) + 1
}

func (f *Fields) skipSpaces() {
	for f.at < len(f.text) && f.text[f.at] == ' ' {
		f.at++
	}
}

// Next takes one word. It is empty at the line's end, a comment or text.
func (f *Fields) Next() Field {
	f.skipSpaces()
	start := f.at
	if f.inText || start == len(f.text) || f.text[start] == '#' {
		return f.field(start, start)
	}
	word, _, _ := strings.Cut(f.text[start:], " ")
	f.at += len(word)
	if before, after, found := strings.Cut(word, ":"); found && !StartsWithDigit(after) {
		word = before
		f.at, f.inText = start+len(before)+1, true
	}
	return f.field(start, start+len(word))
}

// Peek returns the next word without taking it.
func (f *Fields) Peek() Field {
	ahead := *f
	return ahead.Next()
}

// Name takes one word, or several in quotes, which it joins with underscores.
func (f *Fields) Name() Field {
	closers := closingDoubleQuotes
	if rest := f.Rest().Text; strings.HasPrefix(rest, `"`) && strings.Contains(rest[1:], `"`) {
		closers = `"` // so a name may have curly ones in it
	}
	ahead := *f
	name, isQuoted := ahead.quotedUpTo(closers)
	if !isQuoted || name.Text == "" {
		return f.Next()
	}
	*f = ahead
	name.Text = strings.Join(strings.Fields(name.Text), "_")
	return name
}

const closingDoubleQuotes = `"”“»`

// Quoted takes some words in straight or curly quotes, if that is what comes next, and returns them as written.
func (f *Fields) Quoted() (words Field, found bool) { return f.quotedUpTo(closingDoubleQuotes) }

func (f *Fields) quotedUpTo(closers string) (words Field, found bool) {
	f.skipSpaces()
	opening, size := utf8.DecodeRuneInString(f.text[f.at:])
	if f.inText || !strings.ContainsRune(`"“„«`, opening) {
		return words, false
	}
	inner := f.text[f.at+size:]
	length := strings.IndexAny(inner, closers)
	if length <= 0 {
		return words, false
	}
	_, size = utf8.DecodeRuneInString(inner[length:])
	after := inner[length+size:]
	words = f.field(f.at, len(f.text)-len(after))
	words.Text = strings.TrimSpace(inner[:length])
	after, f.inText = strings.CutPrefix(after, ":")
	f.at = len(f.text) - len(after)
	return words, true
}

// IsBlank reports whether nothing is left but perhaps a comment.
func (f *Fields) IsBlank() bool {
	rest := f.Rest().Text
	return rest == "" || rest[0] == '#'
}

// Speech takes the rest of the line as it stands, quotation marks and all, less a colon that sets it off.
func (f *Fields) Speech() Field {
	if strings.HasPrefix(f.Rest().Text, ":") {
		f.at++
	}
	speech := f.Rest()
	f.at = len(f.text)
	return speech
}

// Options takes the key=value fields that come next.
func (f *Fields) Options() (options []Option) {
	for {
		ahead := *f
		ahead.skipSpaces()
		start := ahead.at
		word := ahead.Next()
		key, value, found := strings.Cut(word.Text, "=")
		if !found || key == "" || !IsWord(key) && !f.anyKey {
			return options
		}
		*f = ahead
		option := Option{plaintext.Fold(key), f.field(start+len(key)+1, start+len(word.Text)), word.Span}
		option.Value.Text = unquote(value)
		options = append(options, option)
	}
}

// Rest returns all that has not been taken, less the space at its ends.
func (f *Fields) Rest() Field {
	f.skipSpaces()
	return f.field(f.at, f.at+len(strings.TrimRight(f.text[f.at:], " ")))
}

// Part returns some bytes of Rest as fields of their own.
func (f *Fields) Part(from, to int) Fields {
	f.skipSpaces()
	part := *f
	part.text, part.at, part.inText = f.text[:f.at+to], f.at+from, false
	return part
}

const openingQuotes, closingQuotes = `"“„«'‘`, `"”“»'’`

// Text takes the rest of the line, less any comment. It is marked if a colon or a
// quote set it off, so that it cannot be anything but text.
func (f *Fields) Text() (text Field, marked bool) {
	defer func() { f.at = len(f.text) }()
	if strings.HasPrefix(f.Rest().Text, ":") {
		f.at++
		marked = true
	}
	text = f.Rest()
	first, _ := utf8.DecodeRuneInString(text.Text)
	if marked || f.inText || strings.ContainsRune(openingQuotes, first) {
		text.Text = unquote(text.Text)
		return text, true
	}
	uncommented := f.Part(0, commentIndex(text.Text))
	return uncommented.Rest(), false
}

// commentIndex finds where a comment starts, or else the text's end. The # of
// "room #3" is a number sign.
func commentIndex(text string) int {
	for i, r := range text {
		if r == '#' && (i == 0 || text[i-1] == ' ' && !StartsWithDigit(text[i+1:])) {
			return i
		}
	}
	return len(text)
}

// unquote drops a pair of quotes that encloses all of the text.
func unquote(text string) string {
	first, firstSize := utf8.DecodeRuneInString(text)
	last, lastSize := utf8.DecodeLastRuneInString(text)
	if len(text) < firstSize+lastSize || !strings.ContainsRune(openingQuotes, first) || !strings.ContainsRune(closingQuotes, last) {
		return text
	}
	inner := text[firstSize : len(text)-lastSize]
	if isApostrophe := last == '\'' || last == '’'; !isApostrophe && strings.ContainsRune(inner, last) {
		return text
	}
	return inner
}

// StartsWithDigit reports whether a text begins as a number does.
func StartsWithDigit(text string) bool {
	return text != "" && '0' <= text[0] && text[0] <= '9'
}

// IsWord reports whether a text is only letters and underscores.
func IsWord(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
}
