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
	off          bool
	pending
}

// pending is what the command in hand has done so far.
type pending struct {
	swaps    []swap
	marks    []swap // those of the swaps that stand even if it is no move
	mattered bool   // it has done more than walk or look
	lossy    bool   // only undo can take it back
	moves    int    // that it counts as, if that is more than one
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
	g.history.mattered = true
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
	if !h.mattered {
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

// JoinSince makes one undo of all the commands that have been given since the game had taken some number of moves.
func (g *Game) JoinSince(moves int) {
	h := &g.history
	for n := len(h.done); n > 1 && h.done[n-2].moves > moves; n-- {
		first, last := h.done[n-2], h.done[n-1]
		last.swaps, last.lossy = append(first.swaps, last.swaps...), first.lossy || last.lossy
		h.done = append(h.done[:n-2], last)
	}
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
	if why == succeeded && g.IsOver() {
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
	return succeeded
}

// BeforeLastMove returns a copy of the game as undo would leave it, or nil if there is nothing to undo.
func (g *Game) BeforeLastMove() *Game {
	if len(g.history.done) == 0 {
		return nil
	}
	g.history.back()
	defer g.history.forward()
	return g.Clone()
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
		undos++
		if g.history.back().lossy {
			earlier = append(earlier, Earlier{undos, g.Clone()})
		}
	}
	for range undos {
		g.history.forward()
	}
	return earlier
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
