package syntax

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Edit puts text in the place of a span. The zero Edit does nothing.
type Edit struct {
	span      Span
	text      string
	wholeLine bool // it takes the line break too
}

// Replace returns the edit that puts text in a span's place. A span of no width
// has no words of its own, as in pasted text, and is left alone.
func Replace(span Span, text string) Edit {
	if span.End == span.Column {
		return Edit{}
	}
	return Edit{span: span, text: text}
}

// InsertBefore returns the edit that adds text in front of a span.
func InsertBefore(span Span, text string) Edit {
	if span.End == span.Column {
		return Edit{}
	}
	return Edit{span: Span{span.Line, span.Column, span.Column}, text: text}
}

// InsertAfter returns the edit that adds text behind a span.
func InsertAfter(span Span, text string) Edit {
	return Edit{span: Span{span.Line, span.End, span.End}, text: text}
}

// RemoveField returns the edit that takes a field away, with the space before it.
func RemoveField(span Span) Edit { return Replace(Span{span.Line, span.Column - 1, span.End}, "") }

// AddLine returns the edit that adds a line below the one of some number.
func AddLine(below int, line string) Edit {
	return Edit{span: Span{below, math.MaxInt, math.MaxInt}, text: "\n" + line}
}

// InsertLine returns the edit that adds a line above a span's.
func InsertLine(above Span, line string) Edit {
	if above.End == above.Column {
		return Edit{}
	}
	return Edit{span: Span{above.Line, 1, 1}, text: line + "\n"}
}

// RemoveLine returns the edit that takes a span's whole line away.
func RemoveLine(span Span) Edit {
	if span.End == span.Column {
		return Edit{}
	}
	return Edit{span: Span{Line: span.Line}, wholeLine: true}
}

// Apply returns the file after some edits, all of which count their spans in this
// one. Every other line stays byte for byte. Of edits that overlap, the first is made.
func (f *File) Apply(edits ...Edit) *File {
	byLine := map[int][]Edit{}
	for _, edit := range edits {
		byLine[edit.span.Line] = append(byLine[edit.span.Line], edit)
	}
	var edited strings.Builder
	number, newline := 0, f.newline()
	for line, lineBreak := range lines(f.String()) {
		number++
		edited.WriteString(editLine(line, lineBreak, newline, byLine[number]))
	}
	return Parse(edited.String())
}

func editLine(line, lineBreak, newline string, edits []Edit) string {
	if len(edits) == 0 {
		return line + lineBreak
	}
	if slices.ContainsFunc(edits, func(e Edit) bool { return e.wholeLine }) {
		return ""
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.span.Column, b.span.Column) })
	characters := strings.Split(line, "")
	var edited strings.Builder
	done := 0
	for _, edit := range edits {
		if from := min(edit.span.Column-1, len(characters)); from >= done {
			edited.WriteString(strings.Join(characters[done:from], ""))
			edited.WriteString(strings.ReplaceAll(edit.text, "\n", newline))
			done = min(edit.span.End-1, len(characters))
		}
	}
	return edited.String() + strings.Join(characters[done:], "") + lineBreak
}

// Append returns the file with some lines added at its end.
func (f *File) Append(added ...string) *File {
	text, newline := f.String(), f.newline()
	if text != "" && !slices.ContainsFunc(lineBreaks[:], func(end string) bool { return strings.HasSuffix(text, end) }) {
		text += newline
	}
	return Parse(text + strings.Join(added, newline) + newline)
}

// newline returns the line break that the file uses.
func (f *File) newline() string {
	text := f.tail
	if len(f.Statements) > 0 {
		text = f.Statements[0].source
	}
	line, length := firstLine(text)
	return cmp.Or(text[len(line):length], "\n")
}
