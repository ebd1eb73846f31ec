package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"latchkey/world/house"
)

// lettersOf splits a text into words, in the form in which they are compared.
func lettersOf(text string) []string {
	return strings.FieldsFunc(folded(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// hasStem also finds the label in "labelled".
func hasStem(words []string, noun string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		if word == "" || noun == "" || word[0] != noun[0] && word[0] < utf8.RuneSelf {
			return false // which most do, before the cost of a stem
		}
		rest, begins := strings.CutPrefix(stem(word), noun)
		return begins && (rest == "" || len(noun) > 3 && slices.Contains([]string{"d", "ed", "led", "ded", "ped"}, rest))
	})
}

var smallWords = strings.Fields(`a an the and or but so if as of off in into inside on onto at to from with without by for up down out over under
	behind around round through about is are was were be been has have had do does did it its this that these those there here i me my you your
	he she they him her them we us not no very too all some any what who which where when how why then than now just only also`)

func isSmallWord(word string) bool { return word != "all" && slices.Contains(smallWords, word) }

var (
	joiningWords = strings.Fields("about for by near beside against and across along past round toward towards beneath underneath above until so")
	adverbs      = strings.Fields("aside away back apart forward upstairs downstairs outside once twice")
)

func isJoining(word string) bool {
	return isPreposition(word) || slices.Contains(particles, word) || slices.Contains(joiningWords, word)
}

// areAmong reports whether there are words, and every one is known.
func areAmong(words, known []string) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(known, word) })
}

// wordsOf splits text into words without their marks.
func wordsOf(text string) []string {
	isMark := func(r rune) bool {
		return r == ' ' || r == '-' || r == '.' || r == '"' || r >= utf8.RuneSelf && unicode.Is(unicode.Quotation_Mark, r)
	}
	return strings.FieldsFunc(strings.ReplaceAll(text, "'", ""), isMark)
}

// stems is wordsOf, with each as stem gives it.
func stems(text string) []string {
	words := wordsOf(text)
	for i, word := range words {
		words[i] = stem(word)
	}
	return words
}

var endings = []struct{ typed, plain string }{
	{"ies", "y"}, {"ves", "f"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"sses", ""}, {"our", "or"}, {"oes", "o"}, {"oe", "o"},
}

// stem returns a word without its accents, and the same for one thing as for several, and in British spelling as in American.
func stem(word string) string {
	if utf8.RuneCountInString(word) < len(word) {
		word = strings.Map(dropMark, norm.NFD.String(word))
	}
	if len(word) <= 2 || strings.IndexByte("ser?", word[len(word)-1]) < 0 {
		return word
	}
	for _, ending := range endings {
		if start, found := strings.CutSuffix(word, ending.typed); found && len(start) > 1 {
			return start + ending.plain
		}
	}
	return strings.TrimRight(word, "s?")
}

func dropMark(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	}
	return r
}

// containsAny spares most lines the cost of a regular expression.
func containsAny(line string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(line, part) })
}

func nameOf(words []string) house.Name { return house.Name(strings.Join(words, " ")) }

// without returns the same slice if there is nothing to leave out.
func without(words []string, noise ...string) []string {
	isNoise := func(word string) bool { return slices.Contains(noise, word) }
	if !slices.ContainsFunc(words, isNoise) {
		return slices.Clip(words)
	}
	return slices.DeleteFunc(slices.Clone(words), isNoise)
}

func withoutArticles(words []string) []string {
	return without(words, "the", "a", "an", "my", "some", "that", "this")
}

// speaksOf reports whether a text has every one of some words.
func speaksOf(text string, words []string) bool {
	return areAmong(stems(strings.Join(words, " ")), stems(strings.Join(lettersOf(text), " ")))
}
