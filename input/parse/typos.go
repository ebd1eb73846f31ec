package parse

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
)

// lookalikes are real words that are a plain typo away from one that the game knows.
//
//go:embed lookalikes.txt
var lookalikes string

// realWords are those that are never taken for a typo, beside the names of what there is art for.
var realWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, word := range slices.Concat(strings.Fields(lookalikes), smallWords, verbWords()) {
		words[word] = true
	}
	return words
})

func isRealWord(word string) bool { return realWords()[word] || decor.Standard().Knows(word) }

// verbWords returns every word of every built-in and common verb, and the directions.
var verbWords = sync.OnceValue(func() []string {
	words := append(slices.Clone(compassWords), "upstairs", "downstairs", "again", "everything", "door", "the", "with")
	for _, verb := range world.Verbs() {
		for _, phrase := range append(slices.Clone(verb.Synonyms), verb.Name) {
			words = append(words, strings.Fields(string(phrase))...)
		}
	}
	for _, verb := range common.Verbs() {
		words = append(words, strings.Fields(strings.Join(verb.Words, " "))...)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(words, func(word string) bool {
		isRepeat := seen[word]
		seen[word] = true
		return isRepeat
	})
})

// mendTypos replaces each word that is no word, and is a plain slip for one that could be meant here.
func (r *reading) mendTypos(words []string) []string {
	mended := slices.Clone(words)
	nouns := sync.OnceValue(r.nounsHere)
	for i, word := range words {
		if len(word) < shortestTypo || isRealWord(word) || common.NounsLike(word) != nil || len(r.g.House.ItemsNamed(house.Name(word))) > 0 {
			continue
		}
		likeliest := r.ownVerbWords
		if i > 0 {
			likeliest = nouns
		}
		if meant := mendTypo(word, likeliest(), verbWords()); meant != word && !hasStem(nouns(), stem(word)) {
			mended[i] = meant
		}
	}
	return mended
}

// mendTypo returns the first known word that a word is a slip for, or else the word itself.
func mendTypo(word string, vocabularies ...[]string) string {
	for _, known := range vocabularies {
		for _, meant := range known {
			if areNearInLength(word, meant, 1) && isPlainTypo(word, meant) {
				return meant
			}
		}
	}
	return word
}

const shortestTypo = 3

// areNearInLength rules out most pairs of words before the cost of comparing their letters.
func areNearInLength(a, b string, most int) bool {
	return len(a) <= len(b)+most && len(b) <= len(a)+most
}

// ownVerbWords leaves out a magic word that has not been learnt, since to mend a near miss would give it away.
func (r *reading) ownVerbWords() (words []string) {
	for _, verb := range Verbs(r.g) {
		if verb.Own {
			words = append(words, strings.Fields(string(verb.Name))...)
		}
	}
	return words
}

// nounsHere returns the words of all that can be named or has been read of here.
func (r *reading) nounsHere() []string {
	texts := r.names(world.Things|world.ARoom, false)
	for _, t := range slices.Concat(r.g.Night().CreaturesHere(), r.g.Furniture()) {
		texts = append(texts, Name(r.g, t))
	}
	for _, exit := range r.g.Exits() {
		texts = append(texts, Name(r.g, world.Room(r.g.House.End(exit.Back()).Room)))
		for _, word := range r.g.Story.WordsFor(exit.Door) {
			texts = append(texts, string(word))
		}
	}
	return lettersOf(strings.Join(append(texts, r.g.TextOf(world.Room(r.g.Player().Room))), " "))
}

// isPlainTypo reports whether one slip of the fingers turns a word into another of nearly its length. The
// shorter the word, the fewer slips count, since short words so easily become other words.
func isPlainTypo(typed, meant string) bool {
	const shortestOther, shortestMisstruck, shortestMisspelt = 4, 5, 9
	same := 0
	for same < min(len(typed), len(meant)) && typed[same] == meant[same] {
		same++
	}
	got, want := typed[same:], meant[same:]
	switch {
	case typed == meant || len(meant) < shortestTypo || utf8.RuneCountInString(typed) != len(typed):
		return false
	case len(got) == len(want) && len(got) > 1 && got[0] == want[1] && got[1] == want[0] && got[2:] == want[2:]:
		return true
	case len(got) == len(want) && got[1:] != want[1:]:
		return false
	case len(got) == len(want):
		isMisstruck := areNeighbours(got[0], want[0]) && len(meant) >= shortestMisstruck-min(same, 1)
		isMisspelt := len(meant) >= shortestMisspelt && strings.Trim(got[:1]+want[:1], "aeiou") == ""
		return isMisstruck || isMisspelt
	case same == 0 || len(meant) < shortestOther:
		return false
	case len(got) == len(want)+1:
		return got[1:] == want && (want != "" || got[0] == typed[same-1])
	}
	return len(got)+1 == len(want) && got == want[1:] && (len(typed) >= shortestOther || want[0] == meant[same-1])
}

// areNeighbours reports whether two letters are side by side on a keyboard, or are s and z.
func areNeighbours(a, b byte) bool {
	const rows = "qwertyuiop asdfghjkl zxcvbnm sz"
	return strings.Contains(rows, string([]byte{a, b})) || strings.Contains(rows, string([]byte{b, a}))
}
