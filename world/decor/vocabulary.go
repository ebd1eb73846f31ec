package decor

import (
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

var prepositions = setOf("of with in on at for from to by near under behind beside outside above below")

// headWords returns a name's words up to any that begins a phrase of its own: a bottle_of_water is a bottle.
func headWords(name house.Name) []string {
	words := splitWords(name)
	for at := 1; at < len(words); at++ {
		if prepositions[words[at]] {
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
			if value, ok := v.lookUpPhrase(words[end-length : end]); ok {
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

// lookUpPhrase lets the first word be a plural or an owner too: a wizard's_hat is a wizard_hat.
func (v vocabulary[T]) lookUpPhrase(words []string) (value T, ok bool) {
	rest := strings.Join(words[1:], "")
	value, ok = v.lookUp(words[0] + rest)
	if stem, endsInS := strings.CutSuffix(words[0], "s"); !ok && endsInS && rest != "" {
		return v.lookUp(stem + rest)
	}
	return value, ok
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

const apostrophes = "'’"

// splitWords splits Master_bedroom, LivingRoom and kitchen2 into lower-case words. It drops apostrophes and "the".
func splitWords(name house.Name) []string {
	var words []string
	var word []rune
	previous := ' '
	for _, r := range name + " " {
		if strings.ContainsRune(apostrophes, r) {
			continue
		}
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			if whole := string(word); whole != "" && whole != "s" && whole != "the" {
				words = append(words, whole)
			}
			word = word[:0]
		}
		if unicode.IsLetter(r) {
			word = append(word, unicode.ToLower(r))
		}
		previous = r
	}
	return words
}

// isHeadOf reports whether a phrase begins in the head of a name.
func isHeadOf(name house.Name, s span) bool { return s.ok() && s.end-s.length < len(headWords(name)) }
