package solve

import (
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// purpose is what a search is for.
type purpose uint8

const (
	toWin          purpose = iota
	toFindDeadEnds         // to visit every state short of a win
	toReachTargets         // to see each of some facts become true, in one game or another
)

// options are what a search may and may not do.
type options struct {
	readsClues   bool // a code with no clue found is a guess, and a last resort
	earnsScores  bool // any score may be earned on a cabinet
	avoidedRooms map[house.RoomID]bool
}

// search is a greedy best-first search over choices. It can be run from many games, and remembers what it has settled.
type search struct {
	*wants
	options
	purpose purpose
	effort  *effort
	boards  *boards
	outlook *Outlook // nil until it is needed

	settled map[key][]*visit // whether each can be won, from earlier runs
	targets map[fact]bool    // those that it has yet to see become true
	reason  Reason           // why a failure would prove nothing
}

func newSearch(w *wants, b *boards, e *effort, purpose purpose, opts options) *search {
	return &search{wants: w, options: opts, purpose: purpose, effort: e, boards: b, settled: map[key][]*visit{}}
}

// markIncomplete notes that something has been left untried, so that finding no way proves nothing.
func (s *search) markIncomplete(reason Reason) {
	if s.reason == NoReason {
		s.reason = reason
	}
}

// observe is told of every trial, whether or not it is kept.
func (s *search) observe(o outcome) {
	for _, c := range o.changes {
		if s.kinds[c.fact] == story.Count && s.counters[s.subject(c.fact)].isInexactAt(c.value) {
			s.markIncomplete(Untried)
		}
		delete(s.targets, c.fact)
	}
}

func (s *search) hasReachedTargets() bool { return s.purpose == toReachTargets && len(s.targets) == 0 }

// checkCountersAreExact is for a counter that is past its ceiling from the outset, where no trial would be seen to change it.
func (s *search) checkCountersAreExact(state story.State) {
	for id, c := range s.counters {
		value := state.Counter(story.CounterID(id))
		if s.wanted[s.fact(story.Count, id)] != 0 && c.isInexactAt(int64(value)) {
			s.markIncomplete(Untried)
		}
	}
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
	f := s.newFrontier()
	root := s.newNode(g)
	s.checkCountersAreExact(root.state)
	for n := root; n != nil; n = f.next() {
		if f.expand(n) {
			s.rememberWinnable(n.visit)
			return Solved, n.path.steps()
		}
		if s.purpose == toReachTargets && f.cannotFinish() { // it would prove nothing, so the rest of the budget is spared
			s.markIncomplete(OutOfWork)
			break
		}
	}
	if s.effort.isSpent() {
		s.markIncomplete(OutOfWork)
	}
	if s.incomplete {
		s.markIncomplete(Untried)
	}
	if s.reason != NoReason {
		return GaveUp, nil
	}
	for key, visits := range f.visits {
		s.settled[key] = append(s.settled[key], visits...)
	}
	return Impossible, nil
}

func (s *search) rememberWinnable(last *visit) {
	for v := last; v != nil; v = v.before {
		v.winnable = true
		s.settled[v.key] = append(s.settled[v.key], v)
	}
}

// heuristic estimates the moves that are left from a node. If that is not possible, no way leads on from it.
func (s *search) heuristic(n *node) (distance int, possible bool) {
	if s.outlook == nil {
		s.outlook = newOutlook(s.model, s.boards, s.earnsScores, s.effort)
	}
	s.outlook.evaluate(n.game, s.effort)
	if s.purpose == toReachTargets {
		return s.outlook.distanceToAny(s.targets)
	}
	return s.outlook.distanceToWin(n.game)
}
