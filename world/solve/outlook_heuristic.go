package solve

import (
	"slices"

	"latchkey/world"
)

// distanceToWin is the length of a relaxed plan to win. It adds how far each counter in that plan has to go,
// since in the relaxation one step takes a counter all the way.
func (o *Outlook) distanceToWin(g world.Simulation) (moves int, possible bool) {
	const mostForACounter = 20
	moves, possible = o.relaxedPlanLength(o.win)
	for _, t := range o.counterTests {
		if possible && o.inRelaxedPlan[o.counterGates[t]] {
			moves += 2 * min(t.gap(g.StoryState().Counter(t.counter)), mostForACounter)
		}
	}
	return moves, possible
}

// distanceToAny is the length of a relaxed plan to the nearest of some facts.
func (o *Outlook) distanceToAny(facts map[fact]bool) (moves int, possible bool) {
	aims := make(map[gateID]bool, len(facts))
	for f := range facts {
		aims[o.value(f, true)] = true
	}
	at := slices.IndexFunc(o.fired, func(id gateID) bool { return aims[id] })
	if at < 0 {
		return 0, false
	}
	return o.relaxedPlanLength(o.fired[at])
}

// isPreferred reports whether a choice does something that is in the latest relaxed plan.
func (o *Outlook) isPreferred(c choice) bool {
	object := c.step.Command.Object
	switch {
	case slices.ContainsFunc(c.ran, func(r *rule) bool { return o.inRelaxedPlan[o.runs[r.index]] }):
		return true
	case c.room != c.step.Room:
		return o.inRelaxedPlan[o.rooms[c.room].entered]
	case object.Kind&(world.AnItem|world.ADoor) == 0:
		return false
	case object.Kind == world.AnItem && canonicalVerb(c.step.Command.Verb) == world.Take:
		return o.inRelaxedPlan[o.things[object.Item].held]
	}
	return !c.isUndoing && o.inRelaxedPlan[o.things[o.thingOf(object.Thing())].reach]
}

// gap returns how far a value is from passing a test.
func (t counterTest) gap(value int) int {
	switch {
	case t.passes(value):
		return 0
	case t.within:
		return max(t.least-value, value-t.most)
	case t.least == 0:
		return t.most + 1 - value
	}
	return min(value+1-t.least, t.most+1-value)
}
