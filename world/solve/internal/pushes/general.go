package pushes

import (
	"slices"

	"latchkey/world/blocks"
)

// generalSearch searches forward on a real board, so it follows every rule that the board has.
type generalSearch struct {
	board     *blocks.Board
	plan      *floorPlan
	budget    *budget
	heuristic *heuristic
	walker    *walker
	recorder  *recorder
	nodes     pages[generalNode]
	queue     queue
	turn      blocks.Turn

	// soonest is the laser's least progress at each place. The search never waits.
	soonest map[place]int32
	// delayMightHelp says that waiting could have opened a way, so that failure proves nothing.
	delayMightHelp bool
	// expanded has the places with no clock running, by the first tile that can be walked to.
	expanded map[place]bool
}

// generalNode is a board, and the move that led to it.
type generalNode struct {
	snapshot
	parent nodeID
	moves  distance
	last   move
}

func newGeneralSearch(start *blocks.Board, plan *floorPlan, budget *budget) *generalSearch {
	board := start.Copy()
	for i, cell := range board.Cells {
		if cell.Ground == blocks.Pickup {
			board.Cells[i].Ground = blocks.Floor // they change nothing but the score
		}
	}
	s := &generalSearch{
		board:     board,
		plan:      plan,
		budget:    budget,
		heuristic: newHeuristic(board, plan, budget),
		walker:    newWalker(board, plan, budget),
		recorder:  newRecorder(board, plan, budget),
		nodes:     pages[generalNode]{width: 1},
		soonest:   map[place]int32{},
		expanded:  map[place]bool{},
	}
	s.add(generalNode{parent: noNode})
	return s
}

func (s *generalSearch) run() ([]move, Outcome) {
	for len(s.queue) > 0 && !s.budget.exhausted {
		id := s.queue.pop()
		s.budget.charge(costOfPop)
		if last, isGoal := s.expand(id); isGoal {
			return append(s.movesTo(id), last), Found
		}
	}
	if s.budget.exhausted || s.delayMightHelp {
		return nil, GaveUp
	}
	return nil, Stuck
}

// add queues the board as it stands, unless it has been there as soon before.
func (s *generalSearch) add(n generalNode) {
	const bytesPerNode = 180 // with its share of the maps and the queue
	n.snapshot = s.recorder.save()
	s.budget.charge(costOfLookup)
	if soonest, seen := s.soonest[n.place]; seen && soonest <= n.progress {
		return
	}
	s.soonest[n.place] = n.progress
	s.queue.push(s.nodes.add(n), n.moves, s.heuristic.estimate())
	s.budget.charge(costOfNode)
	s.budget.hold(bytesPerNode + len(n.changes))
}

// expand tries every move that the player can walk to. It stops at one that reaches the goal.
func (s *generalSearch) expand(id nodeID) (last move, isGoal bool) {
	n := *s.nodes.at(id)
	s.recorder.restore(n.snapshot)
	s.walker.explore()
	if !s.isFirstVisit(n.place) {
		return move{}, false
	}
	waited := 0
	for _, m := range s.walker.moves { // the nearest first, so time runs only forward
		if s.budget.exhausted {
			break
		}
		s.board.Player = s.board.Point(int(m.from))
		s.wait(s.walker.turns[m.from] - waited)
		waited = s.walker.turns[m.from]
		if s.try(generalNode{parent: id, moves: n.moves + 1, last: m}) {
			return m, true
		}
	}
	return move{}, false
}

// isFirstVisit takes anywhere that can be walked to for the same place, if no clock is running.
func (s *generalSearch) isFirstVisit(p place) bool {
	if s.isClockRunning() {
		return true
	}
	s.budget.charge(costOfLookup)
	p.player = slices.Min(s.walker.order)
	if s.expanded[p] {
		return false
	}
	s.expanded[p] = true
	return true
}

func (s *generalSearch) isClockRunning() bool { return s.board.Speed > 0 || s.board.Power > 0 }

// wait lets the turns of a walk go by.
func (s *generalSearch) wait(turns int) {
	for ; turns > 0 && s.isClockRunning(); turns-- {
		s.board.Wait()
		s.budget.charge(costOfTurn + turnCost(s.board)) // Wait makes a new Turn
	}
}

// try makes a node's last move, and reports whether it reaches the goal. If not, it takes the move back.
func (s *generalSearch) try(n generalNode) (isGoal bool) {
	s.budget.charge(turnCost(s.board))
	if !s.board.StepInto(&s.turn, n.last.heading.step()) {
		s.delayMightHelp = s.delayMightHelp || s.laserMightClear(n.last)
		return false
	}
	s.budget.charge(costOfWalk.times(len(s.turn.Pushed)))
	if s.board.Fate == blocks.Cleared || s.turn.Scrolled > 0 {
		return true
	}
	if s.board.Fate == blocks.Live && !s.heuristic.isLost(&s.turn) {
		s.add(n)
	}
	s.board.Revert(&s.turn)
	return false
}

// laserMightClear reports whether a push that failed is held up by a block that the laser will burn first.
func (s *generalSearch) laserMightClear(m move) bool {
	if s.board.Speed == 0 || m.heading != west {
		return false
	}
	pushed := s.plan.next(m.from, west)
	beyond := s.plan.next(pushed, west)
	canLead := s.board.Cells[pushed].Block == blocks.Push || s.board.Power > 0
	return canLead && beyond != s.plan.wall && s.heuristic.hasBlock(beyond)
}

func (s *generalSearch) movesTo(id nodeID) (moves []move) {
	for n := s.nodes.at(id); n.parent != noNode; n = s.nodes.at(n.parent) {
		moves = append(moves, n.last)
	}
	slices.Reverse(moves)
	return moves
}
