package pushes

import "slices"

// freezeCheck finds crates that hold one another so that none can ever move.
// It is sound only where every crate is needed.
type freezeCheck struct {
	plan     *floorPlan
	budget   *budget
	hasCrate func(tile) bool
	assumed  []tile // the crates being asked about, which count as walls meanwhile
}

// isFrozen reports whether a crate is frozen, and if so whether it or one that holds it is off a plate.
func (f *freezeCheck) isFrozen(crate tile) (frozen, offPlate bool) {
	f.budget.charge(costOfFreezeCheck)
	f.assumed = append(f.assumed, crate)
	frozen, offPlate = f.isHeldBothWays(crate)
	f.assumed = f.assumed[:len(f.assumed)-1]
	return frozen, offPlate
}

func (f *freezeCheck) isHeldBothWays(crate tile) (frozen, offPlate bool) {
	offPlate = !f.plan.isPlate[crate]
	for _, axis := range [...]heading{east, north} {
		held, holderOffPlate := f.isHeld(crate, axis)
		if !held {
			return false, false
		}
		offPlate = offPlate || holderOffPlate
	}
	return true, offPlate
}

// isHeld reports whether a crate can go neither way along an axis.
func (f *freezeCheck) isHeld(crate tile, axis heading) (held, holderOffPlate bool) {
	const longestChain = 8
	sides := [...]tile{f.plan.next(crate, axis), f.plan.next(crate, axis.opposite())}
	if f.isWall(sides[0]) || f.isWall(sides[1]) || f.plan.isDead(sides[0]) && f.plan.isDead(sides[1]) {
		return true, false
	}
	for _, side := range sides {
		if !f.hasCrate(side) || len(f.assumed) == longestChain {
			continue
		}
		if frozen, offPlate := f.isFrozen(side); frozen {
			return true, offPlate
		}
	}
	return false, false
}

func (f *freezeCheck) isWall(t tile) bool { return t == f.plan.wall || slices.Contains(f.assumed, t) }
