// Package poster draws a whole house, every floor, as one picture with its names.
package poster

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"latchkey/assets"
	"latchkey/render/lettering"
	"latchkey/render/picture"
	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/load"
	"latchkey/world/plan"
)

const (
	margin       = 24
	headingSpace = 44
	longestSide  = 7000

	leastNamedScale = 0.5
)

// paint draws a house as it stands at the start, as large as is reasonable.
func paint(loaded *load.House) *image.RGBA {
	p := loaded.Plan
	s := arrange(p)
	sheet := image.NewRGBA(image.Rectangle{Max: s.size})
	draw.Draw(sheet, sheet.Rect, image.NewUniform(assets.Ink), image.Point{}, draw.Src)
	game, painter := world.New(loaded), picture.NewPainter(p)
	setter := &lettering.Setter{}
	names, headings := namesPen(sheet, setter, s.scale), newPen(sheet, setter, 22)
	for floor, box := range s.floors {
		scene := &picture.Scene{Game: game, Floor: floor, Whole: true}
		if floor == 0 {
			scene.Player = &picture.Figure{At: game.Player().Tile.Mul(assets.Tile), Facing: plan.South}
		}
		part, _ := sheet.SubImage(box).(*image.RGBA)
		paintFloor(part, painter, scene, s.scale)
		if s.headed {
			headings.write(prose.FloorName(floor), image.Pt(box.Min.X, box.Min.Y-headingSpace*3/4), assets.Gold)
		}
		if s.scale >= leastNamedScale {
			names.label(painter, scene, box, s.scale)
		}
	}
	return sheet
}

// sheetPlan is where each floor goes.
type sheetPlan struct {
	floors map[int]image.Rectangle
	size   image.Point
	scale  float64
	headed bool
}

func arrange(p *plan.Plan) sheetPlan {
	const comfortableSide = 3000
	for scale := 3.0; ; {
		s := arrangeAt(p, scale)
		side := max(s.size.X, s.size.Y)
		switch {
		case side <= comfortableSide || scale <= 1 && side <= longestSide:
			return s
		case scale > 1:
			scale--
		default:
			scale /= 2
		}
	}
}

// arrangeAt puts the floors in rows, the highest first.
func arrangeAt(p *plan.Plan, scale float64) sheetPlan {
	const mostHeadings, headingWidth = 400, 190
	floors := p.Floors()
	s := sheetPlan{floors: map[int]image.Rectangle{}, scale: scale, headed: len(floors) > 1 && len(floors) <= mostHeadings}
	gap := image.Pt(margin, margin)
	if s.headed {
		gap.Y += headingSpace
	} else if len(floors) > 1 {
		gap = image.Pt(2, 2)
	}
	sizes, area, width := make([]image.Point, len(floors)), 0.0, 0
	for i, floor := range floors {
		pixels := picture.Pixels(p.Extent(floor)).Size()
		sizes[i] = image.Pt(int(math.Ceil(float64(pixels.X)*scale)), int(math.Ceil(float64(pixels.Y)*scale)))
		area, width = area+float64(sizes[i].X+gap.X)*float64(sizes[i].Y+gap.Y), max(width, sizes[i].X)
	}
	width = max(width, int(1.4*math.Sqrt(area)))
	at := gap
	for i, floor := range slices.Backward(floors) {
		if at.X > gap.X && at.X+sizes[i].X > width+gap.X {
			at = image.Pt(gap.X, s.size.Y-margin+gap.Y)
		}
		box := image.Rectangle{at, at.Add(sizes[i])}
		s.floors[floor] = box
		if s.headed {
			box.Max.X = max(box.Max.X, box.Min.X+headingWidth)
		}
		at.X = box.Max.X + gap.X
		s.size = image.Pt(max(s.size.X, box.Max.X+margin), max(s.size.Y, box.Max.Y+margin))
	}
	return s
}

// paintFloor paints patch by patch, so that memory does not grow with the floor.
func paintFloor(dst *image.RGBA, painter *picture.Painter, scene *picture.Scene, scale float64) {
	const patchSide, smallestDrawn = 1024, 0.25
	tiles := scene.Game.Plan.Extent(scene.Floor)
	if scale < smallestDrawn {
		painter.Diagram(dst, scene, tiles)
		return
	}
	scaler := draw.NearestNeighbor
	if scale < 1 {
		scaler = draw.ApproxBiLinear
	}
	whole := picture.Pixels(tiles)
	for y := whole.Min.Y; y < whole.Max.Y; y += patchSide {
		for x := whole.Min.X; x < whole.Max.X; x += patchSide {
			patch := image.NewRGBA(image.Rect(x, y, x+patchSide, y+patchSide).Intersect(whole))
			painter.Paint(patch, scene)
			place := image.Rectangle{scaled(patch.Rect.Min.Sub(whole.Min), scale), scaled(patch.Rect.Max.Sub(whole.Min), scale)}
			scaler.Scale(dst, place.Add(dst.Rect.Min), patch, patch.Rect, draw.Src, nil)
		}
	}
}

func scaled(p image.Point, scale float64) image.Point {
	return image.Pt(int(float64(p.X)*scale), int(float64(p.Y)*scale))
}
