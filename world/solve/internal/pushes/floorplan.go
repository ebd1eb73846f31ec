package pushes

import "latchkey/world/blocks"

// distance is a count of steps or pushes.
type distance int32

// unreachable is more than the distances of all the crates of a classic board together.
const unreachable distance = 1 << 22

// floorPlan is what no move changes: the walls, the plates, and the distances that follow from them.
type floorPlan struct {
	budget *budget
	// wall is one extra tile, which stands for every wall and for all that is off the grid.
	wall       tile
	neighbours [][headings]tile
	columns    []int
	floor      []tile
	plates     []tile
	isPlate    []bool
	takesCrate []bool
	// everyCrateNeeded says that there is one crate for each plate, no other block
	// and no power-up, so that a crate which can reach no plate loses the level.
	everyCrateNeeded bool
	toNearestPlate   []distance
}

func newFloorPlan(b *blocks.Board, budget *budget) *floorPlan {
	tiles := len(b.Cells) + 1
	p := &floorPlan{
		budget:           budget,
		wall:             tile(len(b.Cells)),
		neighbours:       make([][headings]tile, tiles),
		columns:          make([]int, tiles),
		isPlate:          make([]bool, tiles),
		takesCrate:       make([]bool, tiles),
		everyCrateNeeded: isEveryCrateNeeded(b),
	}
	for t := range p.neighbours {
		p.neighbours[t] = [...]tile{p.wall, p.wall, p.wall, p.wall}
	}
	for i, cell := range b.Cells {
		if !cell.Ground.Solid() {
			p.addFloor(b, tile(i))
		}
	}
	budget.charge(costOfFlood.times(tiles) + costOfWalk.times(len(p.floor)))
	p.toNearestPlate = p.blockDistancesTo(p.plates...)
	return p
}

func isEveryCrateNeeded(b *blocks.Board) bool {
	crates := 0
	for _, cell := range b.Cells {
		if cell.Ground == blocks.PowerUp || cell.Block != blocks.None && cell.Block != blocks.Push {
			return false
		}
		if cell.Block == blocks.Push {
			crates++
		}
	}
	return b.Power == 0 && crates == b.Count(blocks.Plate)
}

func (p *floorPlan) addFloor(b *blocks.Board, t tile) {
	ground := b.Cells[t].Ground
	p.floor = append(p.floor, t)
	p.takesCrate[t] = ground != blocks.Marked && ground != blocks.Exit
	if ground == blocks.Plate {
		p.plates = append(p.plates, t)
		p.isPlate[t] = true
	}
	point := b.Point(int(t))
	p.columns[t] = point.X
	for h, step := range blocks.Steps() {
		if next := point.Add(step); !b.At(next).Ground.Solid() {
			p.neighbours[t][h] = tile(b.Index(next))
		}
	}
}

// tiles counts the tiles, with the one that stands for the walls.
func (p *floorPlan) tiles() int { return len(p.neighbours) }

func (p *floorPlan) next(t tile, h heading) tile { return p.neighbours[t][h] }

// isDead reports whether a crate on a tile could never reach a plate. The wall is dead.
func (p *floorPlan) isDead(t tile) bool { return p.toNearestPlate[t] == unreachable }

// blockDistancesTo measures how far a block on each tile is from the nearest of some targets.
// A block that other blocks or a power-up might help along is taken to go wherever the player can.
func (p *floorPlan) blockDistancesTo(targets ...tile) []distance {
	if p.everyCrateNeeded {
		return p.distances(targets, p.canPull)
	}
	return p.distances(targets, p.canWalk)
}

// canWalk, canPush and canPull say what the walls allow from a tile.
func (p *floorPlan) canWalk(from tile, h heading) bool { return p.next(from, h) != p.wall }

func (p *floorPlan) canPush(crate tile, h heading) bool {
	return p.takesCrate[p.next(crate, h)] && p.canWalk(crate, h.opposite())
}

func (p *floorPlan) canPull(crate tile, h heading) bool {
	to := p.next(crate, h)
	return p.takesCrate[to] && p.canWalk(to, h)
}

// distances counts the moves of one kind that lead to each tile from the nearest of some sources.
func (p *floorPlan) distances(sources []tile, canMove func(tile, heading) bool) []distance {
	distances := make([]distance, p.tiles())
	for t := range distances {
		distances[t] = unreachable
	}
	for _, t := range sources {
		distances[t] = 0
	}
	queue := append(make([]tile, 0, len(p.floor)), sources...)
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for h := range headings {
			if to := p.next(from, h); distances[to] == unreachable && canMove(from, h) {
				distances[to] = distances[from] + 1
				queue = append(queue, to)
			}
		}
	}
	p.budget.charge(costOfScan.times(p.tiles()) + costOfWalk.times(len(queue)))
	return distances
}
