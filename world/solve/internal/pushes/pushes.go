// Package pushes solves block rooms. It searches over pushes rather than steps,
// best first.
//
// A board that is plain Sokoban gets classicSearch, which works on a compact
// model from both ends. Any other gets generalSearch, which plays every move by
// the board's own rules. What either finds is replayed on the real board.
package pushes

import (
	"latchkey/world/blocks"
)

// Outcome is how a search ended.
type Outcome uint8

// The outcomes. Stuck is a proof.
const (
	Found Outcome = iota
	Stuck
	GaveUp
)

// Way is steps, each an index into blocks.Steps.
type Way string

// Solve finds steps that clear a board, or that cross one more chunk of an
// endless one. It calls spend with the work done, until that returns false.
// It also gives up when it holds too much memory.
func Solve(board *blocks.Board, spend func(work int) bool) (Way, Outcome) {
	if !spend(1) {
		return "", GaveUp
	}
	budget := &budget{spend: spend}
	defer budget.settle()
	plan := newFloorPlan(board, budget)
	moves, outcome := search(board, plan, budget)
	if outcome != Found {
		return "", outcome
	}
	return replay(board.Copy(), moves, plan, budget)
}

// move is a step that does more than move the player, such as a push. The walk to it is left out.
type move struct {
	from    tile
	heading heading
}

func search(board *blocks.Board, plan *floorPlan, budget *budget) ([]move, Outcome) {
	if isClassic(board, plan) {
		return newClassicSearch(board, plan, budget).run(forward, backward)
	}
	return newGeneralSearch(board, plan, budget).run()
}

// replay plays moves on a board, and spells out the walks between them.
func replay(board *blocks.Board, moves []move, plan *floorPlan, budget *budget) (Way, Outcome) {
	walker := newWalker(board, plan, budget)
	chunks := board.Chunks
	var way []byte
	var turn blocks.Turn
	for _, m := range moves {
		path, ok := walker.pathTo(m.from)
		if !ok || budget.exhausted {
			return "", GaveUp
		}
		for _, h := range append(path, m.heading) {
			if board.Fate != blocks.Live || !board.StepInto(&turn, h.step()) {
				return "", GaveUp
			}
			way = append(way, byte(h))
			budget.charge(turnCost(board))
		}
	}
	if board.Fate != blocks.Cleared && board.Chunks == chunks {
		return "", GaveUp
	}
	return Way(way), Found
}
