package story

import (
	"strings"
	"sync"
)

// Help is a row of the manual, in Markdown.
type Help struct{ Usage, Meaning string }

// Reference returns the help for every kind of goal, condition, cause and effect.
func Reference() (rows []Help) {
	for _, kind := range goalKinds() {
		rows = append(rows, kind.Help)
	}
	for _, kind := range conditionKinds() {
		rows = append(rows, kind.Help)
	}
	for _, kind := range causeKinds() {
		rows = append(rows, kind.Help)
	}
	for _, kind := range effectKinds() {
		rows = append(rows, kind.Help)
	}
	return rows
}

// EffectWord is the word that begins an effect.
type EffectWord struct {
	Word   string
	Speaks bool // what follows it is text
}

// Effects lists them.
func Effects() []EffectWord { return effectWords() }

var effectWords = sync.OnceValue(func() (words []EffectWord) {
	for _, kind := range effectKinds() {
		words = append(words, EffectWord{kind.word, kind.speak != nil})
	}
	return words
})

// EffectCalled returns the effect that a word begins, or the zero EffectWord.
func EffectCalled(word string) EffectWord {
	for _, effect := range Effects() {
		if strings.EqualFold(effect.Word, word) {
			return effect
		}
	}
	return EffectWord{}
}
