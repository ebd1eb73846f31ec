package world

import (
	"cmp"
	"slices"
	"strconv"
)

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

// Undoable returns how many commands can be undone.
func (g *Game) Undoable() int { return len(g.history.done) }

// JoinSince makes one undo of all the commands that have been given since the game had taken some number of moves.
func (g *Game) JoinSince(moves int) {
	h := &g.history
	first := len(h.done)
	for first > 0 && h.done[first-1].moves > moves {
		first--
	}
	if first == len(h.done) {
		return
	}
	var joined step
	for _, s := range h.done[first:] {
		joined = step{s.command, append(joined.swaps, s.swaps...), joined.lossy || s.lossy, s.moves}
	}
	h.done = slices.Replace(h.done, first, len(h.done), joined)
}

// DidSince reports whether a command's verb was done to its object after some number of moves.
func (g *Game) DidSince(moves int, c Command) bool {
	return slices.ContainsFunc(g.history.done, func(s step) bool {
		return s.moves > moves && s.command.Verb == c.Verb && s.command.Object == c.Object
	})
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
		undone := g.history.back()
		if undone.lossy {
			earlier = append(earlier, Earlier{undos, g.Clone()})
		}
	}
	for range undos {
		g.history.forward()
	}
	return earlier
}
