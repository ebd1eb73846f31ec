package pushes

// position is the compact model of a classic board: where the crates are, and where the player can walk.
type position struct {
	plan     *floorPlan
	budget   *budget
	crates   []tile
	occupied tileSet // by crates
	hash     uint32  // of the crates, in whatever order
	reached  tileSet

	// Scratch space.
	queue []tile
	moves []crateMove
}

// crateMove is a push or a pull.
type crateMove struct {
	crate   int // an index into position.crates
	heading heading
}

func newPosition(plan *floorPlan, budget *budget) *position {
	return &position{plan: plan, budget: budget, occupied: newTileSet(plan.tiles()), reached: newTileSet(plan.tiles())}
}

func (p *position) setCrates(crates []tile) {
	p.crates = append(p.crates[:0], crates...)
	p.occupied.clear()
	p.hash = 0
	for _, t := range crates {
		p.occupied.add(t)
		p.hash ^= hashOf(t)
	}
}

// moveCrate leaves reached as it was.
func (p *position) moveCrate(crate int, to tile) {
	from := p.crates[crate]
	p.crates[crate] = to
	p.occupied.remove(from)
	p.occupied.add(to)
	p.hash ^= hashOf(from) ^ hashOf(to)
}

// hasCrates reports whether the crates are on these tiles, in any order.
func (p *position) hasCrates(tiles []tile) bool {
	for _, t := range tiles {
		if !p.occupied.has(t) {
			return false
		}
	}
	return true
}

func (p *position) isFree(t tile) bool { return t != p.plan.wall && !p.occupied.has(t) }

// setPlayer finds the tiles that can be reached without a push.
func (p *position) setPlayer(player tile) {
	p.reached.clear()
	p.reached.add(player)
	p.queue = append(p.queue[:0], player)
	for i := 0; i < len(p.queue); i++ {
		for _, next := range &p.plan.neighbours[p.queue[i]] {
			if !p.reached.has(next) && p.isFree(next) {
				p.reached.add(next)
				p.queue = append(p.queue, next)
			}
		}
	}
	p.budget.charge(costOfFlood.times(len(p.queue)))
}

// pushes returns the pushes that the player can walk to, but for those onto dead tiles.
func (p *position) pushes() []crateMove {
	return p.movesWhere(func(crate tile, h heading) bool {
		behind, to := p.plan.next(crate, h.opposite()), p.plan.next(crate, h)
		return p.reached.has(behind) && p.isFree(to) && !p.plan.isDead(to)
	})
}

// pulls returns the pulls that the player can walk to.
func (p *position) pulls() []crateMove {
	return p.movesWhere(func(crate tile, h heading) bool {
		to := p.plan.next(crate, h)
		return p.reached.has(to) && p.plan.takesCrate[to] && p.isFree(p.plan.next(to, h))
	})
}

// movesWhere returns a slice that the next call reuses.
func (p *position) movesWhere(isLegal func(crate tile, h heading) bool) []crateMove {
	p.moves = p.moves[:0]
	for crate, t := range p.crates {
		for h := range headings {
			if isLegal(t, h) {
				p.moves = append(p.moves, crateMove{crate, h})
			}
		}
	}
	p.budget.charge(costOfWalk.times(len(p.crates)))
	return p.moves
}

// hashOf scatters the bits of a tile's number.
func hashOf(t tile) uint32 {
	const goldenRatio = 0x9e3779b97f4a7c15
	h := (uint64(t) + 1) * goldenRatio
	h ^= h >> 32
	return uint32(h * goldenRatio >> 32)
}
