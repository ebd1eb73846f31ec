//go:build !js

package lettering

import "github.com/go-text/typesetting/segmenter"

// Letters cuts a text into what a reader takes for single letters: one with its accents, or one emoji.
func Letters(text string) (letters []string) {
	for each := segmented(text).GraphemeIterator(); each.Next(); {
		letters = append(letters, string(each.Grapheme().Text))
	}
	return letters
}

// Unbreakables cuts a text wherever a row may end, which in Chinese is between most letters.
func Unbreakables(text string) (pieces []string) {
	for each := segmented(text).LineIterator(); each.Next(); {
		pieces = append(pieces, string(each.Line().Text))
	}
	return pieces
}

func segmented(text string) *segmenter.Segmenter {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	return &s
}
