// Package ui lays out panels, text and controls as a list of marks to paint.
//
// A screen writes a fresh Sheet whenever something may have changed. A sheet is
// plain data in device pixels: tests read it without a display, and the window
// repaints only where it differs from the last.
package ui

import (
	"image"
	"image/color"
	"math"

	"latchkey/assets"
	"latchkey/render/lettering"
)

// Mark is one thing to paint: a filled box, a line of text, or a picture.
type Mark struct {
	Box, Clip image.Rectangle
	Colour    color.RGBA
	Radius    int

	Text      string
	Font      Font
	Direction lettering.Direction

	Picture *image.RGBA
	Version int // changes when the picture's pixels do
}

// Bounds returns the pixels that a mark may touch.
func (m Mark) Bounds() image.Rectangle {
	if m.Text != "" {
		return m.Reach().Intersect(m.Clip)
	}
	return m.Box.Intersect(m.Clip)
}

// Reach returns the box of a text, with the room by which its letters may overhang it.
func (m Mark) Reach() image.Rectangle { return m.Box.Inset(-m.Font.Size / 4) }

// Control is a place on a sheet that answers to the player.
type Control struct {
	ID      string // the same from one sheet to the next
	Label   string
	Box     image.Rectangle // where it is, even if scrolled out of sight
	Clip    image.Rectangle
	Press   func()
	Hold    func()
	Nudge   func(by int)       // by the left and right arrows
	Slide   func(part float64) // by a pointer, from 0 at its left to 1 at its right
	Scroll  func(pixels int)
	Quiet   bool // the focus passes it by
	Repeats bool // a double click presses it twice
}

// Visible returns the part of a control that shows.
func (c Control) Visible() image.Rectangle { return c.Box.Intersect(c.Clip) }

// Sheet is one screenful.
type Sheet struct {
	Bounds   image.Rectangle
	Unit     float64 // device pixels to one unit of layout
	Fonts    *Fonts
	Marks    []Mark
	Controls []Control
	Clip     image.Rectangle

	// Pointer is where the mouse is, and Focus the control that keys act on.
	Pointer image.Point
	Focus   string
}

// Px turns units of layout into device pixels.
func (s *Sheet) Px(units float64) int {
	return int(math.Round(units * s.Unit))
}

// Within clips what draw adds to a box.
func (s *Sheet) Within(box image.Rectangle, draw func()) {
	outer := s.Clip
	s.Clip = box.Intersect(outer)
	draw()
	s.Clip = outer
}

// Cover lays a veil over everything so far, which can then no longer be pressed.
func (s *Sheet) Cover(opacity uint8) {
	s.Controls = nil
	if opacity > 0 {
		s.Fill(s.Bounds, assets.Ink.Faded(opacity), 0)
	}
}

func (s *Sheet) add(m Mark) {
	m.Clip = s.Clip
	s.Marks = append(s.Marks, m)
}

// Fill paints a box, with corners rounded by some units.
func (s *Sheet) Fill(box image.Rectangle, colour color.RGBA, rounding float64) {
	s.add(Mark{Box: box, Colour: colour, Radius: min(s.Px(rounding), box.Dx()/2, box.Dy()/2)})
}

// Panel paints a box with a line round it.
func (s *Sheet) Panel(box image.Rectangle, fill, edge assets.Colour, thickness, rounding float64) {
	s.Fill(box, edge.Solid(), rounding)
	s.Fill(box.Inset(max(1, s.Px(thickness))), fill.Solid(), max(rounding-thickness, 0))
}

// Picture paints an image stretched over a box.
func (s *Sheet) Picture(picture *image.RGBA, version int, box image.Rectangle) {
	s.add(Mark{Box: box, Picture: picture, Version: version})
}

// Sprite paints pixel art in the middle of a box, at the largest whole scale that fits.
func (s *Sheet) Sprite(sprite *assets.Sprite, box image.Rectangle) {
	size := sprite.Rect.Size()
	s.Picture(sprite.RGBA, 0, Centred(size.Mul(max(1, min(box.Dx()/size.X, box.Dy()/size.Y))), box))
}

// Add makes a control of a box. It reports whether the mouse is over it, and whether it has the focus.
func (s *Sheet) Add(c Control) (hovered, focused bool) {
	c.Clip = s.Clip
	s.Controls = append(s.Controls, c)
	return s.Pointer.In(c.Visible()), c.ID == s.Focus && c.ID != ""
}

// Centred returns a box of some size in the middle of another.
func Centred(size image.Point, within image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(within.Min.Add(within.Size().Sub(size).Div(2)))
}

// CutTop takes a strip off the top of a box, and a gap after it. The other three do likewise.
func CutTop(box *image.Rectangle, size, gap int) image.Rectangle {
	strip := *box
	strip.Max.Y = min(box.Min.Y+size, box.Max.Y)
	box.Min.Y = min(strip.Max.Y+gap, box.Max.Y)
	return strip
}

// CutBottom takes a strip off the bottom of a box.
func CutBottom(box *image.Rectangle, size, gap int) image.Rectangle {
	strip := *box
	strip.Min.Y = max(box.Max.Y-size, box.Min.Y)
	box.Max.Y = max(strip.Min.Y-gap, box.Min.Y)
	return strip
}

// CutLeft takes a strip off the left of a box.
func CutLeft(box *image.Rectangle, size, gap int) image.Rectangle {
	strip := *box
	strip.Max.X = min(box.Min.X+size, box.Max.X)
	box.Min.X = min(strip.Max.X+gap, box.Max.X)
	return strip
}

// CutRight takes a strip off the right of a box.
func CutRight(box *image.Rectangle, size, gap int) image.Rectangle {
	strip := *box
	strip.Min.X = max(box.Max.X-size, box.Min.X)
	box.Max.X = max(strip.Min.X-gap, box.Min.X)
	return strip
}

// Across splits a box into equal columns.
func Across(box image.Rectangle, count, gap int) []image.Rectangle {
	columns := make([]image.Rectangle, count)
	for i := range columns {
		columns[i] = CutLeft(&box, (box.Dx()-gap*(count-i-1))/(count-i), gap)
	}
	return columns
}
