package world

import (
	"cmp"
	"slices"
	"strconv"
)

// undoDepth is how many commands can be undone at the least.
const undoDepth = 2000

// swap exchanges a value in the state with the one that it replaced. Run once it
// undoes a change, and run again it redoes it.
type swap func()

// step is one command's changes, so its cost follows what the command touched.
type step struct {
	command Command
	swaps   []swap
	lossy   bool
	moves   int // that the game had taken after it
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
	if !g.history.off {
		other := *field
		g.history.current = append(g.history.current, func() { *field, other = other, *field })
	}
	*field = value
}

// record ends a command, keeping it if it mattered.
func (g *Game) record(c Command) {
	h := &g.history
	if h.mattered {
		change(g, &g.moves, g.moves+max(stepsAmongBlocks(g.events), 1))
		if len(h.done) >= 2*undoDepth {
			h.done = slices.Clone(h.done[undoDepth:])
		}
		if !h.off {
			h.done, h.undone = append(h.done, step{c, slices.Clone(h.current), slices.ContainsFunc(g.events, g.isLoss), g.moves}), nil
		}
	}
	h.current, h.mattered = h.current[:0], false
}

// Undoable returns how many commands can be undone.
func (g *Game) Undoable() int { return len(g.history.done) }

// DidSince reports whether a command's verb was done to its object after some number of moves.
func (g *Game) DidSince(moves int, c Command) bool {
	return slices.ContainsFunc(g.history.done, func(s step) bool {
		return s.moves > moves && s.command.Verb == c.Verb && s.command.Object == c.Object
	})
}

func (h *history) back() step {
	last := h.done[len(h.done)-1]
	h.done, h.undone = h.done[:len(h.done)-1], append(h.undone, last)
	for _, swap := range slices.Backward(last.swaps) {
		swap()
	}
	return last
}

func (h *history) forward() step {
	next := h.undone[len(h.undone)-1]
	h.undone, h.done = h.undone[:len(h.undone)-1], append(h.done, next)
	for _, swap := range next.swaps {
		swap()
	}
	return next
}

func (g *Game) undo(c Command) Reason {
	if len(g.history.done) == 0 {
		return NothingToUndo
	}
	return g.rewind(c, len(g.history.done), g.history.back)
}

func (g *Game) redo(c Command) Reason {
	if len(g.history.undone) == 0 {
		return NothingToRedo
	}
	why := g.rewind(c, len(g.history.undone), g.history.forward)
	if why == fine && g.ending.Outcome != Playing {
		g.emit(Ended{g.ending})
	}
	return why
}

// rewind moves through the history once, or as often as the command's text says.
func (g *Game) rewind(c Command, most int, move func() step) Reason {
	count, err := strconv.Atoi(cmp.Or(c.Text, "1"))
	if err != nil || count < 1 {
		return NotACount
	}
	count = min(count, most)
	var last step
	for range count {
		last = move()
	}
	g.emit(Rewound{Command: last.command, Count: count, Redone: BuiltIn(c.Verb).Name == Redo})
	return fine
}

// BeforeLastMove returns a copy of the game as undo would leave it, or nil if there is nothing to undo.
func (g *Game) BeforeLastMove() *Game {
	if len(g.history.done) == 0 {
		return nil
	}
	g.history.back()
	defer g.history.forward()
	return g.Copy()
}

// Earlier is a game as it was some undos ago.
type Earlier struct {
	Undos int
	Game  *Game
}

// BeforeLosses returns the game as it was before each recent command that only
// undo can take back, the latest first.
func (g *Game) BeforeLosses() (earlier []Earlier) {
	const most = 256
	undos := 0
	for len(g.history.done) > 0 && len(earlier) < most {
		if undos++; g.history.back().lossy {
			earlier = append(earlier, Earlier{undos, g.Copy()})
		}
	}
	for range undos {
		g.history.forward()
	}
	return earlier
}

func (g *Game) isLoss(e Event) bool {
	switch e := e.(type) {
	case Consumed, Removed, Ended, Thrown:
		return true
	case Played:
		return len(e.Turn.Pushed) > 0 || e.Turn.Before.Speed+e.Turn.Before.Power+e.Turn.After.Power > 0
	case Moved:
		return e.From.Where == Held && len(g.House.TriggersOn(e.Item)) > 0 // taking it again may be a trap
	case Turned:
		return e.To > e.From // an effect may have opened what the player cannot
	}
	return false
}
