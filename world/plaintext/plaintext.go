// Package plaintext makes text from outside safe to show and fit to compare.
package plaintext

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// escapeSequence matches the colour codes and window titles in text copied from
// a terminal. Dropping only their escape character would leave "[31m" behind.
var escapeSequence = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\a\x1b]*(\a|\x1b\\)`)

// Printable makes one line of outside text safe to show: every kind of space
// becomes a plain one, and control and invisible characters go.
func Printable(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	if strings.Contains(text, "\x1b") {
		text = escapeSequence.ReplaceAllString(text, "")
	}
	return norm.NFC.String(strings.Map(printable, text))
}

func printable(r rune) rune {
	const joiner, nonJoiner = '\u200d', '\u200c' // some scripts need these to spell
	switch {
	case ' ' <= r && r <= '~':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Cf, r) && r != joiner && r != nonJoiner:
		return -1
	}
	return r
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// Origins returns, for each byte of Printable(text) and for its end, how many
// characters of text come before it. It is nil where that is the byte's own index.
func Origins(text string) (origins []int32) {
	if isPrintableASCII(text) {
		return nil
	}
	escapes := escapeSequence.FindAllStringIndex(text, -1)
	characters := 0
	for at := 0; at < len(text); {
		end := at + norm.NFC.NextBoundaryInString(text[at:], true)
		if len(escapes) > 0 && escapes[0][0] <= at {
			end, escapes = max(end, escapes[0][1]), escapes[1:]
		}
		for range len(Printable(text[at:end])) {
			origins = append(origins, int32(characters))
		}
		characters += utf8.RuneCountInString(text[at:end])
		at = end
	}
	return append(origins, int32(characters))
}

// Fold removes the differences of letter case, of how accents are composed, and of curly apostrophes.
func Fold(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return strings.ReplaceAll(norm.NFC.String(cases.Fold().String(text)), "’", "'")
		}
	}
	return strings.ToLower(text)
}

// Capitalised returns a text as it would begin a sentence.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// Quote marks off an author's own words in a message, and keeps them short.
func Quote[T ~string](words T) string {
	const longest = 60
	count := 0
	for i := range words {
		count++
		if count > longest {
			return `"` + string(words[:i]) + `…"`
		}
	}
	return `"` + string(words) + `"`
}
