// Package lettering measures and draws the lines that an embedded font does not cover.
// It borrows the missing glyphs from the system's fonts, or in a page from the browser.
package lettering

import (
	"image"
	"image/color"
	"math"
)

// Setter sets lines of text. Its zero value is ready, and has looked for no font yet.
// It is for one goroutine.
type Setter struct {
	pen pen
}

// Line is one line of text, and the way in which its paragraph reads.
type Line struct {
	Text      string
	Direction Direction
}

// LineOf returns a line that is a paragraph by itself.
func LineOf(text string) Line { return Line{text, DirectionOf(text)} }

// Width returns how wide a line is.
func (s *Setter) Width(line Line, face Face) int {
	width := 0.0
	for _, part := range line.stretches() {
		width += s.pen.advance(part.Line, face)
	}
	return int(math.Ceil(width))
}

// Draw draws a line, given the left end of its baseline. Emoji keep their own colours.
func (s *Setter) Draw(dst *image.RGBA, dot image.Point, line Line, face Face, colour color.RGBA) {
	at := position{float64(dot.X), float64(dot.Y)}
	for _, part := range line.stretches() {
		s.pen.draw(dst, at, part.Line, face, colour)
		at.x += s.pen.advance(part.Line, face)
	}
}

// position is a place in a picture, in fractions of a pixel.
type position struct{ x, y float64 }
