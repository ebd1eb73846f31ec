package ui

import (
	"image"

	"golang.org/x/image/math/fixed"

	"latchkey/render/lettering"
)

// Baseline returns how far below the top of its box a text stands.
func (f *Fonts) Baseline(m Mark) int {
	metrics := f.Face(m.Font).Metrics()
	return ((fixed.I(m.Box.Dy()) + metrics.Ascent - metrics.Descent) / 2).Floor()
}

// NeedsLettering reports whether a text is more than the game's own face can draw.
func (f *Fonts) NeedsLettering(m Mark) bool {
	return m.Direction == lettering.RightToLeft || !f.covers(m.Text, m.Font)
}

// Letter draws a text in any script, as a picture of the mark's reach.
func (f *Fonts) Letter(m Mark) *image.RGBA {
	picture := image.NewRGBA(m.Reach())
	dot := m.Box.Min.Add(image.Pt(0, f.Baseline(m)))
	line := lettering.Line{Text: m.Text, Direction: m.Direction}
	f.setter.Draw(picture, dot, line, f.setterFace(m.Font), m.Colour)
	return picture
}

// Split returns where a caret stands after some bytes of a line in any script,
// and where the rest of the line lies, in pixels from its left end.
func (s *Sheet) Split(line string, bytes int, st Style) (caret int, rest []lettering.Span) {
	return s.Fonts.setter.Split(lettering.LineOf(line), s.Fonts.setterFace(s.Font(st)), bytes)
}
