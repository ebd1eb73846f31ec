package plan

import (
	"image"
	"slices"

	"latchkey/world/house"
)

// placeFlights puts the ways up and down along each room's north wall, clear
// of its doors. Those that are not true stairs are archways in that wall.
func (b *builder) placeFlights() {
	for id := range b.sites {
		s, area := &b.sites[id], b.Rooms[id].Area
		x := area.Max.X - 2
		for _, exit := range s.flights {
			for b.isBesideAny(x, s.exits[North]) {
				x--
			}
			opening := Opening{Wall: North, Tile: image.Pt(x, area.Min.Y-1)}
			if b.Doors[exit.Door].Link == Stairs {
				opening.Tile.Y, opening.Climb = area.Min.Y, climb(b.House.End(exit).Dir)
			}
			b.Doors[exit.Door].Ends[exit.Side] = opening
			x -= 2
		}
	}
}

func (b *builder) isBesideAny(column int, exits []house.Exit) bool {
	return slices.ContainsFunc(exits, func(exit house.Exit) bool { return abs(b.Opening(exit).Tile.X-column) < 2 })
}

// stackFloors slides each floor over the one below, so that as many stairs as can be end where they began.
func (b *builder) stackFloors(islands []*island) {
	offsets := map[int][]image.Point{} // by upper floor: from the head of each flight to its foot
	for id := range b.Doors {
		if door := &b.Doors[id]; door.Link == Stairs {
			upper := house.Exit{Door: house.DoorID(id), Side: uint8(btoi(door.Ends[0].Climb > 0))}
			floor := b.Rooms[b.roomOf(upper)].Floor
			offsets[floor] = append(offsets[floor], b.Opening(upper.Back()).Tile.Sub(b.Opening(upper).Tile))
		}
	}
	shifts, corner := map[int]image.Point{}, image.Point{}
	for _, floor := range b.Floors() {
		shifts[floor] = shifts[floor-1].Add(commonest(offsets[floor]))
		corner = image.Pt(min(corner.X, shifts[floor].X), min(corner.Y, shifts[floor].Y))
	}
	for _, i := range islands {
		b.move(i, shifts[b.Rooms[i.rooms[0]].Floor].Sub(corner))
	}
	for floor, shift := range shifts {
		b.floors[floor] = b.floors[floor].Add(shift.Sub(corner))
	}
}

// commonest returns the point that is there most often. Of several, it is the first to get that far.
func commonest(points []image.Point) (best image.Point) {
	counts := map[image.Point]int{}
	for _, p := range points {
		counts[p]++
		if counts[p] > counts[best] {
			best = p
		}
	}
	return best
}
