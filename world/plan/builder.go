package plan

import (
	"image"
	"math/rand/v2"

	"latchkey/world/decor"
	"latchkey/world/house"
)

// builder is a Plan in the making, with what its stages pass to one another.
type builder struct {
	*Plan
	effort effort
	sites  []site   // by room
	ports  [][2]int // by door and side: the lattice line on which it leaves
	drafts int
	work   int // done so far, in the steps that effort counts
}

// site is a room's working state.
type site struct {
	exits   [4][]house.Exit // by wall, from its north or west end
	flights []house.Exit    // the ways up and down
	want    image.Point     // its size in tiles, before any stretching
	cell    image.Point
	span    image.Rectangle // the cells that it fills
	claim   image.Rectangle // the lattice nodes that it fills
	draft   int             // the last draft that placed it
	settled bool
}

func newBuilder(h *house.House) *builder {
	return &builder{
		Plan:   &Plan{House: h, Rooms: make([]Room, len(h.Rooms)), Doors: make([]Door, len(h.Doors))},
		effort: effortFor(h),
		sites:  make([]site, len(h.Rooms)),
		ports:  make([][2]int, len(h.Doors)),
	}
}

func newRandom(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, 0x1a7c4e1))
}

func (b *builder) roomOf(exit house.Exit) house.RoomID { return b.House.End(exit).Room }

func (b *builder) wallOf(exit house.Exit) Heading { return b.Opening(exit).Wall }

// isLevel reports whether a door could be walked through without a climb.
func (b *builder) isLevel(door house.DoorID) bool {
	ends := &b.House.Doors[door].Ends
	return climb(ends[0].Dir) == 0 && climb(ends[1].Dir) == 0 &&
		b.Rooms[ends[0].Room].Floor == b.Rooms[ends[1].Room].Floor
}

// isStraight reports whether a door's ends face each other squarely.
func (b *builder) isStraight(exit house.Exit) bool {
	return b.wallOf(exit) == b.wallOf(exit.Back()).Opposite() && b.lean(exit) == 0 && b.lean(exit.Back()) == 0
}

func (b *builder) assignKinds() {
	scheme := decor.Standard().SchemeOf(b.House)
	b.Theme = scheme.Theme
	for id := range b.Rooms {
		b.Rooms[id].Kind = scheme.Kinds[id]
		b.Rooms[id].IsPlain = scheme.Plain[id]
	}
}

// sizeRooms gives each room a size that holds its doors and items.
func (b *builder) sizeRooms() {
	const leastWidth, leastDepth = 7, 5
	for id := range b.Rooms {
		room, s := &b.House.Rooms[id], &b.sites[id]
		s.want = usualSize(room, b.Rooms[id].Kind)
		s.want.X = max(s.want.X, leastWidth)
		s.want.Y = max(s.want.Y, leastDepth)
		if len(s.flights) > 0 {
			s.want.X = max(s.want.X, 3*len(s.exits[North])+2*len(s.flights)+2)
		}
		for tiles := b.tilesNeeded(room); s.want.X*s.want.Y < tiles; {
			if 2*s.want.X <= 3*s.want.Y {
				s.want.X++
			} else {
				s.want.Y++
			}
		}
	}
}

// usualSize is that of a room's own grid, or else one that its name picks from its kind's range.
func usualSize(room *house.Room, kind *decor.Kind) image.Point {
	if room.Tiles != nil {
		return gridRoomSize(room)
	}
	seed := int(decor.Seed(room.Name) >> 32)
	spread := kind.Most.Sub(kind.Least).Add(image.Pt(1, 1))
	return kind.Least.Add(image.Pt(seed%spread.X, seed/16%spread.Y))
}

func (b *builder) tilesNeeded(room *house.Room) int {
	const tilesForFurniture, tilesPerItem, tilesPerExit = 20, 5, 1
	tiles := tilesForFurniture + tilesPerExit*len(room.Exits) + tilesPerItem*len(room.Items)
	for _, item := range room.Items {
		if piece := b.Theme.PieceOf(&b.House.Items[item]); piece != nil {
			tiles += piece.Size.X*piece.Size.Y - 1
		}
	}
	return tiles
}
