package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// orderMatters reports whether it can matter where an item is put down, or in what
// order it is handled. The sweep takes all that to be free, so a search that has
// met such an item proves nothing by failing.
func (p *position) orderMatters(item house.ItemID) bool {
	declared, rules := &p.House.Items[item], p.Story.ActionsOn(item)
	getsShut := declared.Container && slices.ContainsFunc(rules, func(rule story.ActionRule) bool {
		return turnsLid(builtInName(rule.Verb)) && builtInName(rule.Verb) != world.Open
	})
	if getsShut && declared.Action == world.Open {
		return true // its own verb would not open it again
	}
	isContainer := func(into house.ItemID) bool { return p.House.Items[into].Container }
	return slices.ContainsFunc(rules, func(rule story.ActionRule) bool {
		harmful, avoidable := harms(rule.Rule, p.search.wanted), rule.Room != house.NoRoom || len(rule.With) > 0
		switch verb := builtInName(rule.Verb); verb {
		case world.Take, world.Release:
			// "use" sets these off without moving an item whose action they are.
			return declared.Action == verb || harmful && !declared.Fixed && (avoidable || verb == world.Release)
		case world.Put:
			return harmful && !declared.Fixed && (len(rule.With) == 0 || slices.ContainsFunc(rule.With, isContainer))
		default:
			return harmful && declared.Container && turnsLid(verb) && (getsShut || avoidable)
		}
	})
}

func turnsLid(verb house.Verb) bool {
	return verb == world.Open || verb == world.Close || verb == world.Lock || verb == house.Unlock
}
