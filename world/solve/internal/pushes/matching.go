package pushes

import (
	"math"
	"slices"
)

// matcher gives each crate a target of its own so that the distances add up to
// the least, by the Hungarian method. That total is unreachable or more if no
// such matching exists, which proves a deadlock.
type matcher struct {
	budget    *budget
	targets   int
	distances []distance // by tile, then by target
	base      matching   // of the position being expanded
	trial     matching   // of that position with one crate moved

	// Scratch space for assign, by target.
	slack    []distance
	cameFrom []int
	visited  []bool
}

// matching is an assignment, with the potentials that prove it the best: a
// crate's and a target's never add up to more than the distance between them.
type matching struct {
	crateOf         []int // by target
	cratePotential  []distance
	targetPotential []distance
}

const unmatched = -1

func newMatcher(plan *floorPlan, budget *budget, targets []tile, canLeaveTarget func(tile, heading) bool) *matcher {
	n := len(targets)
	m := &matcher{
		budget:    budget,
		targets:   n,
		distances: make([]distance, plan.tiles()*n),
		base:      newMatching(n),
		trial:     newMatching(n),
		slack:     make([]distance, n),
		cameFrom:  make([]int, n),
		visited:   make([]bool, n),
	}
	const bytesPerDistance = 4
	budget.hold(bytesPerDistance * len(m.distances))
	for i, target := range targets {
		for t, d := range plan.distances([]tile{target}, canLeaveTarget) {
			m.distances[t*n+i] = d
		}
	}
	return m
}

func newMatching(n int) matching {
	return matching{make([]int, n), make([]distance, n), make([]distance, n)}
}

func (m *matcher) distancesFrom(t tile) []distance {
	return m.distances[int(t)*m.targets:][:m.targets]
}

// match matches crates afresh, and returns the total distance.
func (m *matcher) match(crates []tile) distance {
	for target := range m.base.crateOf {
		m.base.crateOf[target] = unmatched
	}
	clear(m.base.targetPotential)
	for crate := range crates {
		m.assign(&m.base, crates, crate)
	}
	return m.total(&m.base, crates)
}

// rematch is a faster match, for crates of which only one has moved since the last match.
func (m *matcher) rematch(crates []tile, moved int) distance {
	copy(m.trial.crateOf, m.base.crateOf)
	copy(m.trial.cratePotential, m.base.cratePotential)
	copy(m.trial.targetPotential, m.base.targetPotential)
	m.trial.crateOf[slices.Index(m.trial.crateOf, moved)] = unmatched
	m.assign(&m.trial, crates, moved)
	return m.total(&m.trial, crates)
}

func (m *matcher) total(of *matching, crates []tile) (total distance) {
	m.budget.charge(costOfMatchStep.times(m.targets))
	for target, crate := range of.crateOf {
		total += m.distancesFrom(crates[crate])[target]
	}
	return total
}

// assign adds a crate to a matching, along the cheapest chain of crates that give up their targets.
func (m *matcher) assign(to *matching, crates []tile, newcomer int) {
	last := m.cheapestChain(to, crates, newcomer)
	length := m.slack[last]
	to.cratePotential[newcomer] = length
	for target, visited := range m.visited {
		if visited {
			to.cratePotential[to.crateOf[target]] += length - m.slack[target]
			to.targetPotential[target] -= length - m.slack[target]
		}
	}
	for ; m.cameFrom[last] != unmatched; last = m.cameFrom[last] {
		to.crateOf[last] = to.crateOf[m.cameFrom[last]]
	}
	to.crateOf[last] = newcomer
}

// cheapestChain is Dijkstra's search from a crate to a free target, which it returns.
func (m *matcher) cheapestChain(in *matching, crates []tile, crate int) int {
	clear(m.visited)
	for target := range m.slack {
		m.slack[target] = math.MaxInt32
	}
	from, offset := unmatched, distance(0)
	for {
		m.budget.charge(costOfMatchStep.times(m.targets))
		nearest, least := unmatched, distance(math.MaxInt32)
		for target, d := range m.distancesFrom(crates[crate]) {
			if m.visited[target] {
				continue
			}
			if slack := offset + d - in.targetPotential[target]; slack < m.slack[target] {
				m.slack[target] = slack
				m.cameFrom[target] = from
			}
			if m.slack[target] < least || m.slack[target] == least && in.crateOf[target] == unmatched {
				nearest, least = target, m.slack[target]
			}
		}
		crate = in.crateOf[nearest]
		if crate == unmatched {
			return nearest
		}
		m.visited[nearest] = true
		from, offset = nearest, least-in.cratePotential[crate]
	}
}
