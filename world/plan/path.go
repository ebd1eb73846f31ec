package plan

import (
	"image"
	"slices"
)

// Path returns a shortest way round the furniture from one tile to another, with both its ends.
// With no way it is only the ends.
func (f *Furnishing) Path(from, to image.Point) []image.Point {
	next := map[image.Point]image.Point{to: to}
	for queue := []image.Point{to}; len(queue) > 0; queue = queue[1:] {
		for heading := range Heading(4) {
			tile := queue[0].Add(heading.Step())
			if _, known := next[tile]; !known && (tile == from || f.isOpen(tile) || f.corridor[tile]) {
				next[tile], queue = queue[0], append(queue, tile)
			}
		}
	}
	path := []image.Point{from}
	for tile, found := next[from]; found && tile != to; tile = next[tile] {
		path = append(path, tile)
	}
	return slices.Compact(append(path, to))
}
