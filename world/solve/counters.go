package solve

import (
	"iter"
	"slices"

	"latchkey/world/story"
)

// counterRange is the values of a counter that can be told apart.
type counterRange struct {
	most          int  // that it can reach
	ceiling       int  // from which all values are taken for the same
	isApproximate bool // it can fall again from past the ceiling, so a search that gets there proves nothing
}

func (m *model) measureCounters() {
	m.counters = make([]counterRange, len(m.story.Counters))
	for _, r := range m.rules {
		for _, t := range slices.Concat(r.tests...) {
			if t.Kind == story.Count {
				m.counters[t.Counter].noteTest(t)
			}
		}
	}
	for id := range m.counters {
		m.noteLoweringSets(m.fact(story.Count, id))
	}
	for id := range m.counters {
		m.measureCounter(m.fact(story.Count, id), &m.counters[id])
	}
}

func (c *counterRange) noteTest(t story.Test) {
	c.ceiling = max(c.ceiling, t.Least)
	if t.Most < story.MostCount {
		c.ceiling = max(c.ceiling, t.Most+1)
	}
}

// writesTo yields each write to a fact, with its rule.
func (m *model) writesTo(f fact) iter.Seq2[*rule, *write] {
	return func(yield func(*rule, *write) bool) {
		for _, r := range m.writers[f] {
			for i := range r.writes {
				if r.writes[i].fact == f && !yield(r, &r.writes[i]) {
					return
				}
			}
		}
	}
}

// highestSet returns the most that a counter is or is set to, and whether anything adds to it.
func (m *model) highestSet(f fact) (highest int, rises bool) {
	highest = m.start.StoryState().Counter(story.CounterID(m.subject(f)))
	for _, to := range m.writesTo(f) {
		if to.adds {
			rises = rises || to.value > 0
		} else {
			highest = max(highest, to.value)
		}
	}
	return highest, rises
}

// noteLoweringSets marks each setting of a counter that may lower it.
func (m *model) noteLoweringSets(f fact) {
	highest, rises := m.highestSet(f)
	for _, to := range m.writesTo(f) {
		if !to.adds && (rises || to.value < highest) {
			to.dir |= down
			m.written[f] |= down
		}
	}
}

// measureCounter sets a counter's range. One that can rise and fall without end has no exact ceiling,
// and is given room for a few falls above the values that are named.
func (m *model) measureCounter(f fact, c *counterRange) {
	const fallsAllowedFor = 4
	highest, _ := m.highestSet(f)
	c.most = highest
	slack := 0
	for r, to := range m.writesTo(f) {
		switch {
		case to.adds && to.value < 0:
			slack -= fallsAllowedFor * to.value
		case to.adds && m.runsOnce(r):
			c.most = min(c.most+to.value, story.MostCount)
		case to.adds:
			c.most = story.MostCount
		}
	}
	switch {
	case slack > 0 && c.most < story.MostCount:
		c.ceiling = c.most
	case slack > 0:
		c.ceiling = max(c.ceiling, highest) + slack
		c.isApproximate = true
	}
}

func (c counterRange) isInexactAt(value int64) bool {
	return c.isApproximate && value >= int64(c.ceiling)
}
