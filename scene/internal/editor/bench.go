package editor

import (
	"cmp"
	"strings"

	"latchkey/world/edit"
)

// Bench is a text being worked on, by typing and by clicking.
type Bench struct {
	// Line is the one that is selected, or 0. What it declares is what the plan marks and the form shows.
	Line int

	text    string
	source  *edit.Source // of the text or an earlier one, or nil
	refusal error
	isRead  bool
	history history
}

// NewBench returns one with nothing to undo.
func NewBench(text string) *Bench { return &Bench{text: text} }

// Text returns the text as it stands.
func (b *Bench) Text() string { return b.text }

// Source reads the text, if it has changed. The error says why it is no house.
func (b *Bench) Source() (*edit.Source, error) {
	if !b.isRead {
		source, err := edit.Read(b.text)
		b.source, b.refusal, b.isRead = cmp.Or(source, b.source), err, true
	}
	return b.source, b.refusal
}

// LastRead returns what was last read, at no cost. It may be nil.
func (b *Bench) LastRead() (source *edit.Source, isCurrent bool) {
	return b.source, b.isRead && b.refusal == nil
}

// Set replaces the text.
func (b *Bench) Set(text string, gesture Gesture) {
	if text != b.text {
		b.history.record(b.text, text, gesture)
		b.text, b.isRead = text, false
	}
}

// EndGesture makes whatever comes next a step of its own.
func (b *Bench) EndGesture() { b.history.open = "" }

// Apply makes a change, and selects what it declares. If that is nothing, what was selected stays so.
func (b *Bench) Apply(change edit.Change, gesture Gesture) {
	var selected edit.Subject
	if before, err := b.Source(); err == nil {
		selected = before.DeclaredAt(b.Line)
	}
	b.Set(change.Text, gesture)
	b.Line = change.Line
	if after, err := b.Source(); err == nil && after.DeclaredAt(b.Line) == (edit.Subject{}) {
		b.Line = cmp.Or(after.LineOf(selected), b.Line)
	}
}

// CanUndo reports whether there is a step to take back.
func (b *Bench) CanUndo() bool { return len(b.history.done) > 0 }

// CanRedo reports whether there is one to make again.
func (b *Bench) CanRedo() bool { return len(b.history.undone) > 0 }

// Undo takes back a step, if there is one, and returns the byte at which the caret belongs.
func (b *Bench) Undo() (caret int, stepped bool) { return b.step(&b.history.done, &b.history.undone) }

// Redo is the reverse of Undo.
func (b *Bench) Redo() (caret int, stepped bool) { return b.step(&b.history.undone, &b.history.done) }

func (b *Bench) step(from, to *[]splice) (caret int, stepped bool) {
	if len(*from) == 0 {
		return 0, false
	}
	b.text, caret = b.history.step(from, to, b.text)
	b.isRead, b.Line = false, 1+strings.Count(b.text[:caret], "\n")
	return caret, true
}
