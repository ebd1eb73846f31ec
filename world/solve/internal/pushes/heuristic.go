package pushes

import (
	"slices"

	"latchkey/world/blocks"
)

// scrollColumn is where a step crosses one more chunk of the endless run.
const scrollColumn = 2 * blocks.ChunkWidth

// heuristic judges a real board for generalSearch: how far it is from cleared, and whether it is lost.
type heuristic struct {
	board        *blocks.Board
	plan         *floorPlan
	budget       *budget
	toPlate      [][]distance // by plate, for the first few, and by tile
	toExit       []distance   // by tile, or nil if there is no way out
	platesToExit distance     // from the farthest
	freeze       freezeCheck
	loose        []tile // scratch space for the blocks that are off plates
}

func newHeuristic(board *blocks.Board, plan *floorPlan, budget *budget) *heuristic {
	h := &heuristic{board: board, plan: plan, budget: budget}
	h.freeze = freezeCheck{plan: plan, budget: budget, hasCrate: h.hasBlock}
	for _, plate := range plan.plates[:min(len(plan.plates), mostPlatesMapped)] {
		h.toPlate = append(h.toPlate, plan.blockDistancesTo(plate))
	}
	h.mapExits()
	return h
}

func (h *heuristic) mapExits() {
	var exits []tile
	for _, t := range h.plan.floor {
		if p := h.board.Point(int(t)); h.board.IsWayOut(p) || h.board.Level.Endless && p.X == scrollColumn {
			exits = append(exits, t)
		}
	}
	if len(exits) == 0 {
		return
	}
	h.toExit = h.plan.distances(exits, h.plan.canWalk)
	for _, plate := range h.plan.plates {
		h.platesToExit = max(h.platesToExit, h.toExit[plate])
	}
}

func (h *heuristic) hasBlock(t tile) bool { return h.board.Cells[t].Block != blocks.None }

// estimate guesses the moves that are left.
func (h *heuristic) estimate() distance {
	if h.board.Uncovered == 0 {
		return h.stepsToExit()
	}
	return distance(h.board.Uncovered) + h.pushesToPlates() + h.stepsToExit()
}

// stepsToExit counts from the plates while some are bare, or a push away from
// the exit would seem no gain. But a player whom a laser chases must keep going.
func (h *heuristic) stepsToExit() distance {
	switch {
	case h.toExit == nil:
		return 0
	case h.board.Uncovered > 0 && h.board.Speed == 0:
		return h.platesToExit
	}
	return h.toExit[h.board.Index(h.board.Player)]
}

// pushesToPlates lets each bare plate claim the nearest block that is still unclaimed.
func (h *heuristic) pushesToPlates() (total distance) {
	loose := h.looseBlocks()
	for i, distances := range h.toPlate {
		if h.hasBlock(h.plan.plates[i]) || len(loose) == 0 {
			continue
		}
		nearest := 0
		for j, t := range loose {
			if distances[t] < distances[loose[nearest]] {
				nearest = j
			}
		}
		h.budget.charge(costOfScan.times(len(loose)))
		total += min(distances[loose[nearest]], h.mostPushesFor(loose[nearest]))
		loose[nearest] = loose[len(loose)-1]
		loose = loose[:len(loose)-1]
	}
	return total
}

// mostPushesFor caps what a block counts for, since a greedy claim can pair it
// with a plate that it would never be taken to.
func (h *heuristic) mostPushesFor(block tile) distance {
	const detour, farthest = 8, 1024
	return 2*min(h.plan.toNearestPlate[block], farthest) + detour
}

func (h *heuristic) looseBlocks() []tile {
	h.loose = h.loose[:0]
	for _, t := range h.plan.floor {
		if h.hasBlock(t) && !h.plan.isPlate[t] {
			h.loose = append(h.loose, t)
		}
	}
	h.budget.charge(costOfScan.times(len(h.plan.floor)))
	return h.loose
}

// isLost reports whether the turn just made has certainly lost the level.
func (h *heuristic) isLost(turn *blocks.Turn) bool {
	if h.isPlateBehindLaser() {
		return true
	}
	if !h.plan.everyCrateNeeded || len(turn.Pushed) == 0 {
		return false
	}
	crate := tile(h.board.Index(h.board.Player.Add(turn.Step)))
	if turn.Filled || h.plan.isDead(crate) {
		return true
	}
	frozen, offPlate := h.freeze.isFrozen(crate)
	return frozen && offPlate
}

func (h *heuristic) isPlateBehindLaser() bool {
	if h.board.Speed == 0 {
		return false
	}
	lastLost := h.board.LaserColumn()
	if h.toExit == nil {
		lastLost-- // a push into the beam itself can still be the one that clears the board
	}
	h.budget.charge(costOfScan.times(len(h.plan.plates)))
	isLost := func(plate tile) bool { return h.plan.columns[plate] <= lastLost && !h.hasBlock(plate) }
	return slices.ContainsFunc(h.plan.plates, isLost)
}
