package input

import (
	"slices"
	"strings"

	"latchkey/input/parse"
	"latchkey/world/plaintext"
)

// Editor is the console's command line, with its history and completion.
type Editor struct {
	// Complete returns the lines that a line may be the start of.
	Complete func(line string) []string

	line     []rune
	caret    int
	history  []string
	recalled int    // how far back in the history the line is from
	draft    string // what was being typed before that
	cycle    parse.Cycle
}

const longestLine = 1000

// Line returns the line, split at the caret.
func (e *Editor) Line() (before, after string) {
	return string(e.line[:e.caret]), string(e.line[e.caret:])
}

func (e *Editor) String() string { return string(e.line) }

// Set replaces the line, and puts the caret between its two parts.
func (e *Editor) Set(before, after string) {
	e.line, e.caret = nil, 0
	e.Insert(before + after)
	e.caret = min(len([]rune(before)), len(e.line))
}

// Insert types text at the caret.
func (e *Editor) Insert(text string) {
	letters := []rune(plaintext.Printable(text))
	letters = letters[:min(len(letters), longestLine-len(e.line))]
	e.line = slices.Insert(e.line, e.caret, letters...)
	e.caret += len(letters)
}

// Ghost returns what Tab would add to the line.
func (e *Editor) Ghost() string {
	if lines := e.Complete(e.String()); len(lines) > 0 && e.caret == len(e.line) {
		return strings.TrimPrefix(lines[0], e.String())
	}
	return ""
}

// Submit returns the line and clears it.
func (e *Editor) Submit() string {
	const remembered = 500
	line := e.String()
	if strings.TrimSpace(line) != "" && (len(e.history) == 0 || e.history[len(e.history)-1] != line) {
		e.history = append(e.history[max(0, len(e.history)-remembered):], line)
	}
	e.line, e.caret, e.recalled = nil, 0, 0
	return line
}

// Press applies an editing key, and reports whether it was one.
func (e *Editor) Press(key Key) bool {
	switch key {
	case Left:
		e.caret = max(e.caret-1, 0)
	case Right:
		e.caret = min(e.caret+1, len(e.line))
	case Home:
		e.caret = 0
	case End:
		e.caret = len(e.line)
	case Backspace:
		e.cut(max(e.caret-1, 0), e.caret)
	case Delete:
		e.cut(e.caret, min(e.caret+1, len(e.line)))
	case DeleteWord:
		before, _ := e.Line()
		word := strings.LastIndex(strings.TrimRight(before, " "), " ") + 1
		e.cut(len([]rune(before[:word])), e.caret)
	case ClearLine:
		e.cut(0, len(e.line))
	case Up:
		e.recall(e.recalled + 1)
	case Down:
		e.recall(e.recalled - 1)
	case Tab:
		e.Set(e.cycle.Next(e.String(), e.Complete), "")
	default:
		return false
	}
	return true
}

func (e *Editor) cut(from, to int) {
	e.line, e.caret = slices.Delete(e.line, from, to), from
}

func (e *Editor) recall(back int) {
	if back < 0 || back > len(e.history) {
		return
	}
	if e.recalled == 0 {
		e.draft = e.String()
	}
	e.recalled = back
	if back == 0 {
		e.Set(e.draft, "")
	} else {
		e.Set(e.history[len(e.history)-back], "")
	}
}
