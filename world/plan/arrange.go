package plan

import (
	"image"
	"math"

	"latchkey/assets"
	"latchkey/world/decor"
)

// bestRow finds where a group suits its place best, or returns nil.
func (f *furnisher) bestRow(g group) (best []Placed) {
	const whim, perSlack = 4, 4
	least := math.MaxInt
	for slack := range g.mostSlack() + 1 {
		size := g.size().Add(image.Pt(slack, 0))
		for origin := range TilesOf(image.Rectangle{f.area.Min, f.area.Max.Sub(size).Add(image.Pt(1, 1))}) {
			box := image.Rectangle{origin, origin.Add(size)}
			cost, allowed := f.suits(g, box)
			if !allowed {
				continue
			}
			cost += perSlack*slack + f.random.IntN(whim)
			if cost < least {
				if row := f.row(g, box); f.fits(row) {
					best, least = row, cost
				}
			}
		}
	}
	return best
}

// mostSlack is how much a footprint may be widened so that its piece is centred.
func (g group) mostSlack() int {
	return btoi(len(g.pieces) == 1 && (g.place == decor.Head || g.place == decor.Middle || g.place == decor.Rug))
}

func (g group) axis() axis {
	if g.place == decor.Side {
		return axisY
	}
	return axisX
}

func (g group) size() image.Point {
	along, length, breadth := g.axis(), 0, 0
	for _, piece := range g.pieces {
		length, breadth = length+along.of(piece.Size), max(breadth, along.other().of(piece.Size))
	}
	return along.point(length, breadth)
}

// row lines pieces up within a box, their backs to the wall that it touches.
func (f *furnisher) row(g group, box image.Rectangle) []Placed {
	row := make([]Placed, 0, len(g.pieces))
	along, at := g.axis(), box.Min
	onEast := box.Max.X == f.area.Max.X && g.place == decor.Side
	for _, piece := range g.pieces {
		foot := image.Rectangle{at, at.Add(piece.Size)}
		switch {
		case len(g.pieces) == 1:
			foot = box
		case onEast:
			foot = foot.Add(image.Pt(box.Max.X-foot.Max.X, 0))
		case along == axisX && box.Min.Y > f.area.Min.Y:
			foot = foot.Add(image.Pt(0, box.Max.Y-foot.Max.Y))
		}
		row = append(row, Placed{piece, f.spriteFor(piece, row), foot, onEast})
		at = at.Add(along.point(along.of(piece.Size), 0))
	}
	return row
}

// spriteFor dresses a room's pieces alike, so that a sofa matches its armchair.
// Only mixed pieces move on a sprite with each copy.
func (f *furnisher) spriteFor(piece *decor.Piece, before []Placed) *assets.Sprite {
	variant := f.variant
	if piece.Mixed {
		variant += f.used[piece]
		for _, p := range before {
			variant += btoi(p.Piece == piece)
		}
	}
	return piece.Sprites[variant%len(piece.Sprites)]
}

func (f *furnisher) count(box image.Rectangle, is func(*tile) bool) (n int) {
	for p := range TilesOf(box.Intersect(f.area)) {
		n += btoi(is(f.at(p)))
	}
	return n
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
