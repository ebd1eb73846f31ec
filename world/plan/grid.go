package plan

import (
	"image"
	"math"
	"slices"

	"latchkey/world/blocks"
	"latchkey/world/house"
)

// A room with a grid of its own is solid but for that grid, and a passage from
// each door to the gate that its author drew.

// margins returns the tiles that passages need between a grid and each wall.
func margins(room *house.Room) (margins [4]int) {
	for _, exit := range room.Exits {
		margins[HeadingOf(room.Tiles.Gates[exit].Outward)] += 2
	}
	return margins
}

// gridRoomSize is the size of a room that holds its grid and the margins.
func gridRoomSize(room *house.Room) image.Point {
	m := margins(room)
	return room.Tiles.Size.Add(image.Pt(m[West]+m[East], m[North]+m[South]))
}

// layGrid puts the grid where its gates are nearest their doors, and digs the passages.
func (f *furnisher) layGrid() {
	grid, m := f.room.Tiles, margins(f.room)
	corners := image.Rect(m[West], m[North], f.area.Dx()-m[East]-grid.Size.X+1, f.area.Dy()-m[South]-grid.Size.Y+1).Add(f.area.Min)
	least := math.MaxInt
	for origin := range TilesOf(corners) {
		cost := Distance(origin.Mul(2).Add(grid.Size), f.area.Min.Add(f.area.Max))
		for _, exit := range f.room.Exits {
			cost += 8 * Distance(origin.Add(grid.Gates[exit].Edge), f.plan.Opening(exit).Inside())
		}
		if cost < least {
			f.Origin, least = origin, cost
		}
	}
	for at := range TilesOf(f.area) {
		// The walls of an endless run move, so there the board alone knows them.
		f.at(at).solid = grid.At(at.Sub(f.Origin)).Ground.Solid() && !grid.Endless
	}
	for _, exit := range f.room.Exits {
		if !f.dig(exit, true) {
			f.dig(exit, false)
		}
	}
	f.Start = f.Origin.Add(grid.Start)
	f.spotGridItems()
}

// dig opens the shortest passage from a door to its gate. If it must keep
// apart, it touches no other, so that no passage leads round the puzzle.
func (f *furnisher) dig(exit house.Exit, apart bool) bool {
	grid := f.room.Tiles
	ends := func(e house.Exit) (door, gate image.Point) {
		return f.plan.Opening(e).Inside(), f.Origin.Add(grid.Gates[e].Edge).Add(grid.Gates[e].Outward)
	}
	from, to := ends(exit)
	allowed := func(p image.Point) bool {
		for _, other := range f.room.Exits {
			door, gate := ends(other)
			if p == f.plan.Opening(other).Tile || apart && other != exit && min(Distance(p, door), Distance(p, gate)) <= 1 {
				return false
			}
		}
		touches := slices.ContainsFunc([]Heading{North, East, South, West}, func(h Heading) bool { return f.isOpen(p.Add(h.Step())) })
		return p.In(f.area) && !p.Sub(f.Origin).In(grid.Bounds()) && (!apart || !touches || p == to)
	}
	cameFrom := map[image.Point]image.Point{from: from}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == to {
			for p := to; ; p = cameFrom[p] {
				f.at(p).solid = false
				if p == from {
					return true
				}
			}
		}
		for turn := range Heading(4) {
			next := queue[0].Add(((f.plan.Opening(exit).Wall.Opposite() + turn) % 4).Step())
			if _, known := cameFrom[next]; !known && allowed(next) {
				cameFrom[next], queue = queue[0], append(queue, next)
			}
		}
	}
	return false
}

// spotGridItems puts items on their markers, and the others on bare floor near the start.
func (f *furnisher) spotGridItems() {
	grid := f.room.Tiles
	bare := slices.DeleteFunc(grid.Nearest(), func(p image.Point) bool { return grid.At(p) != blocks.Cell{Ground: blocks.Floor} || p == grid.Start })
	bare = append(bare, grid.Start)
	for i, item := range f.room.Items {
		at, marked := grid.Spots[item]
		if !marked {
			at = bare[i%len(bare)]
		}
		at = at.Add(f.Origin)
		f.Spots[item] = Spot{Placed: Placed{Foot: TileRect(at)}, Reach: at}
	}
}
