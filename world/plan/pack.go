package plan

import (
	"image"

	"latchkey/world/house"
)

// island is rooms of one floor that are laid out together.
type island struct {
	rooms  []house.RoomID
	doors  []house.DoorID
	extent image.Rectangle
}

// shelf is the row of islands being filled on one floor.
type shelf struct {
	tiles, width int // of the whole floor
	at           image.Point
	bottom       int
}

// pack moves the islands of each floor apart, in rows that make it roughly square.
func (b *builder) pack(islands []*island) {
	const gap = 2
	shelves := map[int]*shelf{}
	for _, i := range islands {
		b.measureExtents(i)
		floor := b.Rooms[i.rooms[0]].Floor
		if shelves[floor] == nil {
			shelves[floor] = &shelf{}
		}
		s := shelves[floor]
		s.tiles += tileCount(i.extent.Inset(-gap))
		s.width = max(s.width, i.extent.Dx())
	}
	b.floors = map[int]image.Rectangle{}
	for _, i := range islands {
		floor := b.Rooms[i.rooms[0]].Floor
		s := shelves[floor]
		for s.width*s.width < s.tiles*3/2 {
			s.width++
		}
		if s.at.X+i.extent.Dx() > s.width {
			s.at = image.Pt(0, s.bottom+gap)
		}
		b.move(i, s.at.Sub(i.extent.Min))
		s.at.X, s.bottom = i.extent.Max.X+gap, max(s.bottom, i.extent.Max.Y)
		b.floors[floor] = b.floors[floor].Union(i.extent)
	}
}

// Walled returns floor tiles together with the walls round them.
func Walled(floor image.Rectangle) image.Rectangle {
	walls := image.Pt(axisX.wall(), axisY.wall())
	return image.Rectangle{floor.Min.Sub(walls), floor.Max.Add(walls)}
}

func (b *builder) measureExtents(i *island) {
	for _, id := range i.rooms {
		room := &b.Rooms[id]
		floor := room.Area
		for _, exit := range b.House.Rooms[id].Exits {
			if exit.Side == 0 {
				for _, tile := range b.Doors[exit.Door].Corridor() {
					floor = floor.Union(TileRect(tile))
				}
			}
		}
		room.Extent = Walled(floor)
		i.extent = i.extent.Union(room.Extent)
	}
}

func (b *builder) move(i *island, by image.Point) {
	i.extent = i.extent.Add(by)
	for _, id := range i.rooms {
		room := &b.Rooms[id]
		room.Area, room.Extent = room.Area.Add(by), room.Extent.Add(by)
		for _, exit := range b.House.Rooms[id].Exits {
			opening := &b.Doors[exit.Door].Ends[exit.Side]
			opening.Tile = opening.Tile.Add(by)
		}
	}
	for _, id := range i.doors {
		for n, tile := range b.Doors[id].Way {
			b.Doors[id].Way[n] = tile.Add(by)
		}
	}
}
