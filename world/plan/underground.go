package plan

import (
	"maps"
	"slices"

	"latchkey/world/decor"
)

// IsUnderground reports whether rock lies round a floor, and not the theme's open air.
func (p *Plan) IsUnderground(floor int) bool { return p.underground[floor] }

// findUnderground goes by the kinds of a floor's rooms. Its number alone says little, since a game may start in the attic.
func (b *builder) findUnderground(kinds []*decor.Kind) {
	type tally struct{ rooms, buried, outdoors int }
	tallies := map[int]tally{}
	for id, kind := range kinds {
		t := tallies[b.Rooms[id].Floor]
		t.rooms++
		t.buried += btoi(kind.Rough || kind.Buried)
		t.outdoors += btoi(kind.Outdoors)
		tallies[b.Rooms[id].Floor] = t
	}
	b.underground = map[int]bool{}
	for _, floor := range slices.Backward(slices.Sorted(maps.Keys(tallies))) {
		t := tallies[floor]
		isBasement := floor < 0 && (t.buried > t.outdoors || b.underground[floor+1] && t.outdoors == 0)
		b.underground[floor] = isBasement || 2*t.buried > t.rooms && t.outdoors == 0
	}
}
