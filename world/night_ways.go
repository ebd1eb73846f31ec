package world

import (
	"image"
	"math"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// arrival is where a way from somewhere comes into a room, and how long it is by then.
type arrival struct {
	tile   image.Point
	length int
	by     house.Exit // the room's own exit, unless the way began here
	began  bool
}

// barred is the cost of a door that cannot be passed.
const barred = -1

// ways is the shortest ways from one tile, by the rooms that they reach.
type ways map[house.RoomID][]arrival

// waysFrom is Dijkstra's search over doors and corridors, up to a length. The
// cost of a door is what it adds to the way, or barred.
func (n *Night) waysFrom(room house.RoomID, tile image.Point, longest int, doorCost func(house.Exit) int) ways {

	type pending struct {
		room house.RoomID
		arrival
	}
	found, settled := ways{}, map[house.Exit]bool{}
	for queue := []pending{{room, arrival{tile: tile, began: true}}}; len(queue) > 0; {
		next := queue[0]
		queue = queue[1:]
		if !next.began && settled[next.by] {
			continue
		}
		found[next.room] = append(found[next.room], next.arrival)
		if !next.began {
			settled[next.by] = true
		}
		for _, exit := range n.House.Rooms[next.room].Exits {
			extra := doorCost(exit)
			length := next.length + plan.Distance(next.tile, n.Plan.Opening(exit).Inside()) + n.lengthThrough(exit.Door) + extra
			if back := exit.Back(); extra != barred && length <= longest && !settled[back] {
				at, _ := slices.BinarySearchFunc(queue, length+1, func(p pending, length int) int { return p.length - length })
				queue = slices.Insert(queue, at, pending{n.House.End(back).Room, arrival{tile: n.Plan.Opening(back).Inside(), length: length, by: back}})
			}
		}
	}
	return found
}

// lengthThrough returns the tiles from one side of a door to the other.
func (n *Night) lengthThrough(door house.DoorID) int {
	const stairsLength = 3
	if way := n.Plan.Doors[door].Way; way != nil {
		return len(way) - 1
	}
	return stairsLength
}

// to returns the shortest of the ways to a tile, with its whole length.
func (w ways) to(room house.RoomID, tile image.Point) (best arrival, found bool) {
	best.length = math.MaxInt
	for _, a := range w[room] {
		a.length += plan.Distance(a.tile, tile)
		if a.length < best.length {
			best, found = a, true
		}
	}
	return best, found
}
