package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// isIntricate reports whether it can matter where an item is put down, or in what
// order it is handled. The sweep takes all that to be free, so a search that has
// met such an item proves nothing by failing.
func (s *search) isIntricate(item house.ItemID) bool {
	declared, triggers := &s.house.Items[item], s.house.TriggersOn(item)
	getsShut := declared.Container && slices.ContainsFunc(triggers, func(t *house.Trigger) bool {
		return turnsLid(builtInName(t.Verb)) && builtInName(t.Verb) != world.Open
	})
	if getsShut && declared.Action == world.Open {
		return true // its own verb would not open it again
	}
	isContainer := func(into house.ItemID) bool { return s.house.Items[into].Container }
	return slices.ContainsFunc(triggers, func(t *house.Trigger) bool {
		harmful, avoidable := s.harms(t, s.wanted), t.Room != house.NoRoom || len(t.With) > 0
		switch verb := builtInName(t.Verb); verb {
		case world.Take, world.Release:
			// "use" sets these off without moving an item whose action they are.
			return declared.Action == verb || harmful && !declared.Fixed && (avoidable || verb == world.Release)
		case world.Put:
			return harmful && !declared.Fixed && (len(t.With) == 0 || slices.ContainsFunc(t.With, isContainer))
		default:
			return harmful && declared.Container && turnsLid(verb) && (getsShut || avoidable)
		}
	})
}
