package blocks

import "image"

// Step moves the player one tile, pushing whatever can be pushed. It returns
// nil, and no turn passes, if the way is blocked.
func (b *Board) Step(step image.Point) *Turn {
	t := &Turn{}
	if !b.StepInto(t, step) {
		return nil
	}
	t.noted = b.isSokoban
	b.noteStep(t)
	return t
}

// StepInto is Step for a search, which uses one Turn over and over.
func (b *Board) StepInto(t *Turn, step image.Point) bool {
	*t = Turn{Before: b.Status, Step: step, changes: t.changes[:0], Pushed: t.Pushed[:0]}
	next := b.Player.Add(step)
	switch ahead := b.At(next); {
	case ahead.Ground.Solid():
		return false
	case kinds[ahead.Block].deadly && b.Power == 0:
		b.Fate = Shocked
	case ahead.Block != None && !b.pushRow(t, next, step):
		return false
	default:
		b.Power = max(b.Power-1, 0)
		b.tread(t, next)
		b.finishTurn(t)
	}
	t.After = b.Status
	return true
}

// Wait lets a turn go by.
func (b *Board) Wait() *Turn {
	t := &Turn{Before: b.Status}
	b.Power = max(b.Power-1, 0)
	b.finishTurn(t)
	t.After = b.Status
	return t
}

// pushRow moves the row of blocks that starts at a tile, if it can move.
func (b *Board) pushRow(t *Turn, first, step image.Point) bool {
	end := first
	for ; b.At(end).Block != None; end = end.Add(step) {
		kind := kinds[b.At(end).Block]
		if b.Power == 0 && (end == first && !kind.leads || end != first && !kind.yields) {
			return false
		}
		t.Pushed = append(t.Pushed, b.At(end).Block)
	}
	if !grounds[b.At(end).Ground].takesBlocks {
		return false
	}
	for p := end; p != first; p = p.Sub(step) {
		cell := Cell{b.At(p).Ground, b.At(p.Sub(step)).Block}
		if cell.Ground == Pit {
			cell = Cell{Ground: Filled}
			t.Filled = true
		}
		b.set(t, p, cell)
	}
	b.set(t, first, Cell{Ground: b.At(first).Ground})
	return true
}

func (b *Board) tread(t *Turn, p image.Point) {
	b.Player = p
	t.Trodden = b.At(p).Ground
	if grounds[t.Trodden].loose {
		b.set(t, p, Cell{Ground: Floor})
	}
	switch t.Trodden {
	case Pit:
		b.Fate = Fell
	case Pickup:
		b.Pickups++
	case PowerUp:
		b.Power = b.Level.PowerTurns
	case SpeedPad:
		if b.Speed > 0 {
			b.Speed = min(b.Speed+b.Level.firstSpeed()/2, b.Level.topSpeed())
		}
	default:
	}
}

// finishTurn is the rest of a turn: the board may be cleared, and if not the laser moves.
func (b *Board) finishTurn(t *Turn) {
	if b.Fate == Live && b.isClear() {
		b.Fate = Cleared
	}
	if b.Fate != Live || b.Speed == 0 {
		return
	}
	from := b.LaserColumn() // again, for a block may have been pushed into the beam
	b.Progress = min(b.Progress+b.Speed, b.Size.X*Column)
	for x := from; x <= min(b.LaserColumn(), b.Size.X-1); x++ {
		b.burn(t, x)
	}
	if b.Player.X <= b.LaserColumn() {
		b.Fate = Burnt
	} else if b.Level.Endless {
		b.scroll(t)
	}
}

func (b *Board) burn(t *Turn, x int) {
	for y := range b.Size.Y {
		p := image.Pt(x, y)
		left := Cell{Ground: b.At(p).Ground}
		if grounds[left.Ground].loose {
			left.Ground = Floor
		}
		if left != b.At(p) {
			t.Destroyed = append(t.Destroyed, p)
			b.set(t, p, left)
		}
	}
}

func (b *Board) isClear() bool {
	return b.Uncovered == 0 && (b.hasPlates && !b.hasExit || b.IsWayOut(b.Player))
}

// IsWayOut reports whether standing on a tile clears the board, once its plates
// are covered. With neither exit nor plates, the aim is to get to another marker.
func (b *Board) IsWayOut(p image.Point) bool {
	switch {
	case b.hasExit:
		return b.At(p).Ground == Exit
	case b.hasPlates || b.At(p).Ground != Marked:
		return false
	}
	// The way in may be a tunnel of several marked tiles.
	for q := b.Entry; q != p; q = q.Add(image.Pt(sign(p.X-q.X), sign(p.Y-q.Y))) {
		if b.At(q).Ground != Marked || p.X != q.X && p.Y != q.Y {
			return true
		}
	}
	return false
}

func sign(n int) int { return max(-1, min(n, 1)) }
