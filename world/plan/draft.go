package plan

import (
	"image"
	"math/rand/v2"

	"latchkey/world/house"
)

// draft is one try at laying out an island. It writes straight into the plan,
// so the best is drawn again at the end.
type draft struct {
	*builder
	id      int
	variant int
	random  *rand.Rand
	rooms   []house.RoomID
	doors   []house.DoorID // the level doors with both ends on the island
	cells   map[image.Point]house.RoomID
	rulers  [2]ruler
	lattice *lattice
	paths   map[house.DoorID][]image.Point // each route's corners, in lattice nodes
}

// draftIslands lays out every island at the origin, the start's first.
func (b *builder) draftIslands() (islands []*island) {
	grid := newLattice()
	for n := -1; n < len(b.Rooms); n++ {
		root := house.RoomID(n)
		if n < 0 {
			root = b.House.Start
		}
		if b.sites[root].settled {
			continue
		}
		d := b.bestDraft(root, grid)
		for _, room := range d.rooms {
			b.sites[room].settled = true
		}
		islands = append(islands, &island{rooms: d.rooms, doors: d.doors})
	}
	return islands
}

func (b *builder) bestDraft(root house.RoomID, grid *lattice) *draft {
	before := b.work
	first := b.drawDraft([]house.RoomID{root}, 0, grid)
	last, best, least := first, 0, first.faults()
	for variant := 1; least > 0 && b.effort.allowsAnother(variant, b.work-before, len(first.doors)); variant++ {
		last = b.drawDraft(first.rooms, variant, grid)
		if faults := last.faults(); faults < least {
			best, least = variant, faults
		}
	}
	if last.variant == best {
		return last
	}
	return b.drawDraft(first.rooms, best, grid)
}

// drawDraft lays out the island from one of the roots. The variant seeds every choice.
func (b *builder) drawDraft(roots []house.RoomID, variant int, grid *lattice) *draft {
	b.drafts++
	grid.reset()
	d := &draft{
		builder: b, id: b.drafts, variant: variant, random: newRandom(uint64(variant)), lattice: grid,
		cells: map[image.Point]house.RoomID{}, paths: map[house.DoorID][]image.Point{},
	}
	root := roots[0]
	if variant > 1 {
		root = roots[d.random.IntN(len(roots))]
	}
	d.placeRooms(root)
	if variant%3 != 0 {
		d.improve()
	}
	d.spanRooms()
	d.rule()
	d.route()
	d.measure()
	b.work += stepsPerRoom * len(d.rooms)
	return d
}

func (d *draft) has(room house.RoomID) bool {
	return d.sites[room].draft == d.id
}

// joins reports whether an exit leads, on the level, to a room of this draft.
func (d *draft) joins(exit house.Exit) bool {
	return d.isLevel(exit.Door) && d.has(d.roomOf(exit.Back()))
}

// faults scores a draft. It is 0 when every door is in a shared wall.
func (d *draft) faults() int {
	const perArchway, perCorridor, perCorridorTile, tilesPerStretch = 10_000, 40, 2, 3
	faults := 0
	for _, id := range d.doors {
		switch door := &d.Doors[id]; door.Link {
		case Archway:
			faults += perArchway
		case Corridor:
			faults += perCorridor + perCorridorTile*len(door.Way)
		case Wall, Stairs:
		}
	}
	if faults == 0 {
		return 0
	}
	for _, room := range d.rooms {
		size, want := d.Rooms[room].Area.Size(), d.sites[room].want
		faults += (size.X*size.Y - want.X*want.Y) / tilesPerStretch
	}
	return faults
}
