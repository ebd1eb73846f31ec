package house

import (
	"image"

	"latchkey/world/blocks"
	"latchkey/world/house/syntax"
)

// Tiles is a room's own grid: a block puzzle.
type Tiles struct {
	*blocks.Level
	Gates  map[Exit]Gate // for every door of the room
	Spots  map[ItemID]image.Point
	Ties   map[rune]Name // what each marker stands for
	Opens  []Exit        // when it is cleared
	Final  bool          // it can be cleared, and that opens no door: so it wins a house that has no goal
	Source syntax.Span
}

// Gate is where the way to a door leaves the grid.
type Gate struct {
	Edge    image.Point // the last tile within the grid
	Outward image.Point // the step that leaves it
}

// outward returns the side of a room that a bearing's door is on. Stairs are on the north.
func (b Bearing) outward() image.Point {
	switch b {
	case East:
		return image.Pt(1, 0)
	case West:
		return image.Pt(-1, 0)
	case South, SouthEast, SouthWest:
		return image.Pt(0, 1)
	default:
		return image.Pt(0, -1)
	}
}
