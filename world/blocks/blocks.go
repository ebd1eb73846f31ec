// Package blocks is the model of a block-pushing room: its pieces, the rules of
// one turn, and the endless run. It knows nothing of houses.
//
// A Level is the room as drawn, and a Board is a level in play. Each change to a
// board is returned as a Turn, which can be reverted and applied again, so undo
// and animation need no copy of the board.
package blocks

import "image"

// Ground is what a tile is made of, or has lying on it.
type Ground uint8

// The grounds.
const (
	Void Ground = iota // beyond the outer wall
	Wall
	Floor
	Plate
	Pit
	Filled // a pit with a block in it
	Exit
	Pickup
	PowerUp
	SpeedPad
	Marked // floor by a door or under an item, where no block may go
)

// Block is what stands on a tile.
type Block uint8

// The blocks.
const (
	None Block = iota
	Push
	Neutral
	Fixed
	Hazard
)

// grounds and kinds declare each piece once: its letter in a grid, and its part in the rules.
var (
	grounds = [...]struct {
		name        string
		letter      byte
		solid       bool // nobody walks on it
		takesBlocks bool
		loose       bool // it is used up by a step, and the laser destroys it
	}{
		Void:     {"void", '~', true, false, false},
		Wall:     {"wall", '#', true, false, false},
		Floor:    {"floor", ' ', false, true, false},
		Plate:    {"plate", '.', false, true, false},
		Pit:      {"pit", 'O', false, true, false},
		Filled:   {"filled", ':', false, true, false},
		Exit:     {"exit", 'X', false, false, false},
		Pickup:   {"pickup", 'G', false, true, true},
		PowerUp:  {"power", 'P', false, true, true},
		SpeedPad: {"pad", 'S', false, true, true},
		Marked:   {"marked", ',', false, false, false},
	}
	kinds = [...]struct {
		name   string
		letter byte
		leads  bool // the player can push it
		yields bool // a block that leads can push it
		deadly bool
	}{
		None:    {name: "none", letter: ' '},
		Push:    {name: "push", letter: '$', leads: true},
		Neutral: {name: "neutral", letter: '%', yields: true},
		Fixed:   {name: "fixed", letter: '='},
		Hazard:  {name: "hazard", letter: '!', yields: true, deadly: true},
	}
)

func (g Ground) String() string { return grounds[g].name }

// Solid reports whether the ground is a wall, or beyond one.
func (g Ground) Solid() bool { return grounds[g].solid }

func (b Block) String() string { return kinds[b].name }

// Cell is one tile.
type Cell struct {
	Ground Ground
	Block  Block
}

// Safe reports whether a step onto the cell is only a step.
func (c Cell) Safe() bool {
	return c.Block == None && !c.Ground.Solid() && c.Ground != Pit
}

// Grid is a rectangle of cells, with its corner at (0, 0).
type Grid struct {
	Size  image.Point
	Cells []Cell
}

// Bounds returns the grid's rectangle.
func (g Grid) Bounds() image.Rectangle { return image.Rectangle{Max: g.Size} }

// At returns a cell, which is Void outside the grid.
func (g Grid) At(p image.Point) Cell {
	if !p.In(g.Bounds()) {
		return Cell{}
	}
	return g.Cells[g.Index(p)]
}

// Index returns where a point's cell is in Cells.
func (g Grid) Index(p image.Point) int { return p.Y*g.Size.X + p.X }

// Point is the inverse of Index.
func (g Grid) Point(index int) image.Point { return image.Pt(index%g.Size.X, index/g.Size.X) }

// Has reports whether any cell has a ground.
func (g Grid) Has(ground Ground) bool {
	for _, cell := range g.Cells {
		if cell.Ground == ground {
			return true
		}
	}
	return false
}

// Steps returns the four moves of one tile, clockwise from north.
func Steps() [4]image.Point { return [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} }
