package plan

import (
	"image"
	"maps"
	"slices"

	"latchkey/world/house"
)

// block is a square of tiles on one floor. Finding rooms by block keeps the
// cost of a frame apart from the size of the house.
type block struct {
	floor int
	at    image.Point
}

func blocksOver(tiles image.Rectangle) image.Rectangle {
	const shift = 5
	return image.Rect(tiles.Min.X>>shift, tiles.Min.Y>>shift, (tiles.Max.X-1)>>shift+1, (tiles.Max.Y-1)>>shift+1)
}

func (b *builder) buildIndex() {
	b.blocks = map[block][]house.RoomID{}
	for id := range b.Rooms {
		room := &b.Rooms[id]
		for at := range TilesOf(blocksOver(room.Extent)) {
			key := block{room.Floor, at}
			b.blocks[key] = append(b.blocks[key], house.RoomID(id))
		}
	}
}

// RoomsIn returns, in order, the rooms whose extents meet some tiles of a floor.
func (p *Plan) RoomsIn(floor int, tiles image.Rectangle) []house.RoomID {
	var rooms []house.RoomID
	for at := range TilesOf(blocksOver(tiles.Intersect(p.floors[floor]))) {
		for _, room := range p.blocks[block{floor, at}] {
			if p.Rooms[room].Extent.Overlaps(tiles) {
				rooms = append(rooms, room)
			}
		}
	}
	slices.Sort(rooms)
	return slices.Compact(rooms)
}

// Floors returns the numbers of the floors, lowest first. The start is on 0.
func (p *Plan) Floors() []int {
	return slices.Sorted(maps.Keys(p.floors))
}

// Extent returns the tiles that a floor covers.
func (p *Plan) Extent(floor int) image.Rectangle {
	return p.floors[floor]
}
