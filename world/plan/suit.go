package plan

import (
	"image"

	"latchkey/world/decor"
)

// suits says whether a box is in a group's place at all, and how poor a choice it is.
func (f *furnisher) suits(g group, box image.Rectangle) (cost int, allowed bool) {
	switch g.place {
	case decor.Hung:
		return f.suitsHanging(g, box)
	case decor.Rug:
		return f.suitsRug(box)
	case decor.Scatter:
		return f.random.IntN(20) + 10*f.count(box.Inset(-1), isCovered), f.count(box, isNeeded)+f.count(box, isHidden) == 0
	case decor.Middle, decor.Aisle, decor.Loose:
		cost, allowed = f.suitsOpenFloor(g.place, box)
	default:
		cost, allowed = f.suitsWall(g, box)
	}
	if !allowed {
		return 0, false
	}
	return cost + 7*f.count(box, isFramed) - 20*btoi(box.Inset(-1).Overlaps(g.beside)), true
}

func (f *furnisher) suitsWall(g group, box image.Rectangle) (cost int, allowed bool) {
	north, south := box.Min.Y == f.area.Min.Y, box.Max.Y == f.area.Max.Y
	side := box.Min.X == f.area.Min.X || box.Max.X == f.area.Max.X
	if !north && !south && !side {
		return 0, false
	}
	crowding := f.count(box.Inset(-1), isSolid)
	if g.filler {
		// Fillers go to the emptiest stretch, and leave gaps between them.
		onWall := north && g.place == decor.North || south && g.place == decor.South || side && !north && g.place == decor.Side
		return 2 * f.count(box.Inset(-2), isSolid), onWall && (crowding == 0 || north) && (!north || f.hasSpareWall())
	}
	switch g.place {
	case decor.North:
		// Snug against a corner or a neighbour leaves the longest stretch for the next.
		return 3 * min(f.clearRun(box, West), f.clearRun(box, East), 2), north
	case decor.Head:
		return 9 * offset(box, f.area).X, north
	case decor.South:
		// Corners are left for what belongs in them.
		return 2*crowding + 3*btoi(side) + 2*f.count(box.Inset(-1), isCovered), south
	case decor.Side:
		return 2*crowding + f.count(box.Inset(-2), isSolid) + 4*btoi(north || south), side
	default:
		return 2*btoi(north) + 20*btoi(!north && !south) + crowding, side && (north || box.Max.Y >= f.area.Max.Y-1)
	}
}

func (f *furnisher) suitsOpenFloor(place decor.Place, box image.Rectangle) (cost int, allowed bool) {
	row, around := box.Min.Y-f.area.Min.Y, box.Inset(-1)
	switch place {
	case decor.Aisle:
		// Every other row, from the front, either side of a gangway two or three tiles wide.
		gangway := offset(box, f.area).X - box.Dx()
		return 4*row + 2*gangway, row > 0 && row%2 == 0 && gangway >= 2 && (gangway/2-1)%(box.Dx()+1) == 0
	case decor.Loose:
		allowed = around.In(f.area) && f.count(around, isNeeded) == 0
		return f.random.IntN(8) + 2*f.count(box.Inset(-2), isNeeded) + f.count(around, isCovered), allowed
	default:
		return f.offCentre(box) + 3*f.count(around, isSolid) + 2*f.count(around, isKept) + 24*btoi(!around.In(f.area)), row > 0
	}
}

// suitsHanging spaces things out, and favours the wall that tall furniture has no
// use for: over low furniture, and beside doors.
func (f *furnisher) suitsHanging(g group, box image.Rectangle) (cost int, allowed bool) {
	if box.Min.Y != f.area.Min.Y || g.isItem && f.count(box, isSolid) > 0 {
		return 0, false
	}
	near := func(gap int) int {
		return btoi(f.wallAt(box.Min.X-1-gap) == hungOnWall) + btoi(f.wallAt(box.Max.X+gap) == hungOnWall)
	}
	inCorner := box.Min.X == f.area.Min.X || box.Max.X == f.area.Max.X
	cost = 8*near(0) + 2*near(1) + 2*btoi(inCorner) - 3*f.count(box, isSolid) - 4*f.count(box, isFramed)
	return cost, !g.filler || near(0) == 0 && (g.pieces[0].IsWindow || f.hasSpareWall())
}

// hasSpareWall reports whether the north wall would bear a filler. A third of it is best left bare.
func (f *furnisher) hasSpareWall() bool {
	bare := 0
	for x, use := range f.wall {
		bare += btoi(use == bareWall && !f.at(f.area.Min.Add(image.Pt(x, 0))).solid)
	}
	return 3*bare > len(f.wall)
}

// suitsRug centres a rug under a free-standing piece, or else lays it clear of all.
func (f *furnisher) suitsRug(box image.Rectangle) (cost int, allowed bool) {
	solids := f.count(box, isSolid)
	if solids == 0 {
		return 100 + 2*f.offCentre(box) + 4*f.count(box, isHidden), f.count(box.Inset(-1), isCovered) == 0
	}
	for _, island := range f.islands {
		if off := offset(island, box); island.In(box) && tileCount(island) == solids && island.Dx() < box.Dx() && off.X == 0 {
			return 8 * off.Y, true
		}
	}
	return 0, false
}

// offset is how far apart two rectangles' centres are, in half tiles.
func offset(a, b image.Rectangle) image.Point {
	apart := a.Min.Add(a.Max).Sub(b.Min).Sub(b.Max)
	return image.Pt(abs(apart.X), abs(apart.Y))
}

// offCentre weighs how far a box is from the middle of the floor. The north row is
// mostly furniture, so a tie goes to the south.
func (f *furnisher) offCentre(box image.Rectangle) int {
	floor, _ := North.grow(f.area, -(f.area.Dy()+box.Dy())%2)
	off := offset(box, floor)
	return 8*off.X + 3*off.Y
}

// clearRun counts the unused tiles beside a box along its top row.
func (f *furnisher) clearRun(box image.Rectangle, toward Heading) (run int) {
	for p := image.Pt(toward.beyond(box), box.Min.Y); f.isOpen(p) && !f.at(p).kept; p = p.Add(toward.Step()) {
		run++
	}
	return run
}
