package solve

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// payoffs says when a helpful rule has done its work, so that what only it needed can be lost without harm.
type payoffs struct {
	gains     [][]write // by rule: its writes that are wanted
	gainsLast []bool    // by rule: nothing can take its gains back
	isOneShot []bool    // by rule: it runs at most once, and running it later would be no better
}

func (w *wants) findPayoffs() {
	rules := len(w.rules)
	w.payoffs = payoffs{make([][]write, rules), make([]bool, rules), make([]bool, rules)}
	for _, r := range w.rules {
		if !w.is(r, helpful) || r.wins || len(r.teleports) > 0 {
			continue
		}
		gains := slices.DeleteFunc(slices.Clone(r.writes), func(to write) bool { return !w.servesOthers(to, r) })
		if ran := w.ranFact(r); w.wanted[ran].has(up) {
			gains = append(gains, write{fact: ran, dir: up, value: 1})
		}
		w.gains[r.index] = gains
		w.gainsLast[r.index] = !slices.ContainsFunc(gains, func(to write) bool { return !w.lasts(to.fact, to.dir) })
		w.isOneShot[r.index] = w.runsOnce(r) && !slices.ContainsFunc(gains, func(to write) bool { return !w.lasts(to.fact, to.dir) && !w.isOnlySource(r, to) })
	}
}

// servesOthers reports whether a rule's write is wanted for more than that rule's own running.
func (w *wants) servesOthers(to write, r *rule) bool {
	for dir := range to.dir.each() {
		if slices.ContainsFunc(w.motivesFor(to.fact, dir), func(by motive) bool { return by.kind != toRun || by.rule != r }) {
			return true
		}
	}
	return false
}

// lasts reports whether a fact that has gone one way is never taken back.
func (w *wants) lasts(f fact, dir direction) bool {
	back := dir.opposite()
	if w.written[f].has(back) || w.isReversible(f) && w.wanted[f].has(back) {
		return false
	}
	switch w.kinds[f] {
	case story.Place, story.Gone, story.Worn:
		item := house.ItemID(w.subject(f))
		return w.kinds[f] == story.Gone && dir == up || !w.canBeDestroyed(item) && !w.wanted[w.sibling(f, story.Place)].has(down)
	case story.Following:
		return false
	}
	return true
}

// runsOnce reports whether a rule, by running, undoes for good something that it needs.
func (m *model) runsOnce(r *rule) bool {
	return r.Once || r.kind == byStarting || r.kind == byTimer && !r.timer.Repeats || slices.ContainsFunc(r.writes, func(to write) bool {
		if to.adds || m.written[to.fact].has(to.dir.opposite()) {
			return false
		}
		return m.kinds[to.fact] == story.Gone && to.dir == up && r.names(house.ItemID(m.subject(to.fact))) || m.falsifies(to, r)
	})
}

func (r *rule) names(item house.ItemID) bool {
	return slices.Contains(r.things.Items, item) || slices.Contains(r.tools, item)
}

// falsifies reports whether a write that only ever goes one way sets a counter past what a rule's condition allows.
func (m *model) falsifies(to write, r *rule) bool {
	return len(r.tests) == 1 && slices.ContainsFunc(r.tests[0], func(t story.Test) bool {
		if t.Kind != story.Count || to.fact != m.fact(story.Count, int(t.Counter)) || to.dir != up {
			return false
		}
		return t.Negated && t.Least <= to.value && t.Most == story.MostCount || !t.Negated && t.Most < to.value
	})
}

// isOnlySource reports whether a write hands over an item that nothing else could have touched before.
func (w *wants) isOnlySource(r *rule, to write) bool {
	kind := w.kinds[to.fact]
	if kind != story.Place && kind != story.Gone || to.dir == both {
		return false
	}
	item := house.ItemID(w.subject(to.fact))
	holder := w.start.Location(item).Container
	isKept := holder != house.NoItem && w.house.Items[holder].Role == house.Person && w.written[w.itemFact(story.Gone, holder)] == 0
	if !isKept && (!w.start.Hidden(item) || holder != house.NoItem) {
		return false
	}
	for _, kind := range [...]story.FactKind{story.Place, story.Gone, story.Hidden} {
		if slices.ContainsFunc(w.writers[w.itemFact(kind, item)], func(other *rule) bool { return other != r && !other.names(item) }) {
			return false
		}
	}
	return true
}

// isLive reports whether a fact is wanted to change in some direction, for a motive that has not lapsed.
func (t *tracker) isLive(f fact, dirs direction) bool {
	for dir := range (dirs & t.wanted[f]).each() {
		for _, by := range t.motivesFor(f, dir) {
			if !t.hasLapsed(by) {
				return true
			}
			t.effort.spend(1)
		}
	}
	return false
}

func (t *tracker) hasLapsed(by motive) bool {
	switch by.kind {
	case toRun:
		return t.isDone(by.rule)
	case toControl:
		return by.rule.IsSpent(t.state)
	case toKeepUnspent:
		return t.isOneShot[by.rule.index]
	case untilRaised:
		return t.valueOf(by.fact) == 1
	case untilLowered:
		return t.valueOf(by.fact) == 0 && t.lasts(by.fact, down)
	}
	return false
}

// isDone reports whether nothing more can come of a helpful rule.
func (t *tracker) isDone(r *rule) bool {
	if r.IsSpent(t.state) || t.isOneShot[r.index] && t.game.HasRun(r.ID) {
		return true
	}
	return t.gainsLast[r.index] && !slices.ContainsFunc(t.gains[r.index], t.wouldGain)
}

func (t *tracker) wouldGain(to write) bool {
	now, value := t.valueOf(to.fact), int64(to.value)
	switch {
	case t.kinds[to.fact] == story.Place:
		return now != inHand
	case to.adds && to.dir == up:
		return now < int64(t.counters[t.subject(to.fact)].ceiling)
	case to.adds:
		return now > 0
	case to.dir == up && t.kinds[to.fact] == story.Count:
		return now < min(value, int64(t.counters[t.subject(to.fact)].ceiling))
	case to.dir == up:
		return now < value
	}
	return now > value
}
