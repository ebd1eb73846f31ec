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
	b, fate := NewBoard(l), slices.Index(fates, s.Fate)
	player, entry := image.Pt(s.Player[0], s.Player[1]), image.Pt(s.Entry[0], s.Entry[1])
	if fate < 0 || len(s.Ground) != l.Size.Y || len(s.Blocks) != l.Size.Y || !player.In(l.Bounds()) || !entry.In(l.Bounds()) ||
		min(s.Power, s.Progress, s.Speed, s.Pickups, s.Chunks) < 0 || s.Speed > Column || s.Progress > l.Size.X*Column || s.Power > l.PowerTurns {
		return nil, errMisfit
	}
	b.Status = Status{Player: player, Entry: entry, Power: s.Power, Progress: s.Progress, Speed: s.Speed, Pickups: s.Pickups, Chunks: s.Chunks, Fate: Fate(fate)}
	b.steps = []byte(s.Steps) // LURD replays them before it trusts them
	for i, drawn := range l.Cells {
		p := l.Point(i)
		if len(s.Ground[p.Y]) != l.Size.X || len(s.Blocks[p.Y]) != l.Size.X {
			return nil, errMisfit
		}
		ground, isGround := groundOf(rune(s.Ground[p.Y][p.X]))
		block, isBlock := blockOf(rune(s.Blocks[p.Y][p.X]))
		if !isGround || !isBlock || !l.Endless && ground.Solid() != drawn.Ground.Solid() {
			return nil, errMisfit
		}
		b.Cells[i] = (Cell{ground, block})
		if b.Cells[i] == (Cell{Ground: Plate}) {
			b.Uncovered++
		}
	}
	return b, nil
}
