package common

import (
	_ "embed"
	"strings"
	"sync"
)

// nounsText has a line for each thing that players and authors call by different words.
//
//go:embed nouns.txt
var nounsText string

var nounsByWord = sync.OnceValue(func() map[string][]string {
	nouns := map[string][]string{}
	for line := range strings.Lines(nounsText) {
		words := strings.Fields(line)
		for _, word := range words {
			nouns[word] = append(nouns[word], words...)
		}
	}
	return nouns
})

// NounsLike returns the everyday words for the same thing as a noun, itself among them, or nil.
func NounsLike(noun string) []string { return nounsByWord()[noun] }
