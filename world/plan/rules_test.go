package plan_test

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// checkRules holds a plan to every rule of docs/layout.md.
func checkRules(t failer, p *plan.Plan) {
	t.Helper()
	checkRoomsApart(t, p)
	checkWays(t, p)
	checkOpeningsApart(t, p)
	for id := range p.Doors {
		checkStairs(t, p, house.DoorID(id))
	}
	for id := range p.Rooms {
		checkOpenings(t, p, house.RoomID(id))
		checkOrderAlongWalls(t, p, house.RoomID(id))
		checkReachable(t, p, house.RoomID(id))
	}
}

// tileAt is a tile of some floor.
type tileAt struct {
	floor int
	image.Point
}

// checkRoomsApart lets rooms share a wall, but not lie within each other's.
func checkRoomsApart(t failer, p *plan.Plan) {
	for id := range p.Rooms {
		room := &p.Rooms[id]
		if walled := plan.Walled(room.Area); room.Area.Empty() || !walled.In(room.Extent) || !room.Extent.In(p.Extent(room.Floor)) {
			t.Fatalf("room %d at %v is outside its extent or its floor's", id, room.Area)
		}
		for other := range id {
			if p.Rooms[other].Floor == room.Floor && plan.Walled(room.Area).Overlaps(p.Rooms[other].Area) {
				t.Fatalf("rooms %d and %d overlap, at %v and %v", id, other, room.Area, p.Rooms[other].Area)
			}
		}
	}
}

func checkWays(t failer, p *plan.Plan) {
	corridors := map[tileAt]int{}
	for id, door := range p.Doors {
		ends := p.House.Doors[id].Ends
		if door.Link != plan.Wall && door.Link != plan.Corridor {
			if door.Way != nil {
				t.Fatalf("door %d, of the link %v, has a way", id, door.Link)
			}
			continue
		}
		floor := p.Rooms[ends[0].Room].Floor
		if p.Rooms[ends[1].Room].Floor != floor {
			t.Fatalf("door %d is level, but joins two floors", id)
		}
		checkWayIsUnbroken(t, id, door)
		checkWayKeepsClearOfRooms(t, p, id, floor)
		for _, tile := range door.Way[1 : len(door.Way)-1] {
			for near := range plan.TilesOf(plan.Walled(plan.TileRect(tile))) {
				if other, taken := corridors[tileAt{floor, near}]; taken && other != id {
					t.Fatalf("the ways of doors %d and %d touch at %v", id, other, tile)
				}
			}
			corridors[tileAt{floor, tile}] = id
		}
	}
}

func checkWayIsUnbroken(t failer, id int, door plan.Door) {
	way, last := door.Way, len(door.Way)-1
	if way[0] != door.Ends[0].Inside() || way[1] != door.Ends[0].Tile || way[last-1] != door.Ends[1].Tile || way[last] != door.Ends[1].Inside() {
		t.Fatalf("door %d: the way %v does not pass through %v", id, way, door.Ends)
	}
	for i := range last {
		if plan.Distance(way[i], way[i+1]) != 1 || slices.Contains(way[i+1:], way[i]) {
			t.Fatalf("door %d: the way %v breaks or meets itself at %v", id, way, way[i])
		}
	}
	if isShort := len(way) == 2+door.Ends[0].Wall.Thickness(); isShort != (door.Link == plan.Wall) {
		t.Fatalf("door %d: the link is %v, and the way is %v", id, door.Link, way)
	}
}

// checkWayKeepsClearOfRooms lets a way into a wall only at its own two openings.
func checkWayKeepsClearOfRooms(t failer, p *plan.Plan, id, floor int) {
	door, ends := p.Doors[id], p.House.Doors[id].Ends
	for i, tile := range door.Way {
		for _, room := range p.RoomsIn(floor, plan.TileRect(tile)) {
			leaving := room == ends[0].Room && i <= door.Ends[0].Wall.Thickness()
			arriving := room == ends[1].Room && len(door.Way)-1-i <= door.Ends[1].Wall.Thickness()
			if tile.In(plan.Walled(p.Rooms[room].Area)) && !leaving && !arriving {
				t.Fatalf("the way of door %d touches room %d at %v", id, room, tile)
			}
		}
	}
}

func checkStairs(t failer, p *plan.Plan, id house.DoorID) {
	door, ends := p.Doors[id], p.House.Doors[id].Ends
	for side, end := range ends {
		stated := climbOf(end.Dir)
		rise := p.Rooms[ends[1-side].Room].Floor - p.Rooms[end.Room].Floor
		switch got := door.Ends[side].Climb; {
		case door.Link != plan.Stairs && got != 0, door.Link == plan.Stairs && got != stated:
			t.Fatalf("door %d: %s, of the link %v, climbs %d", id, end.Dir.Name, door.Link, got)
		case door.Link == plan.Stairs && (rise*rise != 1 || stated != 0 && stated != rise):
			t.Fatalf("door %d: the stairs %s rise %d floors", id, end.Dir.Name, rise)
		case stated != 0 && door.Way != nil:
			t.Fatalf("door %d: %s is level", id, end.Dir.Name)
		}
	}
}

func climbOf(dir house.Direction) int {
	return map[house.Bearing]int{house.Up: 1, house.Down: -1}[dir.Bearing]
}
