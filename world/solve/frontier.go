package solve

import (
	"container/heap"
	"slices"

	"latchkey/world/house"
)

// frontier is one run of a search.
type frontier struct {
	*search
	visits      map[key][]*visit
	queued      map[stateID]bool
	open        openList
	memory      int
	expanded    int
	workAtStart int // that was left at the start
}

type stateID struct {
	key  key
	room house.RoomID
	turn int
}

// visit is a region that has been searched with some key.
type visit struct {
	key      key
	before   *visit // on the way from the start
	inRegion []bool
	turn     int
	winnable bool
}

func (s *search) newFrontier() *frontier {
	return &frontier{search: s, visits: map[key][]*visit{}, queued: map[stateID]bool{}, workAtStart: s.effort.left}
}

// dominating returns a visit to the same state, no later, or nil.
func dominating(visits map[key][]*visit, o stateID) *visit {
	if at := slices.IndexFunc(visits[o.key], func(v *visit) bool { return v.inRegion[o.room] && v.turn <= o.turn }); at >= 0 {
		return visits[o.key][at]
	}
	return nil
}

func (p *node) stateID() stateID { return stateID{p.key, p.room(), p.turnForDominance()} }

func (c choice) stateID() stateID { return stateID{c.key, c.room, c.turn} }

// markVisited notes a position as visited, and reports whether it was not.
func (f *frontier) markVisited(p *node) bool {
	if dominating(f.visits, p.stateID()) != nil {
		return false
	}
	p.visit = &visit{key: p.key, before: p.visit, inRegion: slices.Clone(p.inRegion), turn: p.turnForDominance()}
	f.visits[p.key] = append(f.visits[p.key], p.visit)
	f.countMemory(len(p.inRegion) + bytesPerEntry)
	return true
}

const bytesPerEntry = 350

func (f *frontier) countMemory(bytes int) {
	f.memory += bytes
	if f.memory > maxMemory {
		f.markIncomplete(OutOfMemory)
	}
}

func (f *frontier) isSpent() bool { return f.effort.isSpent() || f.memory > maxMemory }

// cannotFinish reports whether the choices that are already waiting would, at the rate so far, take far more work than is left.
func (f *frontier) cannotFinish() bool {
	const margin, leastSample = 2, 16
	spent := f.workAtStart - f.effort.left
	return f.expanded >= leastSample && f.open.Len()*(spent/f.expanded) > margin*f.effort.left
}

// expand sweeps a position and queues its choices. It reports whether the game can be won from there.
func (f *frontier) expand(p *node) bool {
	unswept := p.key
	if v := dominating(f.settled, p.stateID()); v != nil || !f.markVisited(p) {
		return v != nil && v.winnable
	}
	p.makeSafeMoves()
	if p.won {
		return true
	}
	if v := dominating(f.settled, p.stateID()); v != nil || p.key != unswept && !f.markVisited(p) {
		return v != nil && v.winnable
	}
	if len(p.choices) == 0 {
		return false
	}
	if distance, possible := f.heuristic(p); possible {
		f.enqueue(p, distance)
	}
	return false
}

func (f *frontier) enqueue(p *node, distance int) {
	f.countMemory(f.gameBytes)
	f.expanded++
	for i, c := range p.choices {
		if f.queued[c.stateID()] || dominating(f.visits, c.stateID()) != nil {
			continue
		}
		f.queued[c.stateID()] = true
		cost := 2 * distance
		switch {
		case f.outlook.isPreferred(c):
			cost -= 3
		case c.isUndoing:
			cost += 3
		}
		if f.soonerIsBetter {
			cost += c.turn
		}
		heap.Push(&f.open, &entry{p, c, [...]int{p.guessesWith(c.step), cost, -f.expanded, i}})
		f.countMemory(bytesPerEntry)
	}
	p.choices, p.joined, p.representativeOf, p.rooms, p.representatives = nil, nil, nil, nil, nil
}

func (f *frontier) next() *node {
	for f.open.Len() > 0 && !f.isSpent() {
		e, _ := heap.Pop(&f.open).(*entry)
		if dominating(f.visits, e.choice.stateID()) == nil {
			p := e.from.successor(e.choice)
			p.findRegion()
			return p
		}
	}
	return nil
}

type entry struct {
	from   *node
	choice choice
	rank   [4]int // by guesses, then by cost, then the newest position's first
}

type openList []*entry

func (q openList) Len() int { return len(q) }

func (q openList) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q openList) Less(i, j int) bool { return slices.Compare(q[i].rank[:], q[j].rank[:]) < 0 }

func (q *openList) Push(x any) {
	e, _ := x.(*entry)
	*q = append(*q, e)
}

func (q *openList) Pop() any {
	last := (*q)[len(*q)-1]
	(*q)[len(*q)-1] = nil
	*q = (*q)[:len(*q)-1]
	return last
}
