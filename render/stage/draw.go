package stage

import (
	"image"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
)

// Frame fits the camera to a view. Pick and Locate answer for the view last given here or to Draw.
func (s *Stage) Frame(view image.Rectangle, unit float64) {
	if s.camera.fit(view, unit, s.puzzleSize()) || s.camera.jump {
		s.camera.glide(s.cameraGoal, 0)
		s.dirty = true
	}
}

// Draw puts the house on a sheet.
func (s *Stage) Draw(sheet *ui.Sheet, view image.Rectangle) {
	s.Frame(view, sheet.Unit)
	corner := s.camera.toPlan(view.Min)
	shown := image.Rectangle{corner, corner.Add(view.Size().Div(s.camera.zoom)).Add(image.Pt(2, 2))}
	if s.canvas == nil || s.canvas.Rect.Size() != shown.Size() {
		s.canvas = image.NewRGBA(shown)
	}
	if s.dirty {
		s.canvas.Rect = shown
		s.painter.Paint(s.canvas, &s.scene)
		s.version, s.dirty = s.version+1, false
	}
	sheet.Within(view, func() {
		sheet.Picture(s.canvas, s.version, s.camera.boxOnScreen(s.canvas.Rect))
		s.drawSparks(sheet)
		if s.veil > 0 {
			sheet.Fill(view, assets.Ink.Faded(uint8(0xff*s.veil)), 0)
		}
	})
}

// DrawLabels writes the names of rooms, doors and items, clear of some boxes and of each other.
func (s *Stage) DrawLabels(sheet *ui.Sheet, avoid ...image.Rectangle) []picture.Tag {
	if s.veil > 0 {
		return nil
	}
	labels := s.painter.Labels(&s.scene, s.canvas.Rect)
	return writeTags(sheet, labels, s.camera.view, avoid, s.camera.onScreen)
}

// writeTags puts labels on small dark plates, at the places on the screen that onScreen gives.
func writeTags(sheet *ui.Sheet, labels []picture.Label, view image.Rectangle, avoid []image.Rectangle, onScreen func(image.Point) image.Point) []picture.Tag {
	style, padding := ui.Style{Typeface: ui.Bold, Size: 13}, sheet.Px(6)
	view = view.Inset(sheet.Px(2))
	tags := picture.Arrange(labels, view, avoid, func(label picture.Label, place image.Point) image.Rectangle {
		widest := sheet.Px(150)
		if label.Target.Kind&(world.ARoom|world.ACreature) != 0 {
			widest = sheet.Px(240)
		}
		width := sheet.Width(sheet.Fit(label.Text, min(widest, view.Dx()-2*padding), style), style)
		middle := onScreen(place)
		return ui.Centred(image.Pt(width+2*padding, sheet.Px(20)), image.Rectangle{middle, middle})
	})
	// Plates first and then all the text, which the engine can draw in two batches.
	for _, tag := range tags {
		sheet.Fill(tag.Box, assets.Ink.Faded(0xd8), 5)
	}
	for _, tag := range tags {
		sheet.Text(tag.Text, image.Rect(tag.Box.Min.X+padding, tag.Box.Min.Y, tag.Box.Max.X-padding, tag.Box.Max.Y), style.In(tag.Colour), ui.Centre)
	}
	return tags
}
