package pushes

import (
	"image"
	"slices"

	"latchkey/world/blocks"
)

// walker finds where the player can walk without changing anything, and how soon.
type walker struct {
	turns   []int32
	heading []uint8
	stamp   []uint32
	walk    uint32
	reached []int32
}

func newWalker(g blocks.Grid) walker {
	n := len(g.Cells)
	return walker{turns: make([]int32, n), heading: make([]uint8, n), stamp: make([]uint32, n)}
}

// isPlain reports whether a step onto a tile would do nothing but take a turn.
func isPlain(b *blocks.Board, p image.Point) bool {
	cell := b.At(p)
	switch {
	case !cell.Safe() || cell.Ground == blocks.PowerUp || cell.Ground == blocks.SpeedPad:
		return false
	case b.Level.Endless:
		return p.X < 2*blocks.ChunkWidth
	case cell.Ground == blocks.Exit || cell.Ground == blocks.Marked:
		return b.Uncovered > 0 || !b.IsWayOut(p)
	}
	return true
}

func (w *walker) explore(b *blocks.Board) []int32 {
	start := int32(b.Index(b.Player))
	w.walk++
	w.reached, w.stamp[start], w.turns[start] = append(w.reached[:0], start), w.walk, 0
	for i := 0; i < len(w.reached); i++ {
		here := w.reached[i]
		p, laser := b.Point(int(here)), b.LaserAfter(int(w.turns[here])+1)
		for heading, step := range blocks.Steps() {
			next := p.Add(step)
			if at := b.Index(next); next.X > laser && isPlain(b, next) && w.stamp[at] != w.walk {
				w.stamp[at], w.turns[at], w.heading[at] = w.walk, w.turns[here]+1, uint8(heading)
				w.reached = append(w.reached, int32(at))
			}
		}
	}
	return w.reached
}

// pathTo returns the headings that lead to a tile of the last exploration.
func (w *walker) pathTo(b *blocks.Board, tile int32) (headings []byte) {
	for p := b.Point(int(tile)); p != b.Player; {
		heading := w.heading[b.Index(p)]
		headings, p = append(headings, heading), p.Sub(blocks.Steps()[heading])
	}
	slices.Reverse(headings)
	return headings
}
