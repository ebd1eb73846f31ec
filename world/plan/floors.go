package plan

import (
	"cmp"
	"slices"

	"latchkey/world/house"
)

func climb(dir house.Direction) int {
	switch dir.Bearing {
	case house.Up:
		return 1
	case house.Down:
		return -1
	default:
		return 0
	}
}

// rise returns how many floors a door's second room lies above its first. No
// plan can honour a door such as U-U.
func rise(door *house.Door) (floors int, possible bool) {
	out, back := climb(door.Ends[0].Dir), climb(door.Ends[1].Dir)
	return sign(out - back), out == 0 || out != back
}

// storeys is a union-find whose links carry a difference in floors.
type storeys struct {
	parent []house.RoomID
	above  []int // floors above the parent
}

func newStoreys(rooms int) storeys {
	s := storeys{make([]house.RoomID, rooms), make([]int, rooms)}
	for room := range s.parent {
		s.parent[room] = house.RoomID(room)
	}
	return s
}

func (s storeys) find(room house.RoomID) (root house.RoomID, floor int) {
	for ; s.parent[room] != room; room = s.parent[room] {
		parent := s.parent[room]
		s.parent[room], s.above[room] = s.parent[parent], s.above[room]+s.above[parent]
		floor += s.above[room]
	}
	return room, floor
}

// join reports whether the door agrees with those joined before it.
func (s storeys) join(door *house.Door) bool {
	floors, possible := rise(door)
	fromRoot, from := s.find(door.Ends[0].Room)
	toRoot, to := s.find(door.Ends[1].Room)
	if !possible || fromRoot == toRoot {
		return possible && to-from == floors
	}
	s.parent[toRoot], s.above[toRoot] = fromRoot, from+floors-to
	return true
}

// assignFloors honours as many doors as it can, plain ones before twisted ones.
func (b *builder) assignFloors() {
	doors := b.House.Doors
	order, rank := make([]int, len(doors)), make([]int, len(doors))
	random := newRandom(0)
	var best storeys
	fewest := len(doors) + 1
	for try := 0; try < b.effort.floorTries && fewest > 0; try++ {
		for id := range doors {
			order[id], rank[id] = id, 2*twist(&doors[id])
			if try > 0 {
				rank[id] += random.IntN(6)
			}
		}
		slices.SortFunc(order, func(x, y int) int { return cmp.Or(rank[x]-rank[y], x-y) })
		s, broken := newStoreys(len(b.Rooms)), 0
		for _, id := range order {
			if !s.join(&doors[id]) {
				broken++
			}
		}
		if broken < fewest {
			best, fewest = s, broken
		}
	}
	b.numberFloors(best)
}

// twist ranks doors by how sure it is that the author meant their geometry.
func twist(door *house.Door) int {
	from, to := door.Ends[0].Dir, door.Ends[1].Dir
	switch {
	case climb(from) == 0 && climb(to) == 0 && abs(int(from.Bearing)-int(to.Bearing)) == int(house.South-house.North):
		return 0
	case climb(from)*climb(to) < 0:
		return 1
	case climb(from) == 0 && climb(to) == 0:
		return 2
	}
	return 3
}

// numberFloors puts the start, and the first room of each part not joined to
// it, on floor 0. It then marks the doors that are true stairs.
func (b *builder) numberFloors(s storeys) {
	ground := map[house.RoomID]int{}
	root, floor := s.find(b.House.Start)
	ground[root] = floor
	for id := range b.Rooms {
		root, floor := s.find(house.RoomID(id))
		if _, known := ground[root]; !known {
			ground[root] = floor
		}
		b.Rooms[id].Floor = floor - ground[root]
	}
	for id := range b.Doors {
		door := &b.House.Doors[id]
		if floors, _ := rise(door); floors != 0 && b.Rooms[door.Ends[1].Room].Floor-b.Rooms[door.Ends[0].Room].Floor == floors {
			b.Doors[id].Link = Stairs
		}
	}
}
