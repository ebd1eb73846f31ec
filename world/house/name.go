package house

import (
	"strings"
	"unicode/utf8"

	"latchkey/world/plaintext"

	"github.com/agnivade/levenshtein"
)

// Name is a room's or an item's name as declared, underscores and all.
type Name string

// Shown returns the name as players see it.
func (n Name) Shown() string {
	if shown := strings.TrimSpace(strings.ReplaceAll(string(n), "_", " ")); shown != "" {
		return shown
	}
	return string(n)
}

// Key is a name less everything that does not tell names apart: letter case,
// the way accents are composed, curly apostrophes, underscore or space.
type Key string

// Key returns the form in which names are compared.
func (n Name) Key() Key {
	if isPlainWord(n) {
		return Key(n)
	}
	shown := n.Shown()
	if strings.Contains(shown, "  ") {
		shown = strings.Join(strings.Fields(shown), " ")
	}
	return Key(plaintext.Fold(shown))
}

// isPlainWord reports whether a name is all of a to z, as most typed words are.
func isPlainWord(n Name) bool {
	for i := range len(n) {
		if n[i] < 'a' || n[i] > 'z' {
			return false
		}
	}
	return true
}

// EditsTo returns how many single-letter edits turn k into other, or limit+1
// if that is more than limit.
func (k Key) EditsTo(other Key, limit int) int {
	// The distance is quadratic to work out, and nobody mistypes a page.
	const longestTyped = 256
	if max(len(k), len(other)) > longestTyped && k != other {
		return limit + 1
	}
	longer := utf8.RuneCountInString(string(k)) - utf8.RuneCountInString(string(other))
	if longer > limit || -longer > limit {
		return limit + 1
	}
	return min(levenshtein.ComputeDistance(string(k), string(other)), limit+1)
}
