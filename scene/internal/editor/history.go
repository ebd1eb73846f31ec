package editor

import (
	"strings"
	"unicode/utf8"
)

// history is what can be undone, clicks and typing alike.
type history struct {
	done, undone []splice
	open         Gesture // that the last step belongs to, if more of it may follow
}

// Gesture names a run of edits that one undo takes back. The zero Gesture stands alone.
type Gesture string

// splice is the part in which two texts differ.
type splice struct {
	at                int
	removed, inserted string
}

func spliceOf(before, after string) splice {
	start, end := 0, 0
	for start < min(len(before), len(after)) && before[start] == after[start] {
		start++
	}
	for end < min(len(before), len(after))-start && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	// Copies, or each step would keep two whole texts alive.
	return splice{start, strings.Clone(before[start : len(before)-end]), strings.Clone(after[start : len(after)-end])}
}

func (s splice) apply(text string) string {
	return text[:s.at] + s.inserted + text[s.at+len(s.removed):]
}

func (s splice) inverse() splice { return splice{s.at, s.inserted, s.removed} }

func (h *history) record(before, after string, gesture Gesture) {
	const mostSteps = 1000
	if last := len(h.done) - 1; gesture != "" && gesture == h.open && last >= 0 {
		before, h.done = h.done[last].inverse().apply(before), h.done[:last]
	}
	h.undone, h.open = nil, ""
	if before != after {
		h.done = append(h.done[max(len(h.done)-mostSteps, 0):], spliceOf(before, after))
		h.open = gesture
	}
}

// step moves the last splice of one stack to the other, and returns the text without it and where it ended.
func (h *history) step(from, to *[]splice, text string) (stepped string, caret int) {
	last := len(*from) - 1
	back := (*from)[last].inverse()
	*from, *to, h.open = (*from)[:last], append(*to, back), ""
	stepped, caret = back.apply(text), back.at+len(back.inserted)
	for caret < len(stepped) && !utf8.RuneStart(stepped[caret]) {
		caret++
	}
	return stepped, caret
}
