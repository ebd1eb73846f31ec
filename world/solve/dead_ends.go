package solve

import (
	"latchkey/world"
	"latchkey/world/house/syntax"
)

// Fairness is whether a player can get stuck.
type Fairness string

// The answers. NoDeadEnds is only ever a proof.
const (
	NoDeadEnds      Fairness = "no dead ends"
	HasDeadEnds     Fairness = "dead ends"
	FairnessUnknown Fairness = "unknown"
)

// DeadEnd is a way to a game that goes on but can no longer be won. It still could be before the last command.
type DeadEnd struct {
	Source   syntax.Span
	Culprit  Culprit
	Commands []string
}

// Culprit is what is written at the line of a dead end.
type Culprit uint8

// The culprits.
const (
	ARule Culprit = iota
	ADoor
	AnItem
	TheClock // a rule for turns, which the last command leaves too little time for
)

// prover visits every state that a player can get into, up to the order of safe moves, and asks of each whether it can be won.
type prover struct {
	*frontier
	threats      *threats
	winSearch    *search // judges each state
	isDead       map[stateID]bool
	found        []foundDeadEnd
	hasUndecided bool // winSearch has given up on some state
}

// wantsForProof has every container and key wanted, since a player may leave anything anywhere, and lock it in.
func wantsForProof(m *model, e *effort, purpose purpose) *wants {
	w := newWants(m, e)
	w.avoidsWinning = purpose == toFindDeadEnds
	w.anyMayBeLocked = true
	w.wantToWin()
	for _, container := range m.containers {
		w.wantOpen(container, motive{})
	}
	return w
}

// findDeadEnds is for a house that some commands win.
func (j *job) findDeadEnds(solution []world.Command) (Fairness, []DeadEnd) {
	e := j.effort.fresh(j.Budget / 2)
	threats := findThreats(wantsForProof(j.untimed, e, toWin).propagate(), j.outlook)
	switch {
	case e.isSpent():
		return FairnessUnknown, nil
	case !threats.exist():
		return NoDeadEnds, nil
	}
	p := j.newProver(threats, e)
	p.explore(p.nodesAlong(solution))
	if len(p.found) == 0 {
		if p.hasTriedEverything() {
			return NoDeadEnds, nil
		}
		p.probe(j)
	}
	if deadEnds := p.report(j); len(deadEnds) > 0 {
		return HasDeadEnds, deadEnds
	}
	return FairnessUnknown, nil
}

func (j *job) newProver(threats *threats, e *effort) *prover {
	opts := options{earnsScores: true}
	w := wantsForProof(j.untimed, e, toFindDeadEnds)
	threats.wantRisksBothWays(w)
	return &prover{
		frontier:  newSearch(w.propagate(), j.boards, e, toFindDeadEnds, opts).newFrontier(),
		threats:   threats,
		winSearch: newSearch(threats.wants, j.boards, e, toWin, opts),
		isDead:    map[stateID]bool{},
	}
}

func (p *prover) hasTriedEverything() bool {
	return !p.hasUndecided && !p.isSpent() && !p.incomplete && p.reason == NoReason
}

// nodesAlong returns the start, and points on the way to a win. From those a dead end that lies deep in a large house is soon found.
func (p *prover) nodesAlong(solution []world.Command) (nodes []*node) {
	const most = 200
	game, every := p.start.Simulate(), len(solution)/most+1
	var steps *path
	for i := 0; !game.IsOver() && !hasWon(game.Game) && !p.isSpent(); i++ {
		if i == 0 || i%every == 0 && !game.BlockRooms().Unsolved(game.Player().Room) {
			next := p.newNode(game.Game)
			next.path = steps
			nodes = p.keepIfNew(nodes, next)
		}
		if i == len(solution) {
			break
		}
		steps = &path{Step{Room: game.Player().Room, Command: solution[i]}, steps}
		game.Do(solution[i])
	}
	return nodes
}

func (p *prover) keepIfNew(nodes []*node, next *node) []*node {
	if !p.markVisited(next) {
		return nodes
	}
	p.countMemory(p.gameBytes)
	return append(nodes, next)
}

// explore goes breadth first from some nodes that can be won.
func (p *prover) explore(queue []*node) {
	for ; len(queue) > 0 && !p.isSpent(); queue = queue[1:] {
		from, keyOnArrival := queue[0], queue[0].key
		queue[0] = nil
		p.countMemory(-p.gameBytes)
		from.makeSafeMoves()
		if from.key != keyOnArrival && !p.markVisited(from) {
			continue
		}
		for _, c := range from.choices {
			if next := p.follow(from, c); next != nil {
				next.findRegion()
				queue = p.keepIfNew(queue, next)
			}
		}
	}
}

// follow returns the node after a choice, if that is new and can be won.
func (p *prover) follow(from *node, c choice) *node {
	if p.isSpent() || dominating(p.visits, c.stateID()) != nil {
		return nil
	}
	if _, isJudged := p.isDead[c.stateID()]; !isJudged {
		next := from.successor(c)
		verdict := p.verdictOf(next.game.Game)
		p.isDead[c.stateID()] = verdict == Impossible
		p.hasUndecided = p.hasUndecided || verdict == GaveUp
		p.countMemory(bytesPerEntry)
		if verdict == Solved {
			return next
		}
	}
	if p.isDead[c.stateID()] && !from.isAmongBlocks(c.step.Room) {
		p.recordDeadEnd(from, c.step)
	}
	return nil
}

func (p *prover) verdictOf(g *world.Game) Verdict {
	const mostOfWhatIsLeft = 4
	p.winSearch.effort = p.effort.share(p.effort.left / mostOfWhatIsLeft)
	verdict, _ := p.winSearch.run(g)
	return verdict
}
