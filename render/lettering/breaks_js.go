package lettering

import (
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"
)

// Letters cuts a text into what a reader takes for single letters: one with its accents, or one emoji.
func Letters(text string) []string { return segments(text, "grapheme") }

// Unbreakables cuts a text wherever a row may end, which in Chinese is between words.
// The browser tells only where words end, so punctuation is joined to them here.
func Unbreakables(text string) (pieces []string) {
	for _, word := range segments(text, "word") {
		if last := len(pieces) - 1; last >= 0 && clings(pieces[last], word) {
			pieces[last] += word
		} else {
			pieces = append(pieces, word)
		}
	}
	return pieces
}

func clings(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	closes := unicode.IsPunct(first) && !opens(first)
	return opens(last) || closes || unicode.IsSpace(first)
}

func opens(r rune) bool { return r == '"' || unicode.In(r, unicode.Ps, unicode.Pi) }

// segmenters are the browser's, by granularity. They spare the page a download of Unicode's tables.
var segmenters = map[string]js.Value{}

func segments(text, granularity string) (parts []string) {
	constructor := js.Global().Get("Intl").Get("Segmenter")
	if constructor.IsUndefined() {
		return strings.Split(text, "") // an old browser gets single characters
	}
	if _, made := segmenters[granularity]; !made {
		segmenters[granularity] = constructor.New(js.Undefined(), map[string]any{"granularity": granularity})
	}
	found := js.Global().Get("Array").Call("from", segmenters[granularity].Call("segment", text))
	for i := range found.Length() {
		parts = append(parts, found.Index(i).Get("segment").String())
	}
	return parts
}
