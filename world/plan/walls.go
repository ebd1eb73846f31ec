package plan

import (
	"cmp"
	"slices"

	"latchkey/world/house"
)

// Facing returns the wall that a bearing names. Diagonals are on the north or
// south wall, toward their corner.
func Facing(bearing house.Bearing) (Heading, bool) {
	switch bearing {
	case house.North, house.NorthEast, house.NorthWest:
		return North, true
	case house.South, house.SouthEast, house.SouthWest:
		return South, true
	case house.East:
		return East, true
	case house.West:
		return West, true
	default:
		return North, false
	}
}

// lean is -1 for an exit toward a western corner and +1 toward an eastern one.
func (b *builder) lean(exit house.Exit) int {
	switch b.House.End(exit).Dir.Bearing {
	case house.NorthWest, house.SouthWest:
		return -1
	case house.NorthEast, house.SouthEast:
		return 1
	default:
		return 0
	}
}

// assignWalls puts each exit on the wall that it names, and then gives exits
// such as "hatch" the walls that are left.
func (b *builder) assignWalls() {
	var unnamed []house.Exit
	for id := range b.Doors {
		for side, end := range b.House.Doors[id].Ends {
			exit := house.Exit{Door: house.DoorID(id), Side: uint8(side)}
			if wall, named := Facing(end.Dir.Bearing); named {
				b.putOnWall(exit, wall)
			} else if climb(end.Dir) != 0 {
				b.sites[end.Room].flights = append(b.sites[end.Room].flights, exit)
			} else if grid := b.House.Rooms[end.Room].Tiles; grid != nil {
				b.putOnWall(exit, HeadingOf(grid.Gates[exit].Outward))
			} else {
				unnamed = append(unnamed, exit)
			}
		}
	}
	for _, exit := range unnamed {
		b.putOnWall(exit, b.freeWall(exit))
	}
	for id := range b.sites {
		for _, exits := range b.sites[id].exits {
			slices.SortStableFunc(exits, func(x, y house.Exit) int {
				return cmp.Or(b.lean(x)-b.lean(y), cmp.Compare(b.House.End(x).Dir.Number, b.House.End(y).Dir.Number))
			})
		}
	}
}

func (b *builder) putOnWall(exit house.Exit, wall Heading) {
	b.Doors[exit.Door].Ends[exit.Side].Wall = wall
	s := &b.sites[b.roomOf(exit)]
	s.exits[wall] = append(s.exits[wall], exit)
}

// freeWall picks the emptiest wall, and among those one that faces the far end.
func (b *builder) freeWall(exit house.Exit) Heading {
	here, there := &b.sites[b.roomOf(exit)], &b.sites[b.roomOf(exit.Back())]
	cost := func(wall Heading) int {
		facing := there.exits[wall.Opposite()]
		if slices.Contains(facing, exit.Back()) {
			return 3 * len(here.exits[wall])
		}
		return 3*len(here.exits[wall]) + 1 + min(len(facing), 1)
	}
	return slices.MinFunc([]Heading{East, North, West, South}, func(x, y Heading) int { return cost(x) - cost(y) })
}

// emblems is how many emblems there are to pair archways with.
const emblems = 16

// pairArchways gives each archway an emblem that neither of its rooms has yet.
func (b *builder) pairArchways() {
	taken := make([]uint16, len(b.Rooms))
	next := 0
	for id := range b.Doors {
		if b.Doors[id].Link != Archway {
			continue
		}
		from, to := b.House.Doors[id].Ends[0].Room, b.House.Doors[id].Ends[1].Room
		for tries := 0; tries < emblems && (taken[from]|taken[to])>>next&1 == 1; tries++ {
			next = (next + 1) % emblems
		}
		b.Doors[id].Emblem = next
		taken[from] |= 1 << next
		taken[to] |= 1 << next
		next = (next + 1) % emblems
	}
}
