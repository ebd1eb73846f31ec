package plan_test

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// namedWalls gives each bearing's wall, and the half of it: -1 west, +1 east.
var namedWalls = map[house.Bearing]struct {
	wall plan.Heading
	half int
}{
	house.North: {plan.North, 0}, house.NorthWest: {plan.North, -1}, house.NorthEast: {plan.North, 1},
	house.South: {plan.South, 0}, house.SouthWest: {plan.South, -1}, house.SouthEast: {plan.South, 1},
	house.East: {plan.East, 0}, house.West: {plan.West, 0},
}

func checkOpenings(t failer, p *plan.Plan, room house.RoomID) {
	area := p.Rooms[room].Area
	for _, exit := range p.House.Rooms[room].Exits {
		opening, dir := p.Opening(exit), p.House.End(exit).Dir
		if !opening.Inside().In(area) || opening.Tile.In(area) != (opening.Climb != 0) {
			t.Fatalf("room %d at %v: %s is at %v, which is not on its edge", room, area, dir.Name, opening)
		}
		named, isNamed := namedWalls[dir.Bearing]
		eastOfMiddle := 2*opening.Tile.X + 1 - area.Min.X - area.Max.X
		if isNamed && opening.Wall != named.wall || named.half != 0 && named.half*eastOfMiddle <= 0 {
			t.Fatalf("room %d at %v: %s is misplaced at %v", room, area, dir.Name, opening)
		}
	}
}

func checkOrderAlongWalls(t failer, p *plan.Plan, room house.RoomID) {
	exits := p.House.Rooms[room].Exits
	for _, first := range exits {
		for _, second := range exits {
			a, b := p.House.End(first).Dir, p.House.End(second).Dir
			onward := p.Opening(second).Tile.Sub(p.Opening(first).Tile)
			if _, isNamed := namedWalls[a.Bearing]; isNamed && a.Bearing == b.Bearing && a.Number < b.Number && onward.X+onward.Y <= 0 {
				t.Fatalf("room %d: %s does not come before %s", room, a.Name, b.Name)
			}
		}
	}
}

// checkOpeningsApart lets only the two ends of a door in a thin wall share a tile.
func checkOpeningsApart(t failer, p *plan.Plan) {
	taken := map[tileAt]int{}
	for id, door := range p.Doors {
		for side, opening := range door.Ends {
			room := p.House.Doors[id].Ends[side].Room
			at := tileAt{p.Rooms[room].Floor, opening.Tile}
			if other, isTaken := taken[at]; isTaken && (other != id || door.Link != plan.Wall) {
				t.Fatalf("doors %d and %d both open at %v", id, other, at)
			}
			taken[at] = id
		}
	}
}

func checkReachable(t failer, p *plan.Plan, room house.RoomID) {
	f := p.Furnishing(room)
	reached := walkFrom(f)
	for _, exit := range p.House.Rooms[room].Exits {
		if threshold, _ := p.Threshold(exit); !reached[threshold] {
			t.Fatalf("room %d: the door %s cannot be reached at %v", room, p.House.End(exit).Dir.Name, threshold)
		}
	}
	for _, id := range p.House.Rooms[room].Items {
		spot, placed := f.Spots[id]
		if !placed || !spot.Foot.In(p.Rooms[room].Area) || !reached[spot.Reach] || !spot.Reach.In(spot.Foot.Inset(-1)) {
			t.Fatalf("room %d: the item %s cannot be reached at %v", room, p.House.Items[id].Name, spot.Foot)
		}
	}
}

// walkFrom returns the tiles that can be walked to, with every fixed item in place.
func walkFrom(f *plan.Furnishing) map[image.Point]bool {
	reached := map[image.Point]bool{}
	for queue := []image.Point{f.Start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if walkable, under := f.Walkable(at); !walkable || under != house.NoItem || reached[at] {
			continue
		}
		reached[at] = true
		for _, heading := range plan.Headings() {
			queue = append(queue, at.Add(heading.Step()))
		}
	}
	return reached
}
