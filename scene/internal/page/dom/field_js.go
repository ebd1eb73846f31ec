package dom

import "unicode/utf16"

// Text returns what is in a text field.
func (e Element) Text() string { return e.Get("value").String() }

// Split returns a field's text on each side of the caret.
func (e Element) Split() (before, after string) {
	text := units(e.Text())
	caret := min(e.Get("selectionEnd").Int(), len(text))
	return string(utf16.Decode(text[:caret])), string(utf16.Decode(text[caret:]))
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
