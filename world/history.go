package world

import (
	"slices"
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
	lossy   bool // it may have lost something that only undo can bring back
	moves   int  // that the game had taken after it
}

type history struct {
	done, undone []step
	off          bool
	pending
}

// pending is what the command in hand has done so far.
type pending struct {
	swaps  []swap
	marks  []swap // those of the swaps that stand even if it is no move
	isMove bool   // it has done more than walk or look
	lossy  bool   // see step
	moves  int    // that it counts as, if that is more than one
}

func (h *history) add(s swap) {
	if !h.off {
		h.swaps = append(h.swaps, s)
	}
}

func (h *history) reset() { h.pending = pending{swaps: h.swaps[:0]} }

// change sets a value in the state, and makes the command count as a move.
func change[T any](g *Game, field *T, value T) {
	note(g, field, value)
	g.history.isMove = true
}

// note sets a value that is not worth an undo of its own, such as where the
// player stands. It is undone only together with a change.
func note[T any](g *Game, field *T, value T) {
	if !g.history.off {
		other := *field
		g.history.add(func() { *field, other = other, *field })
	}
	*field = value
}

// mark sets a flag, such as that a text has been read. That is no move, so it is
// undone with the command's own changes or else with the last move before it.
func mark(g *Game, flag *bool) {
	if *flag {
		return
	}
	note(g, flag, true)
	if h := &g.history; !h.off {
		h.marks = append(h.marks, h.swaps[len(h.swaps)-1])
	}
}

// record ends a command, keeping it if it mattered.
func (g *Game) record(c Command) {
	if g.simulated {
		return // its changes are kept for Rewind
	}
	h := &g.history
	defer h.reset()
	if !h.isMove {
		h.extendLast(h.marks)
		return
	}
	change(g, &g.moves, g.moves+max(h.moves, 1))
	if len(h.done) >= 2*undoDepth {
		h.done = slices.Delete(h.done, 0, undoDepth)
	}
	lossy := h.lossy || len(g.rulesRun) > 0 || g.Story.HasClock() || slices.ContainsFunc(g.events, g.isLoss)
	h.done = append(h.done, step{c, slices.Clone(h.swaps), lossy, g.moves})
	h.undone = nil
}

func (h *history) extendLast(swaps []swap) {
	if len(h.done) > 0 {
		last := &h.done[len(h.done)-1]
		last.swaps = append(last.swaps, swaps...)
	}
}

// joinLast ends what was no command, by making it part of the last one.
func (h *history) joinLast() {
	h.extendLast(h.swaps)
	h.done[len(h.done)-1].lossy = true
	h.reset()
}

// unrecorded does work that cannot be undone, on a game that has no history yet.
func (g *Game) unrecorded(work func()) {
	g.history.off = true
	work()
	g.history = history{}
}

func (h *history) back() step {
	last := h.done[len(h.done)-1]
	h.done = h.done[:len(h.done)-1]
	h.undone = append(h.undone, last)
	for _, swap := range slices.Backward(last.swaps) {
		swap()
	}
	return last
}

func (h *history) forward() step {
	next := h.undone[len(h.undone)-1]
	h.undone = h.undone[:len(h.undone)-1]
	h.done = append(h.done, next)
	for _, swap := range next.swaps {
		swap()
	}
	return next
}

func (g *Game) isLoss(e Event) bool {
	switch e := e.(type) {
	case Consumed, Removed, Ended, Concealed, Transported:
		return true
	case Entered:
		return g.House.Doors[e.Via.Door].OneWay || g.Story.WatchesGoing()
	case Moved:
		return e.From.Where == Held && len(g.Story.ActionsOn(e.Item)) > 0 // taking it again may be a trap
	case StateChanged:
		return e.To > e.From // an effect may have opened what the player cannot
	default:
		return false
	}
}
