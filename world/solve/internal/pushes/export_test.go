package pushes

import "latchkey/world/blocks"

// SolveFromEachEnd searches a classic board only forward, and then only backward,
// so that neither direction can hide a fault in the other's pruning.
func SolveFromEachEnd(board *blocks.Board) (outcomes [2]Outcome) {
	for _, d := range []direction{forward, backward} {
		budget := &budget{spend: func(int) bool { return true }}
		_, outcomes[d] = newClassicSearch(board, newFloorPlan(board, budget), budget).run(d)
	}
	return outcomes
}
