package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// The ways along a field: toward its goal, and away.
const downhill, uphill = 1, -1

func (r *round) isVacant(at spot) bool { return !r.occupied[at] }

func (r *round) isClear(at spot) bool { return !r.occupied[at] && !r.bodies[at] }

// stepToward takes a step toward a field's goal, round whoever is in the way.
// With no way round, it comes as near as it can, and steps over the fallen.
func (r *round) stepToward(id house.CreatureID, c *Creature, f *field) {
	if r.hasClearRun(c.Actor, f) {
		r.stepTo(id, c, r.slope(c.Actor, f, downhill, r.isClear))
	} else if first, found := r.detour(c.Actor, f); found {
		r.stepTo(id, c, first)
	} else {
		r.stepTo(id, c, r.slope(c.Actor, f, downhill, r.isVacant))
	}
}

// slope returns the neighbouring tile that lies furthest one way along a field, or the tile itself if none will do.
func (r *round) slope(from Actor, f *field, way int, willDo func(spot) bool) image.Point {
	best := from.Tile
	for turn := range plan.Heading(4) {
		next := from.Tile.Add(((from.Facing + turn) % 4).Step())
		if f.at(next) != unreached && way*f.at(next) < way*f.at(best) && willDo(spot{from.Room, next}) {
			best = next
		}
	}
	return best
}

// hasClearRun reports whether going downhill leads to the side of a field's goal, past nobody.
func (r *round) hasClearRun(from Actor, f *field) bool {
	for {
		next := r.slope(from, f, downhill, r.isClear)
		if next == from.Tile || f.at(next) <= 1 {
			return next != from.Tile
		}
		from.Tile, from.Facing = next, plan.HeadingOf(next.Sub(from.Tile))
	}
}

// detour returns the first step of the shortest way over clear tiles to the side of a field's goal.
// It searches outward from the goal, so that one which is surrounded costs next to nothing.
func (r *round) detour(from Actor, f *field) (first image.Point, found bool) {
	if f.at(from.Tile) <= 1 || f.at(from.Tile) == unreached {
		return first, false
	}
	seen := make([]bool, len(f.steps))
	seen[f.index(f.goal)] = true
	for queue := []image.Point{f.goal}; len(queue) > 0; queue = queue[1:] {
		for _, heading := range plan.Headings() {
			next := queue[0].Add(heading.Step())
			if next == from.Tile {
				return queue[0], true
			}
			if f.at(next) != unreached && !seen[f.index(next)] && r.isClear(spot{from.Room, next}) {
				seen[f.index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return first, false
}

// stroll is an idle step, which stays out of the corridors.
func (r *round) stroll(id house.CreatureID, c *Creature, heading plan.Heading) {
	if tile := c.Tile.Add(heading.Step()); tile.In(r.Plan.Rooms[c.Room].Area) && r.isClear(spot{c.Room, tile}) {
		r.stepTo(id, c, tile)
	}
}

func (r *round) stepTo(id house.CreatureID, c *Creature, tile image.Point) {
	if tile.In(r.Plan.Rooms[c.Room].Extent) && r.isVacant(spot{c.Room, tile}) && r.canStand(c.Room, tile) {
		r.move(id, c, Actor{c.Room, tile, plan.HeadingOf(tile.Sub(c.Tile))})
	}
}

func (r *round) move(id house.CreatureID, c *Creature, to Actor) {
	r.occupied[c.spot()] = false
	r.occupied[to.spot()] = true
	if r.Seen(c.Room) || r.Seen(to.Room) {
		r.emit(CreatureMoved{id, c.Actor, to})
	}
	c.Actor = to
}
