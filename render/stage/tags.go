package stage

import (
	"image"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
)

// writeTags puts labels on small dark plates, at the places on the screen that onScreen gives.
func writeTags(sheet *ui.Sheet, labels picture.Labelling, view image.Rectangle, avoid []image.Rectangle, onScreen func(image.Point) image.Point) []picture.Tag {
	const mostRows = 4
	style, padding, line := ui.Style{Typeface: ui.Bold, Size: 13}, sheet.Px(6), sheet.Px(20)
	view = view.Inset(sheet.Px(2))
	rowHeight := sheet.Font(style).Height()
	tags := labels.Arrange(picture.Surface{Bounds: view, Taken: avoid, Locate: onScreen, Measure: func(label picture.Label) image.Point {
		widest := sheet.Px(150)
		switch label.Target.Kind {
		case world.ARoom:
			widest = max(onScreen(label.Room.Max).X-onScreen(label.Room.Min).X-2*padding, sheet.Px(56))
			if size := sheet.ParagraphSize(label.Text, widest, style); size.Y > rowHeight && size.Y <= mostRows*rowHeight {
				return size.Add(image.Pt(2*padding, line-rowHeight))
			}
		case world.ACreature:
			widest = sheet.Px(240)
		}
		return image.Pt(sheet.Width(sheet.Fit(label.Text, min(widest, view.Dx()-2*padding), style), style)+2*padding, line)
	}})
	// Plates first and then all the text, which the engine can draw in two batches.
	for _, tag := range tags {
		sheet.Fill(tag.Box, assets.Ink.Faded(0xd8), 5)
	}
	for _, tag := range tags {
		box := image.Rect(tag.Box.Min.X+padding, tag.Box.Min.Y, tag.Box.Max.X-padding, tag.Box.Max.Y)
		if box.Dy() > line {
			sheet.Paragraph(tag.Text, box.Add(image.Pt(0, (line-rowHeight)/2)), style.In(tag.Colour), ui.Centre)
		} else {
			sheet.Text(tag.Text, box, style.In(tag.Colour), ui.Centre)
		}
	}
	return tags
}
