package world

import (
	"image"
	"math"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// field is the steps to one tile from every other of its room. It goes by the
// furniture as first laid out, so it never changes and can be kept.
type field struct {
	goal   image.Point
	bounds image.Rectangle
	steps  []uint16
}

const unreached = math.MaxUint16

func (f *field) index(p image.Point) int {
	return (p.Y-f.bounds.Min.Y)*f.bounds.Dx() + p.X - f.bounds.Min.X
}

func (f *field) at(p image.Point) int {
	if !p.In(f.bounds) {
		return unreached
	}
	return int(f.steps[f.index(p)])
}

func (n *Night) fieldTo(room house.RoomID, goal image.Point) *field {
	const mostKept = 2048
	if f := n.fields[spot{room, goal}]; f != nil {
		return f
	}
	if n.fields == nil || len(n.fields) >= mostKept {
		n.fields = map[spot]*field{}
	}
	f := &field{goal: goal, bounds: n.Plan.Rooms[room].Extent.Union(plan.TileRect(goal))}
	f.steps = make([]uint16, f.bounds.Dx()*f.bounds.Dy())
	for i := range f.steps {
		f.steps[i] = unreached
	}
	f.steps[f.index(goal)] = 0
	for queue := []image.Point{goal}; len(queue) > 0; queue = queue[1:] {
		for _, heading := range plan.Headings() {
			next := queue[0].Add(heading.Step())
			if walkable, under := n.Plan.Furnishing(room).Walkable(next); walkable && under == house.NoItem && f.at(next) == unreached {
				f.steps[f.index(next)] = f.steps[f.index(queue[0])] + 1
				queue = append(queue, next)
			}
		}
	}
	n.fields[spot{room, goal}] = f
	return f
}
