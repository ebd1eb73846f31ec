package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// InLine reports whether no wall or closed door lies between a tile of one room
// and a tile of the same room or another.
func (g *Game) InLine(fromRoom house.RoomID, from image.Point, toRoom house.RoomID, to image.Point) bool {
	if area := g.Plan.Rooms[fromRoom].Area; fromRoom == toRoom && from.In(area) && to.In(area) {
		return true
	}
	doors := g.openings(fromRoom, toRoom)
	if fromRoom != toRoom && len(doors) == 0 {
		return false
	}
	inRoom := func(room house.RoomID, p image.Point) bool {
		walkable, _ := g.Plan.Furnishing(room).Walkable(p)
		return walkable || p.In(g.Plan.Rooms[room].Area)
	}
	move := to.Sub(from)
	steps := max(move.X, -move.X, move.Y, -move.Y)
	for i := 1; i < steps; i++ {
		// Twice over, so that division rounds to the nearest tile whatever the sign.
		p := from.Mul(2 * steps).Add(move.Mul(2 * i)).Add(image.Pt(steps, steps)).Div(2 * steps)
		if !inRoom(fromRoom, p) && !inRoom(toRoom, p) && !slices.ContainsFunc(doors, func(d *plan.Door) bool { return slices.Contains(d.Way, p) }) {
			return false
		}
	}
	return true
}

// openings returns the open doors through which one room can be seen from another.
func (g *Game) openings(from, to house.RoomID) (doors []*plan.Door) {
	for _, exit := range g.House.Rooms[from].Exits {
		if door := &g.Plan.Doors[exit.Door]; door.Way != nil && g.isOpening(exit.Door) && g.House.End(exit.Back()).Room == to {
			doors = append(doors, door)
		}
	}
	return doors
}
