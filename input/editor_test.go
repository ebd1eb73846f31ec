package input

import (
	"strings"
	"testing"
)

func newEditor(history ...string) *Editor {
	e := &Editor{Complete: func(line string) (lines []string) {
		for _, whole := range []string{"take key", "take kettle"} {
			if line != "" && line != whole && strings.HasPrefix(whole, line) {
				lines = append(lines, whole)
			}
		}
		return lines
	}}
	for _, line := range history {
		e.Insert(line)
		e.Submit()
	}
	return e
}

func TestEditingKeys(t *testing.T) {
	for _, c := range []struct {
		name, typed string
		keys        []Key
		want        string // | is the caret
	}{
		{"arrows stop at the ends", "go", []Key{Right, Left, Left, Left, Right}, "g|o"},
		{"backspace takes a whole letter", "ключ", []Key{Backspace}, "клю|"},
		{"backspace at the start", "go", []Key{Home, Backspace}, "|go"},
		{"delete", "go", []Key{Home, Delete, End, Delete}, "o|"},
		{"delete a word", "take το κλειδί ", []Key{DeleteWord}, "take το |"},
		{"clear", "take key", []Key{Left, ClearLine}, "|"},
		{"recall skips blanks and repeats", "", []Key{Up, Up}, "look|"},
		{"recall stops at the oldest", "", []Key{Up, Up, Up, Down}, "go n|"},
		{"recall keeps the draft", "ope", []Key{Up, Down, Down}, "ope|"},
		{"tab completes", "ta", []Key{Tab}, "take key|"},
		{"tab again gives the next", "ta", []Key{Tab, Tab}, "take kettle|"},
	} {
		e := newEditor("look", "go n", " ", "go n")
		e.Insert(c.typed)
		for _, key := range c.keys {
			e.Press(key)
		}
		if before, after := e.Line(); before+"|"+after != c.want {
			t.Errorf("%s: got %q, want %q", c.name, before+"|"+after, c.want)
		}
	}
}

func TestTheGhostShowsOnlyWithTheCaretAtTheEnd(t *testing.T) {
	e := newEditor()
	e.Insert("ta")
	if e.Ghost() != "ke key" {
		t.Errorf("got %q", e.Ghost())
	}
	e.Press(Left)
	if e.Ghost() != "" {
		t.Errorf("got %q within the line", e.Ghost())
	}
}

func TestAPasteIsCleanedAndBounded(t *testing.T) {
	e := newEditor()
	e.Insert("go\x1b\nn" + strings.Repeat("x", 2*longestLine))
	e.Insert("more")
	if line := e.String(); len([]rune(line)) != longestLine || strings.ContainsAny(line, "\x1b\n") {
		t.Errorf("got %d letters, beginning %q", len([]rune(line)), line[:10])
	}
}
