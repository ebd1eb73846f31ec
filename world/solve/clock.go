package solve

import (
	"math"
	"slices"

	"latchkey/world/story"
)

// clock merges the turns that no timer can tell apart.
type clock struct {
	lastTimer int // the last turn that has a rule of its own
	period    int // after that, the least common multiple of the repeating timers
	// soonerIsBetter says that timers can only lose the game. A state then dominates the same state at a later turn.
	soonerIsBetter bool
}

func (c *clock) addTimer(r *rule) {
	const longestPeriod = 1 << 40
	if !r.hasPhase() {
		return
	}
	c.soonerIsBetter = c.soonerIsBetter && r.loses && !r.wins && !r.IsGuarded() && !r.timer.Repeats && len(r.teleports) == 0
	if !r.timer.Repeats {
		c.lastTimer = max(c.lastTimer, r.timer.Turn)
		return
	}
	if factor := r.timer.Turn / gcd(c.period, r.timer.Turn); int64(c.period) < longestPeriod/int64(factor) {
		c.period *= factor
	} else {
		c.lastTimer = math.MaxInt32 // no two turns are merged
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// phase is the same for two turns after which the same timers are due.
func (c *clock) phase(turn int) int {
	if turn < c.lastTimer {
		return turn
	}
	return c.lastTimer + (turn-c.lastTimer)%c.period
}

// turnForDominance is the turn if sooner is better, and otherwise 0, since the turn is then part of the key.
func (t *tracker) turnForDominance() int {
	if !t.soonerIsBetter {
		return 0
	}
	return t.phase(t.game.Turn())
}

// timersSettleInOneTurn reports whether one turn leaves the rules for turns nothing more to do, wherever the player then walks.
func (w *wants) timersSettleInOneTurn() bool {
	writers := map[fact][]*rule{}
	timers := slices.DeleteFunc(slices.Clone(w.rules), func(r *rule) bool { return r.kind != byTimer || !w.matters(r) })
	for _, r := range slices.Backward(timers) {
		for _, to := range r.writes {
			isRepeated := to.adds && !r.Once || slices.ContainsFunc(writers[to.fact], func(later *rule) bool { return later != r && later.Once })
			if w.wanted[to.fact] != 0 && (isRepeated || w.kinds[to.fact] == story.Place && !r.Once) {
				return false
			}
			writers[to.fact] = append(writers[to.fact], r)
		}
		if r.hasPhase() || len(r.teleports) > 0 || w.dependsOnRoom(r) || w.readsAny(r, writers) {
			return false
		}
	}
	return true
}

// readsAny reports whether a rule's condition tests any of some written facts. It takes an item's place
// to depend on every other's, since one may be in another.
func (m *model) readsAny(r *rule, written map[fact][]*rule) bool {
	isMoved := false
	for f := range written {
		isMoved = isMoved || m.kinds[f] == story.Place || m.kinds[f] == story.Gone
	}
	return slices.ContainsFunc(slices.Concat(r.tests...), func(t story.Test) bool {
		for f := range m.each(t.Fact) {
			if slices.ContainsFunc(written[f], func(writer *rule) bool { return writer != r || !r.Once }) {
				return true
			}
		}
		return isMoved && (t.Kind == story.Place || t.Kind == story.Gone)
	})
}
