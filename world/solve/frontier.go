package solve

import (
	"container/heap"
	"slices"

	"latchkey/world/house"
)

// frontier is the open and closed lists of one run of a search.
type frontier struct {
	*search
	open        openList
	queued      map[stateID]bool // all that have ever been in open
	visits      map[key][]*visit // the closed list
	memory      int              // in bytes
	expanded    int
	workAtStart int
}

// stateID is a state with the player in one room.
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

// dominating returns a visit that makes a state needless, or nil: it has the same key, the room in its region, and no later turn.
func dominating(visits map[key][]*visit, state stateID) *visit {
	for _, v := range visits[state.key] {
		if v.inRegion[state.room] && v.turn <= state.turn {
			return v
		}
	}
	return nil
}

func (n *node) stateID() stateID { return stateID{n.key, n.room(), n.turnForDominance()} }

func (c choice) stateID() stateID { return stateID{c.key, c.room, c.turn} }

// markVisited adds a node to the closed list, and reports whether it was new.
func (f *frontier) markVisited(n *node) bool {
	if dominating(f.visits, n.stateID()) != nil {
		return false
	}
	n.visit = &visit{key: n.key, before: n.visit, inRegion: slices.Clone(n.inRegion), turn: n.turnForDominance()}
	f.visits[n.key] = append(f.visits[n.key], n.visit)
	f.countMemory(len(n.inRegion) + bytesPerEntry)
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

// expand makes a node's safe moves and queues its choices. It reports whether the game is known to be winnable from there.
func (f *frontier) expand(n *node) bool {
	if v := dominating(f.settled, n.stateID()); v != nil {
		return v.winnable
	}
	if !f.markVisited(n) {
		return false
	}
	keyOnArrival := n.key
	n.makeSafeMoves()
	if n.won {
		return true
	}
	if v := dominating(f.settled, n.stateID()); v != nil {
		return v.winnable
	}
	isNew := n.key == keyOnArrival || f.markVisited(n)
	if !isNew || len(n.choices) == 0 {
		return false
	}
	if distance, possible := f.heuristic(n); possible {
		f.enqueue(n, distance)
	}
	return false
}

func (f *frontier) enqueue(n *node, distance int) {
	f.countMemory(f.gameBytes)
	f.expanded++
	for i, c := range n.choices {
		if f.queued[c.stateID()] || dominating(f.visits, c.stateID()) != nil {
			continue
		}
		f.queued[c.stateID()] = true
		heap.Push(&f.open, &entry{n, c, [...]int{n.guessesWith(c.step), f.priority(c, distance), -f.expanded, i}})
		f.countMemory(bytesPerEntry)
	}
	n.choices, n.joined, n.representativeOf, n.rooms, n.representatives = nil, nil, nil, nil, nil // its successors need none of these
}

// priority ranks a choice by its parent's heuristic, so that only the nodes that are expanded are evaluated. The lowest goes first.
func (f *frontier) priority(c choice, distance int) int {
	const perMove, nudge = 2, 3
	priority := perMove*distance + c.turn
	switch {
	case f.outlook.isPreferred(c):
		return priority - nudge
	case c.isUndoing:
		return priority + nudge
	}
	return priority
}

func (f *frontier) next() *node {
	for f.open.Len() > 0 && !f.isSpent() {
		e, _ := heap.Pop(&f.open).(*entry)
		if dominating(f.visits, e.choice.stateID()) == nil {
			n := e.from.successor(e.choice)
			n.findRegion()
			return n
		}
	}
	return nil
}

type entry struct {
	from   *node
	choice choice
	rank   [4]int // by guesses, then by priority, then the newest node's first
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
