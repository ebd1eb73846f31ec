package pushes

import (
	"slices"

	"latchkey/world/blocks"
)

// scrollColumn is where a step crosses one more chunk of the endless run.
const scrollColumn = 2 * blocks.ChunkWidth

// guide judges a real board for generalSearch: how far it is from cleared, and whether it is lost.
type guide struct {
	board        *blocks.Board
	plan         *floorPlan
	budget       *budget
	toPlate      [][]distance // by plate, for the first few, and by tile
	toExit       []distance   // by tile, or nil if there is no way out
	platesToExit distance     // from the farthest
	freeze       freezeCheck
	loose        []tile // scratch space for the blocks that are off plates
}

func newGuide(board *blocks.Board, plan *floorPlan, budget *budget) *guide {
	g := &guide{board: board, plan: plan, budget: budget}
	g.freeze = freezeCheck{plan: plan, budget: budget, hasCrate: g.hasBlock}
	for _, plate := range plan.plates[:min(len(plan.plates), mostPlatesMapped)] {
		g.toPlate = append(g.toPlate, plan.blockDistancesTo(plate))
	}
	g.mapExits()
	return g
}

func (g *guide) mapExits() {
	var exits []tile
	for _, t := range g.plan.floor {
		if p := g.board.Point(int(t)); g.board.IsWayOut(p) || g.board.Level.Endless && p.X == scrollColumn {
			exits = append(exits, t)
		}
	}
	if len(exits) == 0 {
		return
	}
	g.toExit = g.plan.distances(exits, g.plan.canWalk)
	for _, plate := range g.plan.plates {
		g.platesToExit = max(g.platesToExit, g.toExit[plate])
	}
}

func (g *guide) hasBlock(t tile) bool { return g.board.Cells[t].Block != blocks.None }

// estimate guesses the moves that are left.
func (g *guide) estimate() distance {
	if g.board.Uncovered == 0 {
		return g.stepsToExit()
	}
	return distance(g.board.Uncovered) + g.pushesToPlates() + g.stepsToExit()
}

// stepsToExit counts from the plates while some are bare, or a push away from
// the exit would seem no gain. But a player whom a laser chases must keep going.
func (g *guide) stepsToExit() distance {
	switch {
	case g.toExit == nil:
		return 0
	case g.board.Uncovered > 0 && g.board.Speed == 0:
		return g.platesToExit
	}
	return g.toExit[g.board.Index(g.board.Player)]
}

// pushesToPlates lets each bare plate claim the nearest block that is still unclaimed.
func (g *guide) pushesToPlates() (total distance) {
	loose := g.looseBlocks()
	for i, distances := range g.toPlate {
		if g.hasBlock(g.plan.plates[i]) || len(loose) == 0 {
			continue
		}
		nearest := 0
		for j, t := range loose {
			if distances[t] < distances[loose[nearest]] {
				nearest = j
			}
		}
		g.budget.charge(costOfScan.times(len(loose)))
		total += min(distances[loose[nearest]], g.mostPushesFor(loose[nearest]))
		loose[nearest] = loose[len(loose)-1]
		loose = loose[:len(loose)-1]
	}
	return total
}

// mostPushesFor caps what a block counts for, since a greedy claim can pair it
// with a plate that it would never be taken to.
func (g *guide) mostPushesFor(block tile) distance {
	const detour, farthest = 8, 1024
	return 2*min(g.plan.toNearestPlate[block], farthest) + detour
}

func (g *guide) looseBlocks() []tile {
	g.loose = g.loose[:0]
	for _, t := range g.plan.floor {
		if g.hasBlock(t) && !g.plan.isPlate[t] {
			g.loose = append(g.loose, t)
		}
	}
	g.budget.charge(costOfScan.times(len(g.plan.floor)))
	return g.loose
}

// isLost reports whether the turn just made has certainly lost the level.
func (g *guide) isLost(turn *blocks.Turn) bool {
	if g.isPlateBehindLaser() {
		return true
	}
	if !g.plan.everyCrateNeeded || len(turn.Pushed) == 0 {
		return false
	}
	crate := tile(g.board.Index(g.board.Player.Add(turn.Step)))
	if turn.Filled || g.plan.isDead(crate) {
		return true
	}
	frozen, offPlate := g.freeze.isFrozen(crate)
	return frozen && offPlate
}

func (g *guide) isPlateBehindLaser() bool {
	if g.board.Speed == 0 {
		return false
	}
	lastLost := g.board.LaserColumn()
	if g.toExit == nil {
		lastLost-- // a push into the beam itself can still be the one that clears the board
	}
	g.budget.charge(costOfScan.times(len(g.plan.plates)))
	isLost := func(plate tile) bool { return g.plan.columns[plate] <= lastLost && !g.hasBlock(plate) }
	return slices.ContainsFunc(g.plan.plates, isLost)
}
