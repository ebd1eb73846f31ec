package blocks

import (
	"image"
	"slices"
)

// Fate is how a board stands.
type Fate uint8

// The fates.
const (
	Live Fate = iota
	Cleared
	Fell
	Shocked // by a hazard block
	Burnt
)

// Column is one column in the units of a laser's progress and speed.
const Column = 1000

// Status is all of a board's state but its cells.
type Status struct {
	Player    image.Point
	Entry     image.Point
	Power     int // turns left
	Progress  int // of the laser, from the grid's west edge
	Speed     int // of the laser, each turn
	Pickups   int
	Uncovered int // plates
	Chunks    int // left behind, in the endless run
	Fate      Fate
}

// Board is a level in play.
type Board struct {
	Level *Level
	Grid
	Status
	hasExit, hasPlates, isSokoban bool

	steps []byte // in LURD, if it is a Sokoban level
}

// NewBoard sets a level up, with the player at its start.
func NewBoard(l *Level) *Board {
	b := &Board{Level: l, Grid: Grid{l.Size, slices.Clone(l.Cells)}, hasExit: l.Has(Exit), hasPlates: l.Has(Plate), isSokoban: l.IsSokoban()}
	b.Enter(l.Start)
	return b
}

// Copy returns an independent board in the same state.
func (b *Board) Copy() *Board {
	c := *b
	c.Cells = slices.Clone(b.Cells)
	c.steps = slices.Clone(b.steps)
	return &c
}

// LaserColumn returns the column that the laser is in, or NoLaser.
func (b *Board) LaserColumn() int { return b.LaserAfter(0) }

// LaserAfter returns the laser's column after some more turns at its present speed.
func (b *Board) LaserAfter(turns int) int {
	if b.Speed == 0 {
		return NoLaser
	}
	return min((b.Progress+turns*b.Speed)/Column, b.Size.X)
}

// Turn is one change to a board.
type Turn struct {
	Before, After Status
	Step          image.Point // the way that the player went or tried to
	Pushed        []Block     // the row that moved, the nearest first
	Trodden       Ground      // what the player stepped on, before it was used up
	Filled        bool
	Destroyed     []image.Point
	Scrolled      int // columns by which the endless run moved west

	changes []change
	noted   bool // among the board's steps
}

type change struct {
	index         int
	before, after Cell
}

// Apply makes a turn on a board that is as it was before that turn.
func (b *Board) Apply(t *Turn) {
	for _, c := range t.changes {
		b.Cells[c.index] = c.after
	}
	b.Status = t.After
	b.noteStep(t)
}

// Revert takes a turn back.
func (b *Board) Revert(t *Turn) {
	for _, c := range slices.Backward(t.changes) {
		b.Cells[c.index] = c.before
	}
	b.Status = t.Before
	if t.noted {
		b.steps = b.steps[:len(b.steps)-1]
	}
}

var barePlate = Cell{Ground: Plate}

// set changes a cell as part of a turn.
func (b *Board) set(t *Turn, p image.Point, cell Cell) {
	index := b.Index(p)
	before := b.Cells[index]
	if before == cell {
		return
	}
	if before == barePlate {
		b.Uncovered--
	} else if cell == barePlate {
		b.Uncovered++
	}
	t.changes = append(t.changes, change{index, before, cell})
	b.Cells[index] = cell
}

// Enter puts the pieces back as they were drawn, all but pickups already taken,
// with the player at a tile. A cleared board stays as it is.
func (b *Board) Enter(at image.Point) *Turn {
	t := &Turn{Before: b.Status}
	b.Player = at
	if b.Fate != Cleared {
		b.putBack(t)
	}
	t.After = b.Status
	return t
}

func (b *Board) putBack(t *Turn) {
	for i, cell := range b.Level.Cells {
		if cell.Ground == Pickup && b.Cells[i].Ground != Pickup {
			cell.Ground = Floor
		}
		b.set(t, b.Point(i), cell)
	}
	b.Status = Status{Player: b.Player, Entry: b.Player, Pickups: b.Pickups, Uncovered: b.countUncovered()}
	if b.Level.Laser != NoLaser {
		b.Progress = b.Level.Laser * Column
		b.Speed = b.Level.firstSpeed()
	}
}

func (b *Board) countUncovered() (plates int) {
	for _, cell := range b.Cells {
		if cell == barePlate {
			plates++
		}
	}
	return plates
}

func (l *Level) firstSpeed() int { return (Column + l.LaserTurns - 1) / l.LaserTurns }

// Tidy turns a cleared board into plain floor, so that the room can be crossed at will.
func (b *Board) Tidy() *Turn {
	t := &Turn{Before: b.Status}
	for i, cell := range b.Cells {
		if cell.Block != None {
			t.Destroyed = append(t.Destroyed, b.Point(i))
		}
		switch cell.Ground {
		case Pit, Plate:
			cell.Ground = Filled
		case PowerUp, SpeedPad:
			cell.Ground = Floor
		default:
		}
		b.set(t, b.Point(i), Cell{Ground: cell.Ground})
	}
	b.Power, b.Speed, b.Uncovered = 0, 0, 0
	t.After = b.Status
	return t
}
