package ui

import (
	"image"
	"strconv"

	"latchkey/assets"
)

// Plate paints the background of a control.
func (s *Sheet) Plate(box image.Rectangle, hovered, focused bool) {
	fill := assets.Slate
	if hovered {
		fill = assets.Dusk
	}
	if focused {
		s.Panel(box, fill, assets.Gold, 2, 7)
	} else {
		s.Fill(box, fill.Solid(), 7)
	}
}

// Toggle adds a setting that is on or off.
func (s *Sheet) Toggle(box image.Rectangle, label string, value *bool, changed func()) {
	state, track := "off", assets.Night
	if *value {
		state, track = "on", assets.Moss
	}
	flip := func() {
		*value = !*value
		changed()
	}
	// Right is on and left is off, so that a held arrow does not flip it back.
	nudge := func(by int) {
		if *value != (by > 0) {
			flip()
		}
	}
	hovered, focused := s.Add(Control{ID: label, Label: label + ", " + state, Box: box, Press: flip, Nudge: nudge})
	s.Plate(box, hovered, focused)
	inner := box.Inset(s.Px(9))
	switchBox := Centred(image.Pt(s.Px(40), s.Px(20)), CutRight(&inner, s.Px(44), s.Px(6)))
	s.Text(label, inner.Add(image.Pt(s.Px(3), 0)), Style{Regular, 15, assets.Paper}, Left)
	s.Fill(switchBox, track.Solid(), 10)
	knob := switchBox.Inset(s.Px(3))
	if *value {
		knob.Min.X = knob.Max.X - knob.Dy()
	} else {
		knob.Max.X = knob.Min.X + knob.Dy()
	}
	s.Fill(knob, assets.Paper.Solid(), 10)
}

// Slider adds a percentage, from least to most in steps of ten.
func (s *Sheet) Slider(box image.Rectangle, label string, value *int, least, most int, changed func()) {
	const step = 10
	set := func(to int) {
		to = min(max(to, least), most)
		if to != *value {
			*value = to
			changed()
		}
	}
	percent := strconv.Itoa(*value) + "%"
	hovered, focused := s.Add(Control{
		ID: label, Label: label + ", " + percent, Box: box, Nudge: func(by int) { set(*value + by*step) },
	})
	s.Plate(box, hovered, focused)
	inner := image.Rect(box.Min.X+s.Px(12), box.Min.Y, box.Max.X-s.Px(12), box.Max.Y)
	s.Text(percent, CutRight(&inner, s.Px(38), s.Px(10)), Small(), Right)
	s.Text(label, CutLeft(&inner, s.Px(76), s.Px(6)), Style{Regular, 15, assets.Paper}, Left)
	s.Add(Control{Box: inner, Quiet: true, Slide: func(part float64) { set(least + int(part*float64(most-least)/step+0.5)*step) }})
	track := Centred(image.Pt(inner.Dx(), s.Px(6)), inner)
	s.Fill(track, assets.Night.Solid(), 3)
	track.Max.X = track.Min.X + track.Dx()*(*value-least)/(most-least)
	s.Fill(track, assets.Gold.Solid(), 3)
	s.Fill(Centred(image.Pt(s.Px(14), s.Px(14)), image.Rect(track.Max.X, box.Min.Y, track.Max.X, box.Max.Y)), assets.Paper.Solid(), 7)
}

// ScrollBar shows, at the right of a view, which part of something taller it has.
func (s *Sheet) ScrollBar(view image.Rectangle, offset, height int) {
	if height <= view.Dy() {
		return
	}
	size := min(max(view.Dy()*view.Dy()/height, s.Px(16)), view.Dy())
	top := view.Min.Y + (view.Dy()-size)*offset/(height-view.Dy())
	s.Fill(image.Rect(view.Max.X+s.Px(3), top, view.Max.X+s.Px(7), top+size), assets.Dusk.Solid(), 2)
}

// Stepper adds a percentage with a button for less and one for more.
func (s *Sheet) Stepper(box image.Rectangle, label string, percent int, less, more Button) {
	less.Repeats, more.Repeats = true, true
	s.Button(CutRight(&box, s.Px(68), s.Px(5)), more)
	s.Button(CutRight(&box, s.Px(68), s.Px(5)), less)
	box.Min.X += s.Px(12)
	s.Text(label+" "+strconv.Itoa(percent)+"%", box, Style{Regular, 15, assets.Paper}, Left)
}

// Outline draws a line just outside a box.
func (s *Sheet) Outline(box image.Rectangle, colour assets.Colour, thickness float64) {
	line := s.Px(thickness)
	outer := box.Inset(-line)
	for _, edge := range [...]image.Rectangle{CutTop(&outer, line, 0), CutBottom(&outer, line, 0), CutLeft(&outer, line, 0), CutRight(&outer, line, 0)} {
		s.Fill(edge, colour.Solid(), 0)
	}
}

// Fitted paints a picture as large as it can be in a box, in its own shape.
func (s *Sheet) Fitted(picture *image.RGBA, box image.Rectangle) {
	size := picture.Rect.Size()
	fitted := image.Pt(min(box.Dx(), box.Dy()*size.X/size.Y), min(box.Dy(), box.Dx()*size.Y/size.X))
	s.Picture(picture, 0, Centred(fitted, box))
}
