package dom

import "unicode/utf16"

// Text returns what is in a text field.
func (e Element) Text() string { return e.Get("value").String() }

// Split returns a field's text on each side of the caret.
func (e Element) Split() (before, after string) { return e.SplitAtCaret(e.Text()) }

// SplitAtCaret is Split for a caller that has the field's text.
func (e Element) SplitAtCaret(text string) (before, after string) {
	left := e.Get("selectionEnd").Int()
	for at, letter := range text {
		if left <= 0 {
			return text[:at], text[at:]
		}
		left -= utf16.RuneLen(letter)
	}
	return text, ""
}

// SetSplit replaces a field's text, and puts the caret between its two parts.
func (e Element) SetSplit(before, after string) {
	e.Set("value", before+after)
	e.Select(before, "")
}

// Select selects a part of a field, given the text that comes before it.
func (e Element) Select(before, part string) {
	start := len(units(before))
	e.Call("setSelectionRange", start, start+len(units(part)))
}

// units returns text as JavaScript counts it.
func units(text string) []uint16 { return utf16.Encode([]rune(text)) }
