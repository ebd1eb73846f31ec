package plan

import (
	"image"
	"math/rand/v2"

	"latchkey/world/decor"
	"latchkey/world/house"
)

// furnisher fills one room: first the house's own large items, then the kind's
// recipe, then small items on the furniture and the floor that is left.
type furnisher struct {
	*Furnishing
	plan    *Plan
	room    *house.Room
	kind    *decor.Kind
	random  *rand.Rand
	variant int       // which of their sprites the pieces wear
	spare   int       // how many more tiles furniture may take
	wall    []wallUse // the north wall, by column
	used    map[*decor.Piece]int
	own     []house.ItemID    // the items that furniture must not repeat
	islands []image.Rectangle // the footprints that stand clear of every wall
}

// wallUse is what has become of a column of the north wall.
type wallUse uint8

const (
	bareWall wallUse = iota
	doorInWall
	hungOnWall
	hiddenWall // by tall furniture
)

func furnish(p *Plan, id house.RoomID) *Furnishing {
	area, kind, room := p.Rooms[id].Area, p.Rooms[id].Kind, &p.House.Rooms[id]
	seed, rank := p.rankInKind(id)
	looks := max(len(kind.Floors), len(kind.Walls))
	look := (seed + rank) % looks
	f := &furnisher{
		Furnishing: &Furnishing{
			Floor: kind.Floors[look%len(kind.Floors)], Wall: kind.Walls[look%len(kind.Walls)],
			Spots: map[house.ItemID]Spot{}, area: area, tiles: make([]tile, tileCount(area)),
		},
		plan: p, room: room, kind: kind, random: newRandom(decor.Seed(room.Name)),
		variant: seed/looks + rank + rank/looks, // it slips a step when the looks come round again
		wall:    make([]wallUse, area.Dx()), used: map[*decor.Piece]int{},
	}
	const tilesPerItem = 2
	f.spare = tileCount(area)*3/5 - tilesPerItem*len(room.Items)
	for i := range f.tiles {
		f.tiles[i].item = house.NoItem
	}
	for _, exit := range room.Exits {
		f.keepClear(p.Opening(exit))
		f.adoptCorridor(exit)
	}
	if room.Tiles != nil {
		f.layGrid()
		return f.Furnishing
	}
	small := f.hangItems(f.placeLargeItems())
	f.followRecipe()
	f.blindWindows(p.Rooms[id].Floor)
	f.placeSmallItems(f.shelveItems(small))
	f.Start = f.startTile()
	return f.Furnishing
}

// rankInKind counts the earlier rooms of a room's kind, and returns a seed that
// they share. They take the kind's looks in turn, where chance would repeat them.
func (p *Plan) rankInKind(id house.RoomID) (seed, rank int) {
	const batch = 256 // ranks start afresh this often, to bound the search
	first := id
	for other := id - 1; other >= id-id%batch; other-- {
		if p.Rooms[other].Kind == p.Rooms[id].Kind {
			first, rank = other, rank+1
		}
	}
	return int(uint16(decor.Seed(p.House.Rooms[first].Name))), rank
}

func (f *furnisher) keepClear(o Opening) {
	f.at(o.Inside()).kept = true
	if o.Climb != 0 {
		f.at(o.Tile).solid = true
	}
	var framed image.Rectangle
	switch o.Wall {
	case North:
		f.wall[o.Tile.X-f.area.Min.X] = doorInWall
		framed = image.Rect(o.Tile.X-1, f.area.Min.Y, o.Tile.X+2, f.area.Min.Y+1)
	case East, West:
		framed = TileRect(o.Inside().Add(North.Step()))
	case South:
	}
	for at := range TilesOf(framed.Intersect(f.area)) {
		f.at(at).framed = true
	}
}

func (f *furnisher) adoptCorridor(exit house.Exit) {
	if exit.Side != 0 {
		return
	}
	for _, tile := range f.plan.Doors[exit.Door].Corridor() {
		if f.corridor == nil {
			f.corridor = map[image.Point]bool{}
		}
		f.corridor[tile] = true
	}
}

// wallAt returns the use of a column of the north wall. Past its ends it is bare.
func (f *furnisher) wallAt(x int) wallUse {
	if x < f.area.Min.X || x >= f.area.Max.X {
		return bareWall
	}
	return f.wall[x-f.area.Min.X]
}

// put marks what a piece takes up and what it hides.
func (f *furnisher) put(p Placed) {
	f.used[p.Piece]++
	if p.stands() && p.Foot.In(f.area.Inset(1)) {
		f.islands = append(f.islands, p.Foot)
	}
	for at := range TilesOf(p.Foot) {
		switch {
		case p.Hung:
			f.wall[at.X-f.area.Min.X] = hungOnWall
		case p.Flat:
			f.at(at).covered = true
		default:
			f.at(at).solid = true
			f.spare--
			if at.Y == f.area.Min.Y && p.hidesWall() {
				f.wall[at.X-f.area.Min.X] = hiddenWall
			}
		}
	}
	for at := range TilesOf(p.hiddenFloor().Intersect(f.area)) {
		f.at(at).hidden = true
	}
}
