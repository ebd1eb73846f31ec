package solve

import (
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// purpose is what a search is for.
type purpose uint8

const (
	toWin purpose = iota
	toFindDeadEnds
	toReachTargets // to enter every room and run every rule that it can
)

// options are what a search may and may not do.
type options struct {
	readsClues   bool // a code with no clue found is a guess, and a last resort
	earnsScores  bool // any score may be earned on a cabinet
	avoidedRooms map[house.RoomID]bool
}

// search goes best first over the choices that sweeping leaves.
type search struct {
	*wants
	options
	purpose purpose
	effort  *effort
	boards  *boards
	outlook *Outlook // nil until it is needed

	settled map[key][]*visit // whether each can be won, from earlier runs
	targets map[fact]bool    // what a roaming search has yet to see happen
	reason  Reason           // why a failure would prove nothing
}

func newSearch(w *wants, b *boards, e *effort, purpose purpose, terms options) *search {
	return &search{wants: w, options: terms, purpose: purpose, effort: e, boards: b, settled: map[key][]*visit{}}
}

func (s *search) markIncomplete(reason Reason) {
	if s.reason == NoReason {
		s.reason = reason
	}
}

// observe is told of every trial, whether or not it is kept.
func (s *search) observe(p *node, o outcome) {
	for _, c := range o.changes {
		if s.kinds[c.fact] == story.Count && s.counters[s.subject(c.fact)].isInexactAt(c.value) {
			s.markIncomplete(Untried)
		}
		delete(s.targets, c.fact)
	}
	if s.purpose == toReachTargets && len(s.targets) == 0 {
		p.won = true
	}
}

// checkCountersAreExact is for a counter that is past its ceiling from the outset, where no trial would be seen to change it.
func (s *search) checkCountersAreExact(g *world.Game) {
	for id, c := range s.counters {
		value := world.Simulation{Game: g}.StoryState().Counter(story.CounterID(id))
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
	s.checkCountersAreExact(g)
	f := s.newFrontier()
	for p := s.newNode(g); p != nil; p = f.next() {
		if f.expand(p) {
			s.rememberWinnable(p.visit)
			return Solved, p.path.steps()
		}
		if s.purpose == toReachTargets && f.cannotFinish() { // roaming is of use only if it tries everything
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
		v.winnable, s.settled[v.key] = true, append(s.settled[v.key], v)
	}
}

func (s *search) heuristic(p *node) (distance int, possible bool) {
	if s.outlook == nil {
		s.outlook = newOutlook(s.model, s.boards, s.earnsScores, s.effort)
	}
	s.outlook.evaluate(p.game, s.effort)
	if s.purpose == toReachTargets {
		return s.outlook.distanceToAny(s.targets)
	}
	return s.outlook.distanceToWin(p.game)
}
