package plan

import (
	"image"
	"math"

	"latchkey/assets"
	"latchkey/world/decor"
	"latchkey/world/house"
)

// restOf says where an item belongs. In the dark all lies on the floor, where no furniture shades it from
// a lamp. So it does among creatures, where a step round a table could cost a life.
func (f *furnisher) restOf(id house.ItemID) decor.Rest {
	item := &f.plan.House.Items[id]
	if f.room.Dark || len(f.plan.House.Creatures) > 0 || item.Hidden || item.Surface || !f.plan.Theme.IsDrawn(item) {
		return decor.OnFloor
	}
	return decor.Standard().RestOf(item)
}

// hangItems puts what hangs on the north wall while that is still bare, and returns the rest.
func (f *furnisher) hangItems(items []house.ItemID) (others []house.ItemID) {
	const heightOnWall = 4 // pixels from the floor
	for _, id := range items {
		at, found := f.bareColumn()
		if !found || f.kind.Outdoors || f.restOf(id) != decor.OnWall {
			others = append(others, id)
			continue
		}
		f.wall[at.X-f.area.Min.X] = hungOnWall
		f.at(at).kept, f.at(at).spot = true, true
		perch := at.Mul(assets.Tile).Add(image.Pt(assets.Tile/2, -heightOnWall))
		f.Spots[id] = Spot{Placed: Placed{Foot: TileRect(at)}, Reach: at, Rest: decor.OnWall, Perch: perch}
	}
	return others
}

// bareColumn returns the floor tile below the best bare stretch of wall: toward an end, which leaves the middle to furniture.
func (f *furnisher) bareColumn() (best image.Point, found bool) {
	least := math.MaxInt
	for x := f.area.Min.X; x < f.area.Max.X; x++ {
		at := image.Pt(x, f.area.Min.Y)
		cost := abs(min(x-f.area.Min.X, f.area.Max.X-1-x)-1) + 4*btoi(f.wallAt(x-1) != bareWall) + 4*btoi(f.wallAt(x+1) != bareWall)
		if t := f.at(at); f.wallAt(x) == bareWall && !t.solid && !t.framed && !t.hidden && cost < least {
			best, least, found = at, cost, true
		}
	}
	return best, found
}

// shelveItems puts small things on the furniture, brings in a stand or two for any that are left, and returns the rest.
func (f *furnisher) shelveItems(items []house.ItemID) (others []house.ItemID) {
	const mostShelved = 24 // each is tried on every piece, and a room may have a thousand
	standsLeft, tried := 2, 0
	for _, id := range items {
		if tried == mostShelved || f.restOf(id) != decor.OnTable {
			others = append(others, id)
			continue
		}
		tried++
		spot, found := f.bestPerch()
		if stand := f.plan.Theme.Stand; !found && stand != nil && standsLeft > 0 && !f.kind.Outdoors && !f.kind.Rough {
			standsLeft--
			f.placeStand(stand)
			spot, found = f.bestPerch()
		}
		if !found {
			others = append(others, id)
			continue
		}
		f.at(spot.Foot.Min).spot, f.at(spot.Reach).kept = true, true
		f.Spots[id] = spot
	}
	return others
}

func (f *furnisher) placeStand(stand *decor.Piece) {
	for _, place := range [...]decor.Place{decor.Side, decor.South, decor.Loose} {
		before := len(f.Furniture)
		f.placeGroup(group{place: place, pieces: []*decor.Piece{stand}, isItem: true})
		if len(f.Furniture) > before {
			return
		}
	}
}

// bestPerch finds a free column of a table or a shelf that can be reached, away from other items so that labels have space.
func (f *furnisher) bestPerch() (best Spot, found bool) {
	const inset = 9 // pixels from a sprite's side to the middle of what lies on it
	least := math.MaxInt
	for _, piece := range f.Furniture {
		if piece.Top == 0 {
			continue
		}
		box := piece.Box()
		for at := range TilesOf(piece.Foot) {
			reach, reached := f.reachOf(Placed{Foot: TileRect(at)})
			column := image.Rect(at.X, piece.Foot.Min.Y, at.X+1, piece.Foot.Max.Y)
			cost := 8*f.count(column.Inset(-1), hasSpot) + 2*btoi(reach.Y <= at.Y) + offset(column, piece.Foot).X
			if !reached || f.count(column, hasSpot) > 0 || cost >= least {
				continue
			}
			margin := min(inset, box.Dx()/2)
			x := min(max(at.X*assets.Tile+assets.Tile/2, box.Min.X+margin), box.Max.X-margin)
			best = Spot{Placed: Placed{Foot: TileRect(at)}, Reach: reach, Rest: decor.OnTable, Perch: image.Pt(x, box.Max.Y-piece.Top), Under: piece.Foot}
			least, found = cost, true
		}
	}
	return best, found
}
