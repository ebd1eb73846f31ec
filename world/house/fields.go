package house

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// fields is the unread part of a line. It is a value, so a copy can try a reading.
type fields struct {
	rest    string
	marks   bool // a digit may be an option, as a marker's is
	literal bool // a colon or "read" has passed: the rest is text, # and = included
}

const openingQuotes, closingQuotes = `"“„«'‘`, `"”“»'’`

// next takes one field. It returns "" at the line's end, a comment or text.
func (f *fields) next() string {
	f.rest = strings.TrimLeft(f.rest, " ")
	if f.literal || f.rest == "" || f.rest[0] == '#' {
		return ""
	}
	word, _, _ := strings.Cut(f.rest, " ")
	if before, after, found := strings.Cut(word, ":"); found && !startsWithDigit(after) {
		f.rest, f.literal = f.rest[len(before)+1:], true
		return before
	}
	f.rest = f.rest[len(word):]
	return word
}

func (f *fields) peek() string {
	ahead := *f
	return ahead.next()
}

// name takes one field as a name, less any quotes round it.
func (f *fields) name() Name {
	if rest := strings.TrimLeft(f.rest, " "); !f.literal && strings.HasPrefix(rest, `"`) {
		if inner, after, closed := strings.Cut(rest[1:], `"`); closed && strings.TrimSpace(inner) != "" {
			f.rest, f.literal = strings.CutPrefix(after, ":")
			return Name(strings.Join(strings.Fields(inner), "_"))
		}
	}
	return Name(f.next())
}

type option struct{ key, value string }

// options takes the key=value fields that come next.
func (f *fields) options() []option {
	var options []option
	for {
		key, value, found := strings.Cut(f.peek(), "=")
		if !found || key == "" || strings.IndexFunc(key, isNotWordLetter) >= 0 && !f.marks {
			return options
		}
		f.next()
		options = append(options, option{fold(key), unquote(value)})
	}
}

// text takes the rest of the line. It is marked if a colon or a quote set it
// off, so that it cannot be anything but text.
func (f *fields) text() (text string, marked bool) {
	text = strings.TrimSpace(f.rest)
	f.rest = ""
	if after, found := strings.CutPrefix(text, ":"); found {
		return unquote(strings.TrimSpace(after)), true
	}
	if first, _ := utf8.DecodeRuneInString(text); f.literal || strings.ContainsRune(openingQuotes, first) {
		return unquote(text), true
	}
	return strings.TrimSpace(text[:commentIndex(text)]), false
}

// commentIndex finds where a comment starts, or else the text's end. The # of
// "room #3" is a number sign.
func commentIndex(text string) int {
	for i, r := range text {
		if r == '#' && (i == 0 || text[i-1] == ' ' && !startsWithDigit(text[i+1:])) {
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

func startsWithDigit(s string) bool {
	return s != "" && '0' <= s[0] && s[0] <= '9'
}

func isNotWordLetter(r rune) bool {
	return !unicode.IsLetter(r) && r != '_'
}
