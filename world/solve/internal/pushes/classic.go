package pushes

import (
	"slices"

	"latchkey/world/blocks"
)

// mostPlatesMapped bounds the tables of distances, and the time that a matching takes.
const mostPlatesMapped = 64

// isClassic reports whether a board is plain Sokoban, with something left to do and not too many plates.
func isClassic(b *blocks.Board, plan *floorPlan) bool {
	hasOtherRules := b.Speed > 0 || b.Has(blocks.Pit) || b.Has(blocks.Exit) || b.Has(blocks.SpeedPad)
	return plan.everyCrateNeeded && !hasOtherRules && b.Uncovered > 0 && len(plan.plates) <= mostPlatesMapped
}

// direction is which end a search starts from.
type direction uint8

const (
	forward  direction = iota // pushing crates from the start
	backward                  // pulling them off the plates
)

// classicSearch searches from both ends until the two meet, for a level that is
// hard from one end is often easy from the other. If either end runs out of
// positions, there is no way.
type classicSearch struct {
	plan     *floorPlan
	budget   *budget
	position *position
	nodes    *nodeTable
	queues   [2]queue    // by direction
	matchers [2]*matcher // by direction: of crates to their tiles at the other end
	corrals  *corralFinder
	freeze   *freezeCheck
	blockade *blockadeCheck
}

func newClassicSearch(board *blocks.Board, plan *floorPlan, budget *budget) *classicSearch {
	var crates []tile
	for _, t := range plan.floor {
		if board.Cells[t].Block != blocks.None {
			crates = append(crates, t)
		}
	}
	position := newPosition(plan, budget)
	freeze := &freezeCheck{plan: plan, budget: budget, hasCrate: position.occupied.has}
	s := &classicSearch{
		plan:     plan,
		budget:   budget,
		position: position,
		nodes:    newNodeTable(len(crates), budget),
		matchers: [...]*matcher{
			forward:  newMatcher(plan, budget, plan.plates, plan.canPull),
			backward: newMatcher(plan, budget, crates, plan.canPush),
		},
		corrals:  newCorralFinder(position),
		freeze:   freeze,
		blockade: newBlockadeCheck(position, freeze),
	}
	s.addRoots(forward, crates, []tile{tile(board.Index(board.Player))})
	s.addRoots(backward, plan.plates, tilesBesidePlates(plan))
	return s
}

// tilesBesidePlates returns where the player might stand after the last push.
func tilesBesidePlates(plan *floorPlan) (tiles []tile) {
	for _, plate := range plan.plates {
		for _, t := range plan.neighbours[plate] {
			if t != plan.wall && !plan.isPlate[t] {
				tiles = append(tiles, t)
			}
		}
	}
	return tiles
}

func (s *classicSearch) addRoots(d direction, crates, players []tile) {
	s.position.setCrates(crates)
	estimate := s.matchers[d].match(crates)
	for _, player := range players {
		s.add(classicNode{parent: noNode, player: player, direction: d}, estimate)
	}
}

// add queues a node with the crates of the present position, unless they cannot be matched.
func (s *classicSearch) add(n classicNode, estimate distance) {
	if estimate < unreachable {
		id := s.nodes.add(s.position, n)
		s.queues[n.direction].push(id, n.moves, estimate)
	}
}

// run takes the directions in turn.
func (s *classicSearch) run(directions ...direction) ([]move, Outcome) {
	for turn := 0; !s.budget.exhausted; turn++ {
		queue := &s.queues[directions[turn%len(directions)]]
		if len(*queue) == 0 {
			return nil, Stuck
		}
		id := queue.pop()
		s.budget.charge(costOfPop)
		if met := s.visit(id); met != noNode {
			return s.join(id, met), Found
		}
	}
	return nil, GaveUp
}

// visit expands a node, unless the other direction has a node for the same position. It returns that, or noNode.
func (s *classicSearch) visit(id nodeID) (met nodeID) {
	n := *s.nodes.at(id)
	if n.visited {
		return noNode
	}
	s.position.setCrates(s.nodes.cratesOf(id))
	s.position.setPlayer(n.player)
	isNew := true
	for twinID, twin := range s.nodes.withCrates(s.position) {
		if !s.position.reached.has(twin.player) {
			continue
		}
		if twin.direction != n.direction {
			return twinID
		}
		isNew = isNew && !twin.visited
		twin.visited = true
	}
	if isNew {
		s.expand(id, n)
	}
	return noNode
}

func (s *classicSearch) expand(id nodeID, n classicNode) {
	moves := s.movesWorthTrying(n.direction)
	if len(moves) == 0 {
		return
	}
	matcher := s.matchers[n.direction]
	matcher.match(s.position.crates)
	for _, m := range moves {
		from := s.position.crates[m.crate]
		to := s.plan.next(from, m.heading)
		child := classicNode{parent: id, moves: n.moves + 1, player: from, heading: m.heading, direction: n.direction}
		if n.direction == backward {
			child.player = s.plan.next(to, m.heading)
		}
		s.position.moveCrate(m.crate, to)
		isLost := n.direction == forward && s.isDeadlock(to)
		if !isLost && !s.nodes.has(s.position, child) {
			s.add(child, matcher.rematch(s.position.crates, m.crate))
		}
		s.position.moveCrate(m.crate, from)
	}
}

func (s *classicSearch) movesWorthTrying(d direction) []crateMove {
	if d == backward {
		return s.position.pulls()
	}
	return s.corrals.narrow(s.position.pushes())
}

// isDeadlock reports whether the crate just pushed has frozen where it loses the level.
func (s *classicSearch) isDeadlock(pushed tile) bool {
	frozen, offPlate := s.freeze.isFrozen(pushed)
	return frozen && (offPlate || s.blockade.isDeadlock())
}

// join returns the pushes from the start to the end, through two nodes that meet.
func (s *classicSearch) join(pushed, pulled nodeID) (moves []move) {
	if s.nodes.at(pushed).direction == backward {
		pushed, pulled = pulled, pushed
	}
	for n := s.nodes.at(pushed); n.parent != noNode; n = s.nodes.at(n.parent) {
		moves = append(moves, move{s.plan.next(n.player, n.heading.opposite()), n.heading})
	}
	slices.Reverse(moves)
	for n := s.nodes.at(pulled); n.parent != noNode; n = s.nodes.at(n.parent) {
		moves = append(moves, move{n.player, n.heading.opposite()})
	}
	return moves
}
