package blocks

import (
	"image"
	"math/rand/v2"
)

// ChunkWidth is the length of one stretch of the endless run.
const ChunkWidth = 16

const (
	chunkHeight = 9
	chunksKept  = 4 // one behind the player's, and two ahead

	// A chunk's own route takes at most 16 steps east and 12 aside, so a laser
	// that needs two turns a column can always be outrun.
	endlessTopSpeed = Column / 2
	speedPerChunk   = Column / 50
)

// EndlessLevel returns the start of the endless run of a seed.
func EndlessLevel(seed uint64) *Level {
	size := image.Pt(chunksKept*ChunkWidth, chunkHeight)
	l := &Level{
		Grid: Grid{size, make([]Cell, size.X*size.Y)}, Start: image.Pt(5, chunkHeight/2),
		PowerTurns: usualPowerTurns, Laser: 0, LaserTurns: 4, Endless: true, seed: seed,
	}
	for n := range chunksKept {
		c := newChunk(seed, n)
		for i, cell := range c.Cells {
			l.Cells[l.Index(c.Point(i).Add(image.Pt(n*ChunkWidth, 0)))] = cell
		}
	}
	return l
}

func (l *Level) topSpeed() int {
	if l.Endless {
		return endlessTopSpeed
	}
	return Column
}

// Distance returns how many columns the player has come in the endless run.
func (b *Board) Distance() int { return b.Chunks*ChunkWidth + b.Player.X - b.Level.Start.X }

// scroll drops the hindmost chunk and makes a new one ahead, once the player is in the third.
func (b *Board) scroll(t *Turn) {
	if b.Player.X < 2*ChunkWidth {
		return
	}
	fresh := newChunk(b.Level.seed, b.Chunks+chunksKept)
	for i := range b.Cells {
		p := b.Point(i)
		cell := b.At(p.Add(image.Pt(ChunkWidth, 0)))
		if x := p.X - (chunksKept-1)*ChunkWidth; x >= 0 {
			cell = fresh.At(image.Pt(x, p.Y))
		}
		b.set(t, p, cell)
	}
	t.Scrolled = ChunkWidth
	b.Player.X -= ChunkWidth
	b.Chunks++
	b.Progress = max(b.Progress-ChunkWidth*Column, 0)
	b.Speed = min(b.Speed+speedPerChunk, endlessTopSpeed)
}

// gates are the rows that lead through a wall, which is at the fifth letter,
// from the easiest on. Walking east along any of them gets through: each block
// has a pit to end in.
var gates = [...]string{
	"        ",
	"  $ O   ",
	"   $ O  ",
	"  $%OO  ",
	" $ !OO  ",
	" P  =O  ",
	" $%!OOO ",
	"P !=OO  ",
}

// chunk is one stretch in the making. It is two halves, each with a wall across
// it and one gate; the route through them is kept clear of everything else.
type chunk struct {
	Grid
	random *rand.Rand
	route  map[image.Point]bool
}

func newChunk(seed uint64, n int) Grid {
	const half, wallAt = ChunkWidth / 2, 4
	c := chunk{Grid{image.Pt(ChunkWidth, chunkHeight), make([]Cell, ChunkWidth*chunkHeight)}, rand.New(rand.NewPCG(seed, uint64(n))), map[image.Point]bool{}}
	for i := range c.Cells {
		p := c.Point(i)
		c.Cells[i].Ground = Floor
		if p.Y == 0 || p.Y == chunkHeight-1 || p.X%half == wallAt && n > 0 {
			c.Cells[i].Ground = Wall
		}
		// The last column of each half is open, to change rows in.
		c.route[p] = p.X%half == half-1 || n == 0
	}
	for x := 0; x < ChunkWidth && n > 0; x += half {
		hardest := min(1+n/2, len(gates)-1)
		c.layGate(gates[c.random.IntN(hardest+1)], image.Pt(x, 1+c.random.IntN(chunkHeight-2)))
	}
	c.scatter(3, Cell{Ground: Pickup})
	c.scatter(min(n, 8), Cell{Floor, Fixed}, Cell{Floor, Neutral}, Cell{Floor, Push})
	c.scatter(min(n/2, 12), Cell{Floor, Hazard}, Cell{Ground: Pit}, Cell{Ground: Pit})
	c.scatter(min(n/4, 2), Cell{Ground: SpeedPad})
	return c.Grid
}

func (c chunk) layGate(gate string, at image.Point) {
	for x, letter := range gate {
		p := at.Add(image.Pt(x, 0))
		cell := Cell{Ground: Floor}
		if ground, isGround := groundOf(letter); isGround {
			cell.Ground = ground
		} else {
			cell.Block, _ = blockOf(letter)
		}
		c.Cells[c.Index(p)], c.route[p] = cell, true
	}
}

// scatter drops some pieces on free floor off the route. Pickups may lie on it.
func (c chunk) scatter(count int, choices ...Cell) {
	for range count {
		i, cell := c.random.IntN(len(c.Cells)), choices[c.random.IntN(len(choices))]
		if c.Cells[i] == (Cell{Ground: Floor}) && (!c.route[c.Point(i)] || cell.Ground == Pickup) {
			c.Cells[i] = cell
		}
	}
}
