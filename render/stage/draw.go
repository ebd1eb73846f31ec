package stage

import (
	"image"
	"slices"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
)

// Frame fits the camera to a view. Pick and Locate answer for the view last given here or to Draw.
func (s *Stage) Frame(view image.Rectangle, unit float64) {
	if s.camera.fit(view, unit, s.subject()) || s.camera.jump {
		s.camera.jump = s.camera.jump || s.Still
		s.camera.glide(s.cameraGoal, 0)
		s.dirty = true
	}
}

// Draw puts the house on a sheet.
func (s *Stage) Draw(sheet *ui.Sheet, view image.Rectangle) {
	s.Frame(view, sheet.Unit)
	corner := s.camera.toPlan(view.Min)
	shown := image.Rectangle{corner, corner.Add(vectorOf(view.Size()).times(1 / s.camera.scale).point()).Add(image.Pt(2, 2))}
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
	labels.Labels = slices.DeleteFunc(labels.Labels, s.namesASliver)
	names := arrangeTags(sheet, labels, picture.Surface{Bounds: s.camera.view, Taken: avoid, Locate: s.camera.onScreen}, withinRoom)
	names.write(sheet)
	return names.tags
}

// namesASliver reports whether so little of another room is in view that its name would lie over the player's room.
func (s *Stage) namesASliver(label picture.Label) bool {
	const narrowest = 3 * assets.Tile / 2
	isOtherRoom := label.Target.Kind == world.ARoom && label.Target.Room != s.scene.Lit
	return isOtherRoom && label.Room.Intersect(s.canvas.Rect).Dx() < narrowest
}
