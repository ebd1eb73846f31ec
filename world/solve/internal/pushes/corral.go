package pushes

// corralFinder prunes pushes by PI-corrals.
//
// A corral is floor that the player cannot reach, with the crates that fence it
// in. Suppose that one of those crates has to move, and that every push which
// could be the first to move one goes inward and can be made now. Such a push
// gets in the way of nothing outside, so a solution may as well begin with it,
// and no other push need be tried.
type corralFinder struct {
	*position
	tried  tileSet // floor from which a corral has been grown
	inside tileSet
	fence  []tile // the corral's crates
	floor  []tile
}

func newCorralFinder(p *position) *corralFinder {
	return &corralFinder{position: p, tried: newTileSet(p.plan.tiles()), inside: newTileSet(p.plan.tiles())}
}

// narrow keeps only the pushes into the corral that has the fewest, if there is one. It reuses their slice.
func (c *corralFinder) narrow(pushes []crateMove) []crateMove {
	c.tried.clear()
	best, fewest := c.plan.wall, len(pushes)
	for _, crate := range c.crates {
		for _, seed := range &c.plan.neighbours[crate] {
			if c.reached.has(seed) || !c.isFree(seed) || c.tried.has(seed) || !c.grow(seed) {
				continue
			}
			if count := c.countInward(pushes); count < fewest {
				best, fewest = seed, count
			}
		}
	}
	c.budget.charge(costOfFlood.times(len(c.crates)))
	if best == c.plan.wall {
		return pushes
	}
	c.grow(best)
	kept := pushes[:0]
	for _, push := range pushes {
		if c.isInward(push) {
			kept = append(kept, push)
		}
	}
	return kept
}

func (c *corralFinder) isInward(push crateMove) bool { return c.inside.has(c.crates[push.crate]) }

func (c *corralFinder) countInward(pushes []crateMove) (count int) {
	for _, push := range pushes {
		if c.isInward(push) {
			count++
		}
	}
	return count
}

// grow builds the corral round a tile, and reports whether it is one that has to be opened first.
func (c *corralFinder) grow(seed tile) bool {
	c.inside.clear()
	c.fence, c.floor = c.fence[:0], c.floor[:0]
	c.enclose(seed)
	for _, t := range c.floor {
		c.tried.add(t)
	}
	for i := 0; i < len(c.fence); i++ { //nolint:intrange // secure lengthens the fence
		if !c.secure(c.fence[i]) {
			return false
		}
	}
	return c.isUnfinished()
}

// enclose takes in a crate, or a stretch of floor with the crates round it.
func (c *corralFinder) enclose(t tile) {
	start := len(c.floor)
	c.include(t)
	for i := start; i < len(c.floor); i++ {
		for _, next := range &c.plan.neighbours[c.floor[i]] {
			c.include(next)
		}
	}
	c.budget.charge(costOfFlood.times(1 + len(c.floor) - start))
}

func (c *corralFinder) include(t tile) {
	if t == c.plan.wall || c.inside.has(t) {
		return
	}
	c.inside.add(t)
	if c.occupied.has(t) {
		c.fence = append(c.fence, t)
	} else {
		c.floor = append(c.floor, t)
	}
}

// secure widens the corral until each push of a crate either goes inward now or
// must wait for another of the fence to move. It fails if one goes outward.
func (c *corralFinder) secure(crate tile) bool {
	c.budget.charge(costOfWalk)
	for h := range headings {
		behind, ahead := c.plan.next(crate, h.opposite()), c.plan.next(crate, h)
		switch {
		case behind == c.plan.wall || c.plan.isDead(ahead):
		case c.inside.has(behind) || c.inside.has(ahead) && c.occupied.has(ahead):
		case !c.reached.has(behind):
			c.enclose(behind)
		case !c.reached.has(ahead):
			c.enclose(ahead)
		default:
			return false
		}
	}
	return true
}

// isUnfinished reports whether the corral has a crate off its plate, or a bare plate.
func (c *corralFinder) isUnfinished() bool {
	for _, t := range c.fence {
		if !c.plan.isPlate[t] {
			return true
		}
	}
	for _, t := range c.floor {
		if c.plan.isPlate[t] {
			return true
		}
	}
	return false
}
