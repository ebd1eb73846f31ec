// Package plan turns a house's graph of rooms into floors of tiles.
//
// Make works in stages. It gives each room a floor and each door a wall. The
// rooms that doors join on one floor are an island; an island's rooms go into
// the cells of a grid, with spare lanes between the cells for corridors. Lanes
// that no corridor takes have no width, so that neighbours share a wall. A small
// house is drafted many ways, and the best draft is kept.
//
// The same house always gives the same plan. X grows eastward and Y southward.
package plan

import (
	"image"
	"slices"
	"sync"

	"latchkey/world/decor"
	"latchkey/world/house"
)

// Plan is a house laid out. Its Rooms and Doors are indexed as the house's are.
type Plan struct {
	House *house.House
	Theme *decor.Theme
	Rooms []Room
	Doors []Door

	floors      map[int]image.Rectangle
	underground map[int]bool
	groundFloor int
	blocks      map[block][]house.RoomID
}

// Room is where a room lies.
type Room struct {
	Floor   int
	Area    image.Rectangle // the interior
	Extent  image.Rectangle // with its walls and corridors
	Kind    *decor.Kind
	IsPlain bool // its name says nothing, so its kind is a guess

	furnish    sync.Once
	furnishing *Furnishing
}

// Link is how a door's two ends are joined.
type Link uint8

// The links. An Archway joins ends that the plan could not bring together.
const (
	Archway Link = iota
	Wall
	Corridor
	Stairs
)

func (l Link) String() string {
	return [...]string{"archway", "wall", "corridor", "stairs"}[l]
}

// Door is where a door lies.
type Door struct {
	Link Link
	Ends [2]Opening
	// Way is every tile from inside the first room to inside the second, for a
	// Wall or a Corridor. A corridor belongs to the first room, and the door
	// itself is in the wall of the second.
	Way    []image.Point
	Emblem int // what pairs an archway's ends
}

// Opening is one end of a door.
type Opening struct {
	Wall  Heading
	Tile  image.Point // just outside the interior, or inside it for a flight of stairs
	Climb int         // +1 for a flight up, -1 for one down
}

// Inside is the floor tile in front of the opening.
func (o Opening) Inside() image.Point {
	return o.Tile.Sub(o.Wall.Step())
}

// Opening returns where an exit leaves its room.
func (p *Plan) Opening(exit house.Exit) Opening {
	return p.Doors[exit.Door].Ends[exit.Side]
}

// Corridor returns the tiles between the first room and the door.
func (d *Door) Corridor() []image.Point {
	if d.Link != Corridor {
		return nil
	}
	return d.Way[1 : len(d.Way)-1-d.Ends[1].Wall.Thickness()]
}

// Threshold returns the tile from which an exit's door is reached, and the way
// that one faces there.
func (p *Plan) Threshold(exit house.Exit) (image.Point, Heading) {
	door := &p.Doors[exit.Door]
	if corridor := door.Corridor(); exit.Side == 0 && len(corridor) > 0 {
		return corridor[len(corridor)-1], door.Ends[1].Wall.Opposite()
	}
	return door.Ends[exit.Side].Inside(), door.Ends[exit.Side].Wall
}

// Crossing returns the tiles walked from an exit's threshold to the far one's.
// It is empty for stairs and archways, where there is nothing between.
func (p *Plan) Crossing(exit house.Exit) []image.Point {
	door := &p.Doors[exit.Door]
	if door.Way == nil {
		return nil
	}
	tiles := slices.Clone(door.Way[len(door.Corridor()):])
	if exit.Side == 1 {
		slices.Reverse(tiles)
	}
	return tiles[1:]
}

// Make lays a house out.
func Make(h *house.House) *Plan {
	b := newBuilder(h)
	b.assignFloors()
	b.assignWalls()
	b.assignKinds()
	b.findGround()
	b.buryRooms()
	b.sizeRooms()
	islands := b.draftIslands()
	b.pack(islands)
	b.placeFlights()
	b.stackFloors(islands)
	b.pairArchways()
	b.buildIndex()
	return b.Plan
}
