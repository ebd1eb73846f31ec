package picture

import (
	"image"
	"image/draw"

	"latchkey/assets"
	"latchkey/world/decor"
)

// shelfY is the row on which things stand in a container: above its middle, which is left for a click on the container itself.
func shelfY(container image.Rectangle) int { return container.Min.Y + container.Dy()/2 }

// opened returns a piece's sprite with its doors swung aside, or its drawer pulled out.
// Both are made from the sprite's own pixels, so they suit each of its colours.
func opened(shut *assets.Sprite, opening decor.Opening) *assets.Sprite {
	const drawerPull, leastForTwoDoors = 4, 20
	open, hole := image.NewRGBA(shut.Rect), opening.Box
	copy(open.Pix, shut.Pix)
	paint := func(box image.Rectangle, colour assets.Colour) {
		draw.Draw(open, box, image.NewUniform(colour.Solid()), image.Point{}, draw.Src)
	}
	paint(hole, assets.Ink)
	if opening.IsDrawer {
		front := hole.Add(image.Pt(0, drawerPull))
		paint(front.Inset(-1), assets.Ink)
		draw.Draw(open, front, shut, hole.Min, draw.Src)
		return &assets.Sprite{RGBA: open}
	}
	paint(image.Rect(hole.Min.X, hole.Min.Y+2, hole.Max.X, hole.Max.Y), assets.Night)
	board := image.Rect(hole.Min.X, 0, hole.Max.X, 1).Add(image.Pt(0, shelfY(shut.Rect)))
	paint(board.Intersect(hole), assets.Mist)
	paint(board.Add(image.Pt(0, 1)).Intersect(hole), assets.Ink)
	left, right := hole, hole
	if hole.Dx() >= leastForTwoDoors {
		left.Max.X -= hole.Dx() / 2
		right.Min.X = left.Max.X
		swing(open, shut, left, hole.Min.X, 1)
	}
	swing(open, shut, right, hole.Max.X-1, -1)
	return &assets.Sprite{RGBA: open}
}

// swing draws a door nearly edge on: a few of its columns from the hinge inward, each lower than the last.
func swing(onto *image.RGBA, shut *assets.Sprite, door image.Rectangle, hinge, inward int) {
	const columns = 3
	for column := range columns + 1 {
		x, from := hinge+inward*column, hinge+inward*column*(door.Dx()-1)/columns
		for y := door.Min.Y; y < door.Max.Y; y++ {
			colour := shut.RGBAAt(from, y)
			if column == columns || y == door.Max.Y-1 {
				colour = assets.Ink.Solid()
			}
			onto.SetRGBA(x, y+column, colour)
		}
	}
}
