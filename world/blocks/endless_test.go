package blocks

import (
	"image"
	"testing"
)

// gateRow returns the row in which the wall of a half chunk is open, or the player's own if it has no wall.
func gateRow(b *Board, x int) int {
	var open []int
	for y := range b.Size.Y {
		if b.At(image.Pt(x, y)).Ground != Wall {
			open = append(open, y)
		}
	}
	if len(open) > 1 {
		return b.Player.Y
	}
	return open[0]
}

// The route needs no search: line up with the next gate, and walk east.
func TestEndlessCanBeCrossedInFlatMemory(t *testing.T) {
	const chunks, half = 10_000, ChunkWidth / 2
	b := NewBoard(EndlessLevel(1))
	cells := cap(b.Cells)
	for b.Chunks < chunks {
		step := east
		if row := gateRow(b, b.Player.X+half/2+1); b.Player.X%half == half-1 && row != b.Player.Y {
			step = image.Pt(0, sign(row-b.Player.Y))
		}
		if b.Step(step) == nil || b.Fate != Live {
			t.Fatalf("stopped after %d chunks, with fate %d:\n%q", b.Chunks, b.Fate, b.Rows(b.Bounds()))
		}
		if b.Chunks > 0 && b.Player.X/ChunkWidth != 1 {
			t.Fatalf("the player is in chunk %d of the four kept, want one behind and two ahead", b.Player.X/ChunkWidth)
		}
	}
	if cap(b.Cells) != cells {
		t.Errorf("the board grew from %d cells to %d", cells, cap(b.Cells))
	}
	if b.Speed != endlessTopSpeed {
		t.Errorf("the laser's speed is %d, want the top speed", b.Speed)
	}
}

func TestEndlessGetsHarder(t *testing.T) {
	dangers := func(n int) (count int) {
		for seed := range uint64(50) {
			for _, cell := range newChunk(seed, n).Cells {
				if cell.Block == Hazard || cell.Ground == Pit {
					count++
				}
			}
		}
		return count
	}
	if early, middle, late := dangers(1), dangers(8), dangers(30); early >= middle || middle >= late {
		t.Errorf("dangers in chunks 1, 8 and 30: %d, %d, %d; want them rising", early, middle, late)
	}
}
