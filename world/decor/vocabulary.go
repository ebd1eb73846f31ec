package decor

import (
	"slices"
	"strings"
	"unicode"

	"latchkey/world/house"
)

// vocabulary maps words, with phrases run together, to what they stand for.
type vocabulary[T comparable] map[string]T

// match is a known phrase within a name's words.
type match[T comparable] struct {
	value T
	span
	inCompound bool // it is only the end of a longer word
}

// span is where a phrase ends among some words, and how many it has.
type span struct{ end, length int }

func (s span) ok() bool { return s.length > 0 }

// beats reports whether a phrase comes later than another, or ends with it and is longer.
func (s span) beats(other span) bool {
	return s.end > other.end || s.end == other.end && s.length > other.length
}

func runTogether(phrase string) string { return strings.Join(splitWords(house.Name(phrase)), "") }

// headWords returns a name's words up to any that begins a phrase of its own: a bottle_of_water is a bottle.
func headWords(name house.Name) []string {
	words := splitWords(name)
	for at := 1; at < len(words); at++ {
		if slices.Contains([]string{"of", "with", "in", "on", "for", "from", "to", "by", "near", "under", "behind"}, words[at]) {
			return words[:at]
		}
	}
	return words
}

// learn adds a word, unless it is taken and the newcomer is not named by it.
func (v vocabulary[T]) learn(word string, value T, ownName bool) {
	word = runTogether(word)
	if _, taken := v[word]; ownName || !taken {
		v[word] = value
	}
}

// find returns the last known phrase, and the longest of those that end there.
func (v vocabulary[T]) find(words []string) match[T] {
	const longestPhrase = 3
	for end := len(words); end > 0; end-- {
		for length := min(end, longestPhrase); length > 0; length-- {
			if value, ok := v.lookUp(strings.Join(words[end-length:end], "")); ok {
				return match[T]{value: value, span: span{end, length}}
			}
		}
	}
	return v.findInCompound(words)
}

// findHead is find for what a name is the name of. A known phrase such as chest_of_drawers stays whole,
// and a head that is not known, as in bunch_of_keys, gives way to what follows.
func (v vocabulary[T]) findHead(name house.Name) match[T] {
	head, whole := headWords(name), v.find(splitWords(name))
	if found := v.find(head); found.ok() && whole.end-whole.length >= len(head) {
		return found
	}
	return whole
}

// findInCompound finds the bedroom in "masterbedroom". Short endings do not
// count, or a monkey would be a key.
func (v vocabulary[T]) findInCompound(words []string) match[T] {
	const shortestEnding, longestEnding, shortestStart = 5, 20, 3
	if len(words) == 0 {
		return match[T]{}
	}
	last := words[len(words)-1]
	for start := max(shortestStart, len(last)-longestEnding); len(last)-start >= shortestEnding; start++ {
		if value, ok := v[last[start:]]; ok {
			return match[T]{value: value, span: span{len(words), 1}, inCompound: true}
		}
	}
	return match[T]{}
}

var plurals = [...]struct{ ending, singular string }{
	{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"},
}

func (v vocabulary[T]) lookUp(word string) (value T, ok bool) {
	for _, plural := range plurals {
		if stem, found := strings.CutSuffix(word, plural.ending); found {
			value, ok = v[stem+plural.singular]
			if ok {
				break
			}
		}
	}
	return value, ok
}

// splitWords splits Master_bedroom, LivingRoom and kitchen2 into lower-case words.
func splitWords(name house.Name) []string {
	var words []string
	start, previous := 0, ' '
	for i, r := range name + " " {
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			if word := string(name[start:i]); unicode.IsLetter(previous) && word != "s" {
				words = append(words, strings.ToLower(word))
			}
			start = i
		} else if !unicode.IsLetter(previous) {
			start = i
		}
		previous = r
	}
	return words
}

// isHeadOf reports whether a phrase begins in the head of a name.
func isHeadOf(name house.Name, s span) bool { return s.ok() && s.end-s.length < len(headWords(name)) }
