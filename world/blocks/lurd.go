package blocks

import (
	"image"
	"slices"
	"strings"
)

// lurdLetters are Sokoban's names for lurdSteps. A push is written as a capital.
const lurdLetters = "lurd"

var lurdSteps = []image.Point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}

// IsSokoban reports whether a level has only walls, floor, plates and push blocks, as Sokoban has.
func (l *Level) IsSokoban() bool {
	isForeign := func(c Cell) bool {
		return c.Block != None && c.Block != Push || c.Ground != Void && c.Ground != Wall && c.Ground != Floor && c.Ground != Plate
	}
	return !l.Endless && l.Laser == NoLaser && l.Has(Plate) && !slices.ContainsFunc(l.Cells, isForeign)
}

// noteStep adds a turn to the steps taken, if it is one of them.
func (b *Board) noteStep(t *Turn) {
	if !t.noted {
		return
	}
	letter := lurdLetters[slices.Index(lurdSteps, t.Step)]
	if len(t.Pushed) > 0 {
		letter -= 'a' - 'A'
	}
	b.steps = append(b.steps, letter)
}

// Steps returns the steps as they were noted or saved. LURD checks them.
func (b *Board) Steps() string { return string(b.steps) }

// LURD returns the steps that have led from the start of a Sokoban level to where it stands.
// They are not known if replaying them gives another board, as after a save that did not keep them.
func (b *Board) LURD() (steps string, known bool) {
	replay := NewBoard(b.Level)
	for _, letter := range strings.ToLower(string(b.steps)) {
		if at := strings.IndexRune(lurdLetters, letter); at < 0 || replay.Step(lurdSteps[at]) == nil {
			return "", false
		}
	}
	if !b.isSokoban || replay.Player != b.Player || !slices.Equal(replay.Cells, b.Cells) {
		return "", false
	}
	return string(replay.steps), true
}
