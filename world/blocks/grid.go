package blocks

import "image"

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
func (g Grid) Has(ground Ground) bool { return g.Count(ground) > 0 }

// Steps returns the four moves of one tile, clockwise from north.
func Steps() [4]image.Point { return [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} }

// flood finds the cells joined to a point through cells that pass a test: by index, and the nearest first.
func (g Grid) flood(from image.Point, passes func(Cell) bool) (marked []bool, order []image.Point) {
	marked = make([]bool, len(g.Cells))
	order = []image.Point{from}
	marked[g.Index(from)] = true
	for i := 0; i < len(order); i++ {
		for _, step := range Steps() {
			if next := order[i].Add(step); next.In(g.Bounds()) && !marked[g.Index(next)] && passes(g.At(next)) {
				marked[g.Index(next)] = true
				order = append(order, next)
			}
		}
	}
	return marked, order
}

// Count returns how many cells have a ground.
func (g Grid) Count(ground Ground) (n int) {
	for _, cell := range g.Cells {
		if cell.Ground == ground {
			n++
		}
	}
	return n
}
