package world

import "slices"

// undoDepth is how many commands can be undone at the least.
const undoDepth = 2000

// swap exchanges a value in the state with the one that it replaced. Run once it
// undoes a change, and run again it redoes it.
type swap func()

// step is one command's changes, so its cost follows what the command touched.
type step struct {
	command Command
	swaps   []swap
}

type history struct {
	done, undone []step
	current      []swap
	mattered     bool // the current command did more than walk or look
	off          bool
}

// change sets a value in the state, and makes the command count as a move.
func change[T any](g *Game, field *T, value T) {
	note(g, field, value)
	g.history.mattered = true
}

// note sets a value that is not worth an undo of its own, such as where the
// player stands. It is undone only together with a change.
func note[T any](g *Game, field *T, value T) {
	other := *field
	*field = value
	if !g.history.off {
		g.history.current = append(g.history.current, func() { *field, other = other, *field })
	}
}

// record ends a command, keeping it if it mattered.
func (g *Game) record(c Command) {
	h := &g.history
	if h.mattered {
		change(g, &g.moves, g.moves+1)
		if len(h.done) >= 2*undoDepth {
			h.done = slices.Clone(h.done[undoDepth:])
		}
		if !h.off {
			h.done, h.undone = append(h.done, step{c, slices.Clone(h.current)}), nil
		}
	}
	h.current, h.mattered = h.current[:0], false
}

// Undoable returns how many commands can be undone.
func (g *Game) Undoable() int { return len(g.history.done) }

func (g *Game) undo(Command) Reason {
	h := &g.history
	if len(h.done) == 0 {
		return NothingToUndo
	}
	last := h.done[len(h.done)-1]
	h.done, h.undone = h.done[:len(h.done)-1], append(h.undone, last)
	for _, swap := range slices.Backward(last.swaps) {
		swap()
	}
	g.emit(Rewound{Command: last.command})
	return fine
}

func (g *Game) redo(Command) Reason {
	h := &g.history
	if len(h.undone) == 0 {
		return NothingToRedo
	}
	next := h.undone[len(h.undone)-1]
	h.undone, h.done = h.undone[:len(h.undone)-1], append(h.done, next)
	for _, swap := range next.swaps {
		swap()
	}
	g.emit(Rewound{Command: next.command, Redone: true})
	if g.ending.Outcome != Playing {
		g.emit(Ended{g.ending})
	}
	return fine
}

// Past calls visit with a copy of the game as it was one command ago, then two,
// until visit returns false or nothing is left to undo. The game ends unchanged.
func (g *Game) Past(visit func(then *Game) bool) {
	undone := 0
	for more := true; more && g.undo(Command{}) == fine; undone++ {
		more = visit(g.Copy())
	}
	for range undone {
		g.redo(Command{})
	}
}
