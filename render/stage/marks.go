package stage

import (
	"image"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/plan"
)

// DrawMarks frames those of some doors, things and tiles that are in the player's room, and returns the frames.
func (s *Stage) DrawMarks(sheet *ui.Sheet, marks []world.Target) (frames []image.Rectangle) {
	if s.veil > 0 {
		return nil
	}
	for _, t := range marks {
		box, found := s.Locate(t)
		if t.Kind == world.ATile {
			box, found = s.camera.boxOnScreen(picture.Pixels(plan.TileRect(t.Tile))), true
		}
		if found {
			frames = append(frames, box.Inset(-sheet.Px(4)))
		}
	}
	sheet.Within(s.camera.view, func() {
		for _, frame := range frames {
			sheet.Outline(frame, assets.Ink, 5)
			sheet.Outline(frame.Inset(-sheet.Px(1)), assets.Gold, 3)
		}
	})
	return frames
}
