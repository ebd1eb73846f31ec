package plan

import (
	"image"
	"math"

	"latchkey/world/decor"
)

// bestRow finds where a group of pieces suits a place best, or returns nil.
func (f *furnisher) bestRow(place decor.Place, pieces []*decor.Piece) (best []Placed) {
	var size image.Point
	along := axisX
	if place == decor.Side {
		along = axisY
	}
	for _, piece := range pieces {
		size = along.point(along.of(size)+along.of(piece.Size), max(along.other().of(size), along.other().of(piece.Size)))
	}
	least := math.MaxInt
	for origin := range TilesOf(image.Rectangle{f.area.Min, f.area.Max.Sub(size).Add(image.Pt(1, 1))}) {
		box := image.Rectangle{origin, origin.Add(size)}
		cost, allowed := f.suits(place, box)
		if !allowed {
			continue
		}
		if cost += f.random.IntN(4); cost < least {
			if row := f.row(place, pieces, box, along); f.fits(row) {
				best, least = row, cost
			}
		}
	}
	return best
}

// row lines pieces up within a box, their backs to the wall that it touches.
func (f *furnisher) row(place decor.Place, pieces []*decor.Piece, box image.Rectangle, along axis) []Placed {
	row := make([]Placed, len(pieces))
	onEast := box.Max.X == f.area.Max.X && place == decor.Side
	at := box.Min
	for i, piece := range pieces {
		foot := image.Rectangle{at, at.Add(piece.Size)}
		if onEast {
			foot = foot.Add(image.Pt(box.Max.X-foot.Max.X, 0))
		} else if along == axisX && box.Min.Y > f.area.Min.Y {
			foot = foot.Add(image.Pt(0, box.Max.Y-foot.Max.Y))
		}
		// Standing pieces of one kind match. Pictures and litter differ.
		variant := f.variant + len(piece.Name)
		if piece.Hung || piece.Flat {
			variant += f.used[piece] + i
		}
		row[i] = Placed{piece, piece.Sprites[variant%len(piece.Sprites)], foot, onEast}
		at = at.Add(along.point(along.of(piece.Size), 0))
	}
	return row
}

// suits says whether a box is in a place at all, and how poor a choice it is.
func (f *furnisher) suits(place decor.Place, box image.Rectangle) (cost int, allowed bool) {
	north, south := box.Min.Y == f.area.Min.Y, box.Max.Y == f.area.Max.Y
	side := box.Min.X == f.area.Min.X || box.Max.X == f.area.Max.X
	offCentre := Distance(box.Min.Add(box.Max), f.area.Min.Add(f.area.Max).Add(image.Pt(0, 1)))
	solid := func(t *tile) bool { return t.solid }
	switch place {
	case decor.North:
		// Snug against a corner or a neighbour leaves the longest stretch for the next.
		if !north {
			return 0, false
		}
		return 3 * min(f.clearRun(box, West), f.clearRun(box, East), 2), true
	case decor.South:
		return 2 * f.count(box.Inset(-1), solid), south
	case decor.Side:
		return 2*f.count(box.Inset(-1), solid) + 4*btoi(north), side
	case decor.Corner:
		return 2*btoi(north) + 20*btoi(!north && !south) + f.count(box.Inset(-1), solid), side && (north || south || box.Max.Y == f.area.Max.Y-1)
	case decor.Middle:
		kept := func(t *tile) bool { return t.kept }
		return offCentre + 3*f.count(box.Inset(-1), solid) + 2*f.count(box.Inset(-1), kept) + 12*btoi(side || south), !north
	case decor.Hung:
		return 2*btoi(side) + 2*f.busyWall(box.Min.X-1) + 2*f.busyWall(box.Max.X), north
	case decor.Rug:
		return 3*offCentre + 6*f.count(box, solid), true
	case decor.Scatter:
		return f.random.IntN(20) + 10*f.count(box.Inset(-1), func(t *tile) bool { return t.covered }), f.count(box, solid) == 0
	}
	return 0, false
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (f *furnisher) busyWall(x int) int {
	return btoi(x >= f.area.Min.X && x < f.area.Max.X && f.wall[x-f.area.Min.X])
}

// clearRun counts the unused tiles beside a box along its top row.
func (f *furnisher) clearRun(box image.Rectangle, toward Heading) (run int) {
	for p := image.Pt(toward.beyond(box), box.Min.Y); f.isOpen(p) && !f.at(p).kept; p = p.Add(toward.Step()) {
		run++
	}
	return run
}

func (f *furnisher) count(box image.Rectangle, is func(*tile) bool) (n int) {
	for p := range TilesOf(box.Intersect(f.area)) {
		n += btoi(is(f.at(p)))
	}
	return n
}

// fits reports whether a row can be put in without blocking anything.
func (f *furnisher) fits(row []Placed) bool {
	spare := f.spare
	for _, p := range row {
		for at := range TilesOf(p.Foot) {
			t := f.at(at)
			if p.Hung && f.busyWall(at.X) == 1 || p.Flat && t.covered || !p.Hung && !p.Flat && (t.solid || t.kept) {
				return false
			}
		}
		if p.Hung || p.Flat {
			continue
		}
		if spare -= tileCount(p.Foot); spare < 0 || !f.staysWhole(p.Foot) {
			return false
		}
		// The next piece must be tried with this one standing.
		f.setSolid(p.Foot, true)
		defer f.setSolid(p.Foot, false)
	}
	return true
}

func (f *furnisher) setSolid(foot image.Rectangle, solid bool) {
	for at := range TilesOf(foot) {
		f.at(at).solid = solid
	}
}
