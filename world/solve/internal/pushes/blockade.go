package pushes

import "slices"

// blockadeCheck finds crates frozen on plates where they cut another plate off for good.
type blockadeCheck struct {
	*position
	freeze *freezeCheck
	frozen tileSet
	mobile []tile // the other crates
}

func newBlockadeCheck(p *position, freeze *freezeCheck) *blockadeCheck {
	return &blockadeCheck{position: p, freeze: freeze, frozen: newTileSet(p.plan.tiles())}
}

// isDeadlock reports whether some plate is beyond every crate, once the frozen ones count as walls.
func (b *blockadeCheck) isDeadlock() bool {
	b.frozen.clear()
	b.mobile = b.mobile[:0]
	for _, crate := range b.crates {
		if frozen, _ := b.freeze.isFrozen(crate); frozen {
			b.frozen.add(crate)
		} else {
			b.mobile = append(b.mobile, crate)
		}
	}
	pushes := b.plan.distances(b.mobile, b.canPushPastFrozen)
	isCutOff := func(plate tile) bool { return pushes[plate] == unreachable && !b.frozen.has(plate) }
	return slices.ContainsFunc(b.plan.plates, isCutOff)
}

func (b *blockadeCheck) canPushPastFrozen(crate tile, h heading) bool {
	behind, ahead := b.plan.next(crate, h.opposite()), b.plan.next(crate, h)
	return b.plan.canPush(crate, h) && !b.frozen.has(behind) && !b.frozen.has(ahead)
}
