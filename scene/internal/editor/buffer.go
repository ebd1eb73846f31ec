package editor

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"latchkey/world/edit"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

// Buffer is a text being worked on, by typing and by clicking.
type Buffer struct {
	// Line is the one that is selected, or 0. What it declares is what the plan marks and the form shows.
	Line int

	text    string
	source  *edit.Source // of the text or an earlier one, or nil
	refusal error
	isRead  bool
	history history
}

// NewBuffer returns one with nothing to undo.
func NewBuffer(text string) *Buffer { return &Buffer{text: text} }

// Text returns the text as it stands.
func (b *Buffer) Text() string { return b.text }

// Source reads the text, if it has changed. The error says why it is no house.
func (b *Buffer) Source() (*edit.Source, error) {
	if !b.isRead {
		source, err := edit.Read(b.text)
		b.source, b.refusal, b.isRead = cmp.Or(source, b.source), err, true
	}
	return b.source, b.refusal
}

// House lays the text out, just as a file of it would be. As a rule that needs no second reading.
func (b *Buffer) House(id load.ID, file string) (*load.House, error) {
	source, refusal := b.Source()
	decoded, _, err := syntax.Decode(strings.NewReader(b.text))
	if refusal != nil || err != nil || decoded != b.text || source.SeemsPasted() {
		return load.Read(id, file, strings.NewReader(b.text))
	}
	return source.LayOut(id, file), nil
}

// LastRead returns what was last read, at no cost. It may be nil.
func (b *Buffer) LastRead() (source *edit.Source, isCurrent bool) {
	return b.source, b.isRead && b.refusal == nil
}

// Set replaces the text.
func (b *Buffer) Set(text string, gesture Gesture) {
	if text != b.text {
		b.history.record(b.text, text, gesture)
		b.text, b.isRead = text, false
	}
}

// EndGesture makes whatever comes next a step of its own.
func (b *Buffer) EndGesture() { b.history.open = "" }

// Apply makes a change, and selects what it declares. If that is nothing, what was selected stays so.
func (b *Buffer) Apply(change edit.Change, gesture Gesture) {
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
func (b *Buffer) CanUndo() bool { return len(b.history.done) > 0 }

// CanRedo reports whether there is one to make again.
func (b *Buffer) CanRedo() bool { return len(b.history.undone) > 0 }

// Undo takes back a step, if there is one, and returns the byte at which the caret belongs.
func (b *Buffer) Undo() (caret int, stepped bool) { return b.step(&b.history.done, &b.history.undone) }

// Redo is the reverse of Undo.
func (b *Buffer) Redo() (caret int, stepped bool) { return b.step(&b.history.undone, &b.history.done) }

func (b *Buffer) step(from, to *[]splice) (caret int, stepped bool) {
	if len(*from) == 0 {
		return 0, false
	}
	b.text, caret = b.history.step(from, to, b.text)
	b.isRead, b.Line = false, 1+strings.Count(b.text[:caret], "\n")
	return caret, true
}

// WithPictures writes into the text those pictures of a folder that its lines name.
func (b *Buffer) WithPictures(folder fs.FS) (edit.Change, error) {
	source, err := b.Source()
	if err != nil {
		return edit.Change{}, err
	}
	painted, err := load.Resolve(folder, strings.NewReader(b.text))
	if err != nil {
		return edit.Change{}, err
	}
	if painted.Text != source.Text {
		return edit.Change{Text: painted.Text, Line: b.Line}, nil
	}
	for _, d := range painted.Diagnostics {
		if !slices.Contains(source.Diagnostics, d) { // it is about a picture, since nothing else has changed
			return edit.Change{}, errors.New(d.Message)
		}
	}
	return edit.Change{}, errors.New("no line asks for that picture; write png= and its name on an item's line, and drop it again")
}
