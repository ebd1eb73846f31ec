package solve

import (
	"container/heap"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// purpose is what a search is for.
type purpose uint8

const (
	toWin purpose = iota
	toGetStuck
	toRoam // to enter every room and run every rule that it can
)

// terms are what a search may and may not do.
type terms struct {
	readsClues bool // a code with no clue found is a guess, and a last resort
	scores     bool // any score may be earned on a cabinet
	shunned    map[house.RoomID]bool
}

// search goes best first over the choices that sweeping leaves.
type search struct {
	*wants
	terms
	purpose purpose
	effort  *effort
	boards  *boards
	outlook *Outlook // nil until it is needed

	known     map[key][]*visit // whether each can be won, from earlier runs
	unvisited map[fact]bool    // what a roaming search has yet to see happen
	reason    Reason           // why a failure would prove nothing
}

// visit is a region that has been searched with some key.
type visit struct {
	key      key
	before   *visit // on the way from the start
	reached  []bool
	turn     int
	winnable bool
}

func newSearch(w *wants, b *boards, e *effort, purpose purpose, terms terms) *search {
	return &search{wants: w, terms: terms, purpose: purpose, effort: e, boards: b, known: map[key][]*visit{}}
}

func (s *search) doubt(reason Reason) {
	if s.reason == NoReason {
		s.reason = reason
	}
}

// witness is told of every trial, whether or not it is kept.
func (s *search) witness(p *position, o outcome) {
	for _, c := range o.changes {
		if s.kinds[c.fact] == story.Count && s.counters[s.subject(c.fact)].isInexactAt(c.value) {
			s.doubt(Untried)
		}
		delete(s.unvisited, c.fact)
	}
	if s.purpose == toRoam && len(s.unvisited) == 0 {
		p.won = true
	}
}

// checkCounters is for a counter that is past its ceiling from the outset, where no trial would be seen to change it.
func (s *search) checkCounters(g *world.Game) {
	for id, c := range s.counters {
		value := world.Simulation{Game: g}.StoryState().Counter(story.CounterID(id))
		if s.wanted[s.fact(story.Count, id)] != 0 && c.isInexactAt(int64(value)) {
			s.doubt(Untried)
		}
	}
}

func (c counterRange) isInexactAt(value int64) bool { return c.isRough && value >= int64(c.ceiling) }

// frontier is one run of a search.
type frontier struct {
	*search
	visits   map[key][]*visit
	offered  map[offer]bool
	queue    queue
	memory   int
	expanded int
	budget   int // that was left at the start
}

type offer struct {
	key  key
	room house.RoomID
	turn int
}

func (s *search) newFrontier() *frontier {
	return &frontier{search: s, visits: map[key][]*visit{}, offered: map[offer]bool{}, budget: s.effort.left}
}

// covering returns a visit to the same state, no later, or nil.
func covering(visits map[key][]*visit, o offer) *visit {
	if at := slices.IndexFunc(visits[o.key], func(v *visit) bool { return v.reached[o.room] && v.turn <= o.turn }); at >= 0 {
		return visits[o.key][at]
	}
	return nil
}

func (p *position) asOffer() offer { return offer{p.key, p.room(), p.deadlineTurn()} }

func (c choice) asOffer() offer { return offer{c.key, c.room, c.turn} }

// isNew notes a position as visited, and reports whether it was not.
func (f *frontier) isNew(p *position) bool {
	if covering(f.visits, p.asOffer()) != nil {
		return false
	}
	p.visit = &visit{key: p.key, before: p.visit, reached: slices.Clone(p.reached), turn: p.deadlineTurn()}
	f.visits[p.key] = append(f.visits[p.key], p.visit)
	f.hold(len(p.reached) + bytesPerEntry)
	return true
}

const bytesPerEntry = 350

func (f *frontier) hold(bytes int) {
	f.memory += bytes
	if f.memory > mostMemory {
		f.doubt(OutOfMemory)
	}
}

func (f *frontier) isSpent() bool { return f.effort.isSpent() || f.memory > mostMemory }

// isOutOfReach reports whether the choices that are already waiting would, at the rate so far, take far more work than is left.
func (f *frontier) isOutOfReach() bool {
	const margin, leastSample = 2, 16
	spent := f.budget - f.effort.left
	return f.expanded >= leastSample && f.queue.Len()*(spent/f.expanded) > margin*f.effort.left
}

// run returns the steps that win from a game. Without them, the verdict says whether it has tried everything.
func (s *search) run(g *world.Game) (Verdict, []Step) {
	s.reason = NoReason
	if hasWon(g) && s.purpose == toWin {
		return Solved, nil
	}
	if g.IsOver() {
		return Impossible, nil
	}
	s.checkCounters(g)
	f := s.newFrontier()
	for p := s.begin(g); p != nil; p = f.next() {
		if f.expand(p) {
			s.rememberWinnable(p.visit)
			return Solved, p.trail.steps()
		}
		if s.purpose == toRoam && f.isOutOfReach() { // roaming is of use only if it tries everything
			s.doubt(OutOfWork)
			break
		}
	}
	if s.effort.isSpent() {
		s.doubt(OutOfWork)
	}
	if s.inexact {
		s.doubt(Untried)
	}
	if s.reason != NoReason {
		return GaveUp, nil
	}
	for key, visits := range f.visits {
		s.known[key] = append(s.known[key], visits...)
	}
	return Impossible, nil
}

func (s *search) rememberWinnable(last *visit) {
	for v := last; v != nil; v = v.before {
		v.winnable, s.known[v.key] = true, append(s.known[v.key], v)
	}
}

// expand sweeps a position and queues its choices. It reports whether the game can be won from there.
func (f *frontier) expand(p *position) bool {
	unswept := p.key
	if v := covering(f.known, p.asOffer()); v != nil || !f.isNew(p) {
		return v != nil && v.winnable
	}
	p.sweep()
	if p.won {
		return true
	}
	if v := covering(f.known, p.asOffer()); v != nil || p.key != unswept && !f.isNew(p) {
		return v != nil && v.winnable
	}
	if len(p.choices) == 0 {
		return false
	}
	if distance, possible := f.estimate(p); possible {
		f.enqueue(p, distance)
	}
	return false
}

func (s *search) estimate(p *position) (distance int, possible bool) {
	if s.outlook == nil {
		s.outlook = newOutlook(s.model, s.boards, s.scores, s.effort)
	}
	s.outlook.lookFrom(p.game, s.effort)
	if s.purpose == toRoam {
		return s.outlook.distanceToAny(s.unvisited)
	}
	return s.outlook.distanceToWin(p.game)
}

func (f *frontier) enqueue(p *position, distance int) {
	f.hold(f.size)
	f.expanded++
	for i, c := range p.choices {
		if f.offered[c.asOffer()] || covering(f.visits, c.asOffer()) != nil {
			continue
		}
		f.offered[c.asOffer()] = true
		cost := 2 * distance
		switch {
		case f.outlook.isOnTheWay(c):
			cost -= 3
		case c.reluctant:
			cost += 3
		}
		if f.isDeadline {
			cost += c.turn
		}
		heap.Push(&f.queue, &entry{p, c, [...]int{p.guessesWith(c.step), cost, -f.expanded, i}})
		f.hold(bytesPerEntry)
	}
	p.choices, p.joined, p.spotOf, p.rooms, p.spots = nil, nil, nil, nil, nil
}

func (f *frontier) next() *position {
	for f.queue.Len() > 0 && !f.isSpent() {
		e, _ := heap.Pop(&f.queue).(*entry)
		if covering(f.visits, e.choice.asOffer()) == nil {
			p := e.from.after(e.choice)
			p.flood()
			return p
		}
	}
	return nil
}

type entry struct {
	from   *position
	choice choice
	rank   [4]int // by guesses, then by cost, then the newest position's first
}

type queue []*entry

func (q queue) Len() int           { return len(q) }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q queue) Less(i, j int) bool { return slices.Compare(q[i].rank[:], q[j].rank[:]) < 0 }

func (q *queue) Push(x any) {
	e, _ := x.(*entry)
	*q = append(*q, e)
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	(*q)[len(*q)-1] = nil
	*q = (*q)[:len(*q)-1]
	return last
}
