package plan

import (
	"cmp"
	"image"
	"math"
	"slices"

	"latchkey/world/decor"
	"latchkey/world/house"
)

// placeLargeItems places the fixed items that are furniture, and returns the rest.
func (f *furnisher) placeLargeItems() (small []house.ItemID) {
	const mostLarge = 60 // each is tried on every tile, and a room may have a thousand
	for _, id := range f.room.Items {
		item := &f.plan.House.Items[id]
		if len(f.own) < mostLarge {
			f.own = append(f.own, id)
		}
		piece := f.plan.Theme.PieceOf(item)
		// A hidden cabinet is worth a tile that stands empty until it is found.
		if piece == nil || item.Hidden && !item.IsCabinet() || len(f.Spots) >= mostLarge || !f.placeLargeItem(id, piece) {
			small = append(small, id)
		}
	}
	return small
}

func (f *furnisher) placeLargeItem(id house.ItemID, piece *decor.Piece) bool {
	places := []decor.Place{piece.Usual}
	if !piece.Hung && !piece.Flat {
		places = []decor.Place{f.placeFor(piece), decor.North, decor.Middle, decor.South}
	}
	for _, place := range places {
		row := f.bestRow(group{place: place, pieces: []*decor.Piece{piece}, isItem: true})
		if row == nil {
			continue
		}
		placed := row[0]
		reach, found := f.reachOf(placed)
		if !found {
			continue
		}
		f.put(placed)
		for at := range TilesOf(placed.Foot) {
			if t := f.at(at); piece.Hung || piece.Flat {
				t.kept = true
			} else {
				t.item = id
			}
		}
		f.at(reach).kept = true
		f.Spots[id] = Spot{Placed: placed, Reach: reach}
		return true
	}
	return false
}

// placeFor returns where this kind of room has a piece, or else where others do.
func (f *furnisher) placeFor(piece *decor.Piece) decor.Place {
	for _, line := range f.kind.Recipe {
		for _, choice := range line.Choices {
			if !line.Extra && slices.Contains(choice.Pieces, piece) {
				return line.Place
			}
		}
	}
	return cmp.Or(piece.Usual, decor.North)
}

// reachOf finds an open tile from which to use a piece, in front if it can.
func (f *furnisher) reachOf(p Placed) (image.Point, bool) {
	if p.Piece != nil && (p.Hung || p.Flat) {
		reach := image.Pt(p.Foot.Min.X+p.Foot.Dx()/2, p.Foot.Max.Y-1)
		return reach, f.isOpen(reach)
	}
	for _, side := range [...]Heading{South, West, East, North} {
		_, strip := side.grow(p.Foot, 1)
		for at := range TilesOf(strip) {
			if f.isOpen(at) {
				return at, true
			}
		}
	}
	return image.Point{}, false
}

// placeSmallItems spreads items over the open floor, where they and their labels show.
func (f *furnisher) placeSmallItems(items []house.ItemID) {
	cost := make([]int, 0, len(f.tiles))
	for at := range TilesOf(f.area) {
		t, edges := f.at(at), 4-tileCount(TileRect(at).Inset(-1).Intersect(f.area))/2
		cost = append(cost, f.random.IntN(6)+4*edges+40*btoi(t.hidden)+60*btoi(t.kept)+3*btoi(t.covered)+
			2*f.count(TileRect(at).Inset(-1), isSolid)+14*f.count(TileRect(at).Inset(-1), hasSpot))
	}
	index := func(p image.Point) int { return (p.Y-f.area.Min.Y)*f.area.Dx() + p.X - f.area.Min.X }
	for _, id := range items {
		var best image.Point
		least := math.MaxInt
		for at := range TilesOf(f.area) {
			// A person is tall enough to hide whoever stands at a door behind them.
			behind := at.Add(North.Step())
			hides := f.plan.House.Items[id].Role == house.Person && behind.In(f.area) && f.at(behind).kept
			if c := cost[index(at)] + 40*btoi(hides); c < least && !f.at(at).solid {
				best, least = at, c
			}
		}
		for at := range TilesOf(TileRect(best).Inset(-2).Intersect(f.area)) {
			away := image.Pt(abs(at.X-best.X), abs(at.Y-best.Y))
			cost[index(at)] += [3][3]int{{1000, 50, 14}, {40, 16, 4}, {2, 0, 0}}[away.Y][away.X]
		}
		f.placeSmallItem(id, best)
	}
}

// placeSmallItem makes a fixed item solid only where that blocks nothing.
func (f *furnisher) placeSmallItem(id house.ItemID, at image.Point) {
	item, t := &f.plan.House.Items[id], f.at(at)
	spot := Spot{Placed: Placed{Foot: TileRect(at)}, Reach: at}
	if reach, found := f.reachOf(spot.Placed); item.Fixed && !item.Hidden && f.plan.Theme.IsDrawn(item) && found && !t.kept && !t.spot && f.staysWhole(spot.Foot) {
		t.solid, t.item, f.at(reach).kept, spot.Reach = true, id, true, reach
	}
	t.spot = true
	f.Spots[id] = spot
}

func (f *furnisher) startTile() (best image.Point) {
	least := math.MaxInt
	for at := range TilesOf(f.area) {
		t := f.at(at)
		cost := Distance(at.Mul(2), f.area.Min.Add(f.area.Max).Sub(image.Pt(1, 0))) + 4*btoi(t.hidden) +
			6*f.count(image.Rect(at.X, at.Y-1, at.X+1, at.Y+2), hasSpot)
		if !t.solid && cost < least {
			best, least = at, cost
		}
	}
	return best
}
