package pushes

import (
	"image"
	"slices"

	"latchkey/world/blocks"
)

const far = 1 << 14

// guide knows, from the walls alone, how far things are from where they must go.
type guide struct {
	plates  []int
	toPlate [][]int16 // by plate and cell: the pushes that bring a block there
	nearest []int16   // by cell: to any plate
	toExit  []int16   // by cell: the steps to a way out, or nil if there is none
	// classic says that there are only push blocks, and one for each plate, so
	// that a block which can reach no plate loses the level.
	classic bool
	blocks  []int
}

func newGuide(b *blocks.Board) *guide {
	const mostPlatesMapped = 64
	g := &guide{classic: true}
	var exits []int
	count := 0
	for i, cell := range b.Cells {
		p := b.Point(i)
		if cell.Ground == blocks.Plate {
			g.plates = append(g.plates, i)
		}
		if b.IsWayOut(p) || b.Level.Endless && p.X == 2*blocks.ChunkWidth {
			exits = append(exits, i)
		}
		if cell.Block == blocks.Push {
			count++
		}
		g.classic = g.classic && (cell.Block == blocks.None || cell.Block == blocks.Push) && cell.Ground != blocks.PowerUp
	}
	g.classic = g.classic && b.Power == 0 && count == len(g.plates)
	g.nearest = g.spread(b, g.plates, g.classic)
	for _, plate := range g.plates[:min(len(g.plates), mostPlatesMapped)] {
		g.toPlate = append(g.toPlate, g.spread(b, []int{plate}, g.classic))
	}
	if len(exits) > 0 {
		g.toExit = g.spread(b, exits, false)
	}
	return g
}

// spread measures outward from some cells. Pulling needs room for the player
// behind the block, so it finds only the cells from which a block can be pushed back.
func (*guide) spread(b *blocks.Board, from []int, pulling bool) []int16 {
	distance := make([]int16, len(b.Cells))
	for i := range distance {
		distance[i] = far
	}
	for _, i := range from {
		distance[i] = 0
	}
	for queue := append([]int(nil), from...); len(queue) > 0; queue = queue[1:] {
		for _, step := range blocks.Steps() {
			next := b.Point(queue[0]).Add(step)
			if b.At(next).Ground.Solid() || pulling && b.At(next.Add(step)).Ground.Solid() || distance[b.Index(next)] != far {
				continue
			}
			distance[b.Index(next)] = min(distance[queue[0]]+1, far-1)
			queue = append(queue, b.Index(next))
		}
	}
	return distance
}

// estimate guesses the work left. It overstates, which finds a way sooner than the shortest way.
func (g *guide) estimate(b *blocks.Board, floor []int) int32 {
	const weight = 3
	g.blocks = g.blocks[:0]
	for _, i := range floor {
		if b.Cells[i].Block != blocks.None && b.Cells[i].Ground != blocks.Plate && b.Uncovered > 0 {
			g.blocks = append(g.blocks, i)
		}
	}
	// Each bare plate claims the nearest block that is still unclaimed.
	total := 0
	for n, distances := range g.toPlate {
		if b.Cells[g.plates[n]].Block != blocks.None || len(g.blocks) == 0 {
			continue
		}
		best := 0
		for i, at := range g.blocks {
			if distances[at] < distances[g.blocks[best]] {
				best = i
			}
		}
		total += int(min(distances[g.blocks[best]], 2*min(g.nearest[g.blocks[best]], 64)+8))
		g.blocks[best] = g.blocks[len(g.blocks)-1]
		g.blocks = g.blocks[:len(g.blocks)-1]
	}
	total += b.Uncovered
	if g.toExit != nil {
		total += int(g.toExit[b.Index(b.Player)])
	}
	return int32(weight * total)
}

// hopeless reports whether a turn has certainly lost the level.
func (g *guide) hopeless(b *blocks.Board, t *blocks.Turn) bool {
	for _, plate := range g.plates {
		if b.Speed > 0 && plate%b.Size.X <= b.LaserColumn() && b.Cells[plate].Block == blocks.None {
			return true
		}
	}
	if !g.classic || len(t.Pushed) == 0 {
		return false
	}
	moved := b.Player.Add(t.Step)
	if t.Filled || g.nearest[b.Index(moved)] == far {
		return true
	}
	f := freezer{guide: g, board: b}
	return f.frozen(moved) && f.offPlate
}

// freezer finds blocks that hold one another so that none can ever move.
type freezer struct {
	*guide
	board    *blocks.Board
	assumed  []image.Point
	offPlate bool
}

func (f *freezer) frozen(p image.Point) bool {
	f.assumed = append(f.assumed, p)
	before := f.offPlate
	frozen := f.heldAlong(p, image.Pt(1, 0)) && f.heldAlong(p, image.Pt(0, 1))
	f.assumed = f.assumed[:len(f.assumed)-1]
	f.offPlate = before || frozen && (f.offPlate || f.board.At(p).Ground != blocks.Plate)
	return frozen
}

func (f *freezer) heldAlong(p, step image.Point) bool {
	const deepest = 8
	sides := [...]image.Point{p.Add(step), p.Sub(step)}
	dead := 0
	for _, side := range sides {
		if f.board.At(side).Ground.Solid() || slices.Contains(f.assumed, side) {
			return true
		}
		if f.nearest[f.board.Index(side)] == far {
			dead++
		}
	}
	for _, side := range sides {
		if dead == len(sides) || f.board.At(side).Block != blocks.None && len(f.assumed) < deepest && f.frozen(side) {
			return true
		}
	}
	return false
}
