package ui

import (
	"cmp"
	"image"
	"slices"

	"latchkey/assets"
)

const buttonHeight = 40

// Button is something to press. With no Press it is shown as out of use.
type Button struct {
	Label   string
	ID      string // the label, if empty
	Spoken  string // what a screen reader says, if the label is only a sign
	Detail  string // quieter text at its right
	Icon    *assets.Sprite
	Press   func()
	Primary bool
	Dim     bool
	Repeats bool    // a double click presses it twice
	Listed  bool    // it is a line of a menu, and reads from the left
	More    *Button // a square one at its right
}

// Button adds a button.
func (s *Sheet) Button(box image.Rectangle, b Button) {
	if b.More != nil {
		defer s.Button(CutRight(&box, box.Dy(), s.Px(4)), *b.More)
	}
	style := buttonStyle()
	if b.Press == nil {
		s.Panel(box, assets.Night, assets.Slate, 1, 7)
		style.Colour = assets.Dusk
	} else {
		label := cmp.Or(b.Spoken, b.Label)
		if b.Detail != "" {
			label += ", " + b.Detail
		}
		hovered, focused := s.Add(Control{ID: cmp.Or(b.ID, b.Label), Label: label, Box: box, Press: b.Press, Repeats: b.Repeats})
		s.Plate(box, hovered, focused)
	}
	if b.Primary {
		style.Colour = assets.Gold
	} else if b.Dim {
		style.Colour = assets.Ash
	}
	s.writeLabel(box, b, style)
}

// writeLabel writes on a button. In a narrow one the icon gives way first, and then the size of the letters.
func (s *Sheet) writeLabel(box image.Rectangle, b Button, style Style) {
	if !b.Listed && s.widthOf(b) > box.Dx() {
		b.Icon = nil
	}
	inner, align := box, Centre
	inner.Min.X, inner.Max.X = box.Min.X+s.Px(b.margin()), box.Max.X-s.Px(b.margin())
	if b.readsFromLeft() {
		align = Left
	}
	if b.Icon != nil {
		s.Sprite(b.Icon, CutLeft(&inner, box.Dy(), s.Px(4)).Inset(s.Px(2)))
	}
	if !b.Listed {
		style = s.Shrunk(b.Label, inner.Dx(), style, 10)
	}
	written := s.Text(b.Label, inner, style, align)
	inner.Min.X = min(written.Max.X+s.Px(10), inner.Max.X)
	s.Text(b.Detail, inner, Small(), Right)
}

func (b Button) readsFromLeft() bool { return b.Listed || b.Detail != "" || b.Icon != nil }

func (b Button) margin() float64 {
	if b.readsFromLeft() {
		return 12
	}
	return 4
}

// widthOf returns the width in which a button of the usual height shows all that it has.
func (s *Sheet) widthOf(b Button) int {
	width := s.Width(b.Label, buttonStyle()) + 2*s.Px(b.margin())
	if b.Icon != nil {
		width += s.Px(buttonHeight) + s.Px(4)
	}
	if b.Detail != "" {
		width += s.Px(10) + s.Width(b.Detail, Small())
	}
	return width
}

// ButtonRow adds buttons side by side. They are equally wide if each then has room, and otherwise as wide as their words.
func (s *Sheet) ButtonRow(row image.Rectangle, gap int, buttons ...Button) {
	if len(buttons) == 0 {
		return
	}
	widths, total := make([]int, len(buttons)), 0
	for i, b := range buttons {
		widths[i] = s.widthOf(b)
		total += widths[i]
	}
	boxes, room := Across(row, len(buttons), gap), row.Dx()-gap*(len(buttons)-1)
	if slices.Max(widths) > boxes[0].Dx() {
		for i, width := range widths {
			share := width * room / total
			boxes[i], room, total = CutLeft(&row, share, gap), room-share, total-width
		}
	}
	for i, box := range boxes {
		s.Button(box, buttons[i])
	}
}

// MenuWidth returns the width, in units, of a card in which a listed button shows all its label.
func (s *Sheet) MenuWidth(b Button) float64 {
	const margins, square = 48, 40
	width := float64(s.Width(b.Label, buttonStyle()))/s.Unit + margins
	if b.Icon != nil {
		width += square
	}
	if b.More != nil {
		width += square
	}
	return width
}

func buttonStyle() Style { return Style{Bold, 15, assets.Paper} }
