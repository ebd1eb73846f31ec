package blocks

import (
	"errors"
	"image"
	"slices"
)

// Saved is a board's state, as part of the save format.
type Saved struct {
	Player   [2]int   `json:"player"`
	Entry    [2]int   `json:"entry"`
	Power    int      `json:"power,omitempty"`
	Progress int      `json:"progress,omitempty"`
	Speed    int      `json:"speed,omitempty"`
	Pickups  int      `json:"pickups,omitempty"`
	Chunks   int      `json:"chunks,omitempty"`
	Fate     string   `json:"fate"`
	Ground   []string `json:"ground"`
	Blocks   []string `json:"blocks"`
	Steps    string   `json:"steps,omitempty"`
}

var fates = []string{Live: "live", Cleared: "cleared", Fell: "fell", Shocked: "shocked", Burnt: "burnt"}

// Save returns the board's state.
func (b *Board) Save() Saved {
	s := Saved{
		Player: [2]int{b.Player.X, b.Player.Y}, Entry: [2]int{b.Entry.X, b.Entry.Y},
		Power: b.Power, Progress: b.Progress, Speed: b.Speed, Pickups: b.Pickups, Chunks: b.Chunks, Fate: fates[b.Fate], Steps: string(b.steps),
	}
	for row := range slices.Chunk(b.Cells, b.Size.X) {
		var ground, blocks []byte
		for _, cell := range row {
			ground = append(ground, grounds[cell.Ground].letter)
			blocks = append(blocks, kinds[cell.Block].letter)
		}
		s.Ground = append(s.Ground, string(ground))
		s.Blocks = append(s.Blocks, string(blocks))
	}
	return s
}

var errMisfit = errors.New("the saved tiles do not fit the room")

// Restore returns the board that was saved of a level.
func Restore(l *Level, s Saved) (*Board, error) {
	status, statusFits := s.status(l)
	cells, cellsFit := s.cells(l)
	if !statusFits || !cellsFit {
		return nil, errMisfit
	}
	b := NewBoard(l)
	b.Status, b.Cells = status, cells
	b.Uncovered = b.countUncovered()
	b.steps = []byte(s.Steps) // LURD replays them before it trusts them
	return b, nil
}

func (s Saved) status(l *Level) (status Status, fits bool) {
	fate := slices.Index(fates, s.Fate)
	status = Status{
		Player: image.Pt(s.Player[0], s.Player[1]), Entry: image.Pt(s.Entry[0], s.Entry[1]),
		Power: s.Power, Progress: s.Progress, Speed: s.Speed, Pickups: s.Pickups, Chunks: s.Chunks, Fate: Fate(fate),
	}
	isOnGrid := status.Player.In(l.Bounds()) && status.Entry.In(l.Bounds())
	isInRange := min(s.Power, s.Progress, s.Speed, s.Pickups, s.Chunks) >= 0 &&
		s.Speed <= Column && s.Progress <= l.Size.X*Column && s.Power <= l.PowerTurns
	return status, fate >= 0 && isOnGrid && isInRange
}

func (s Saved) cells(l *Level) (cells []Cell, fit bool) {
	if len(s.Ground) != l.Size.Y || len(s.Blocks) != l.Size.Y {
		return nil, false
	}
	cells = make([]Cell, len(l.Cells))
	for i, drawn := range l.Cells {
		p := l.Point(i)
		if len(s.Ground[p.Y]) != l.Size.X || len(s.Blocks[p.Y]) != l.Size.X {
			return nil, false
		}
		ground, isGround := groundOf(rune(s.Ground[p.Y][p.X]))
		block, isBlock := blockOf(rune(s.Blocks[p.Y][p.X]))
		if !isGround || !isBlock || !l.Endless && ground.Solid() != drawn.Ground.Solid() {
			return nil, false
		}
		cells[i] = Cell{ground, block}
	}
	return cells, true
}
