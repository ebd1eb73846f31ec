package panel

import (
	"image"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/ui"
)

// Banner writes a tip along the bottom of a view, and returns its box.
func Banner(s *ui.Sheet, view image.Rectangle, text string) image.Rectangle {
	return caption(s, view, text, assets.Teal, true)
}

func caption(s *ui.Sheet, view image.Rectangle, text string, edge assets.Colour, atBottom bool) image.Rectangle {
	room := view.Inset(s.Px(6))
	if !atBottom {
		room.Min.Y = min(room.Min.Y+s.Px(48), room.Max.Y)
	}
	size := noteSize(s, text, room.Dx())
	if size.Y > room.Dy()/3 {
		return image.Rectangle{} // it would hide the house
	}
	strip := ui.CutBottom(&room, size.Y, 0)
	if !atBottom {
		strip = ui.CutTop(&room, size.Y, 0)
	}
	box := ui.Centred(size, strip)
	writeNote(s, box, text, edge)
	return box
}

// writeTip takes a strip for a tip off the top of a box, unless that would leave too little.
func writeTip(s *ui.Sheet, box *image.Rectangle, text string) {
	if height := noteSize(s, text, box.Dx()).Y; text != "" && height <= box.Dy()/2 {
		writeNote(s, ui.CutTop(box, height, s.Px(4)), text, assets.Teal)
	}
}

func noteStyle() ui.Style { return ui.Style{Size: 14, Colour: assets.Paper} }

func notePadding(s *ui.Sheet) image.Point { return image.Pt(s.Px(12), s.Px(6)) }

func noteSize(s *ui.Sheet, text string, width int) image.Point {
	padding := notePadding(s)
	return s.ParagraphSize(text, min(width, s.Px(640))-2*padding.X, noteStyle()).Add(padding.Mul(2))
}

func writeNote(s *ui.Sheet, box image.Rectangle, text string, edge assets.Colour) {
	padding := notePadding(s)
	s.Panel(box, assets.Night, edge, 1.5, 8)
	s.Paragraph(text, image.Rectangle{box.Min.Add(padding), box.Max.Sub(padding)}, noteStyle(), ui.Centre)
}

func tooltipStyle() ui.Style { return ui.Style{Typeface: ui.Bold, Size: 14, Colour: assets.Gold} }

// TooltipBox returns where a tooltip goes: above what it is about, or else below.
func TooltipBox(s *ui.Sheet, text string, about, view image.Rectangle) image.Rectangle {
	if text == "" {
		return image.Rectangle{}
	}
	room, padding := view.Inset(s.Px(4)), image.Pt(s.Px(8), s.Px(4))
	size := s.ParagraphSize(text, min(room.Dx(), s.Px(420))-2*padding.X, tooltipStyle()).Add(padding.Mul(2))
	top := about.Min.Y - s.Px(8) - size.Y
	if top < room.Min.Y {
		top = about.Max.Y + s.Px(8)
	}
	return picture.Inside(ui.Centred(size, image.Rect(about.Min.X, top, about.Max.X, top+size.Y)), room)
}

// Tooltip writes a tooltip in the box that TooltipBox gave.
func Tooltip(s *ui.Sheet, text string, box image.Rectangle) {
	if text != "" {
		padding := image.Pt(s.Px(8), s.Px(4))
		s.Panel(box, assets.Ink, assets.Gold, 1, 6)
		s.Paragraph(text, image.Rectangle{box.Min.Add(padding), box.Max.Sub(padding)}, tooltipStyle(), ui.Centre)
	}
}
