package world

import (
	"image"
	"slices"

	"latchkey/world/plan"
)

// routeAvoiding is a breadth-first search from the player over the tiles of the room.
func (w plainWalker) routeAvoiding(avoid, stop func(image.Point) bool) (path []image.Point, found bool) {
	type visit struct {
		tile    image.Point
		from    int32
		heading plan.Heading
	}
	bounds := w.Plan.Rooms[w.player.Room].Extent
	visited := make([]bool, bounds.Dx()*bounds.Dy())
	mark := func(p image.Point) *bool { return &visited[(p.Y-bounds.Min.Y)*bounds.Dx()+p.X-bounds.Min.X] }
	queue := append(make([]visit, 0, 64), visit{w.player.Tile, 0, w.player.Facing})
	*mark(w.player.Tile) = true
	for i := 0; i < len(queue); i++ {
		here := queue[i]
		if stop(here.tile) {
			for ; i > 0; i = int(queue[i].from) {
				path = append(path, queue[i].tile)
			}
			slices.Reverse(path)
			return path, true
		}
		// Straight on comes first, which keeps paths from zigzagging.
		for turn := range plan.Heading(4) {
			heading := (here.heading + turn) % 4
			if next := here.tile.Add(heading.Step()); next.In(bounds) && !*mark(next) && w.canStand(w.player.Room, next) && !avoid(next) {
				*mark(next) = true
				queue = append(queue, visit{next, int32(i), heading})
			}
		}
	}
	return nil, false
}
