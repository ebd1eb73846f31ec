package pushes

import (
	"slices"

	"latchkey/world/blocks"
)

// snapshot is a real board in little memory.
type snapshot struct {
	place
	progress, uncovered int32
}

// place is a board less the time that it took to get there.
type place struct {
	// changes is the cells that differ from the first board's. Those behind the
	// laser are left out, for nothing there matters but the count of plates.
	changes string
	power   int32
	speed   int16
	player  tile
}

// bytesPerChange is two for the tile, one for its ground and one for its block.
const bytesPerChange = 4

// recorder takes snapshots of a board, and puts it back as it was in any of them.
type recorder struct {
	board   *blocks.Board
	plan    *floorPlan
	budget  *budget
	first   []blocks.Cell
	changes []byte // scratch space
}

func newRecorder(board *blocks.Board, plan *floorPlan, budget *budget) *recorder {
	return &recorder{board: board, plan: plan, budget: budget, first: slices.Clone(board.Cells)}
}

func (r *recorder) save() snapshot {
	b := r.board
	laser := b.LaserColumn()
	changes := r.changes[:0]
	for _, t := range r.plan.floor {
		if cell := b.Cells[t]; cell != r.first[t] && r.plan.columns[t] >= laser {
			changes = append(changes, byte(t>>8), byte(t), byte(cell.Ground), byte(cell.Block))
		}
	}
	r.changes = changes
	r.budget.charge(costOfScan.times(len(r.plan.floor) + len(changes)))
	return snapshot{
		place:     place{changes: string(changes), power: int32(b.Power), speed: int16(b.Speed), player: tile(b.Index(b.Player))},
		progress:  int32(b.Progress),
		uncovered: int32(b.Uncovered),
	}
}

func (r *recorder) restore(s snapshot) {
	b := r.board
	copy(b.Cells, r.first)
	for c := s.changes; c != ""; c = c[bytesPerChange:] {
		b.Cells[tile(c[0])<<8|tile(c[1])] = blocks.Cell{Ground: blocks.Ground(c[2]), Block: blocks.Block(c[3])}
	}
	b.Player = b.Point(int(s.player))
	b.Power = int(s.power)
	b.Speed = int(s.speed)
	b.Progress = int(s.progress)
	b.Uncovered = int(s.uncovered)
}
