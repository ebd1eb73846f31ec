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

// prover tries all that a player can do, less the orders that do not matter, and asks of each state whether it can be won.
type prover struct {
	*frontier
	threats      *threats
	winSearch    *search
	isDead       map[stateID]bool
	found        []foundDeadEnd
	hasUndecided bool
}

// wantsForProof has every container and key wanted, since a player may leave anything anywhere, and lock it in.
func wantsForProof(m *model, e *effort, winsHarm bool) *wants {
	w := newWants(m, e)
	w.avoidsWinning, w.anyMayBeLocked = winsHarm, true
	w.wantToWin()
	for _, container := range m.containers {
		w.wantOpen(container, motive{})
	}
	return w
}

// findDeadEnds is for a house that some commands win.
func (j *job) findDeadEnds(solution []world.Command) (Fairness, []DeadEnd) {
	e := j.effort.fresh(j.Budget / 2)
	toWinWith := wantsForProof(j.untimed, e, false).propagate()
	threats := findThreats(toWinWith, j.outlook)
	switch {
	case e.isSpent():
		return FairnessUnknown, nil
	case !threats.exist():
		return NoDeadEnds, nil
	}
	loose := wantsForProof(j.untimed, e, true)
	threats.wantRisksBothWays(loose)
	p := prover{
		frontier: newSearch(loose.propagate(), j.boards, e, toFindDeadEnds, options{earnsScores: true}).newFrontier(),
		threats:  threats, winSearch: newSearch(toWinWith, j.boards, e, toWin, options{earnsScores: true}), isDead: map[stateID]bool{},
	}
	p.explore(p.nodesAlong(solution))
	isComplete := !p.hasUndecided && !p.isSpent() && !p.incomplete && p.reason == NoReason
	if isComplete && len(p.found) == 0 {
		return NoDeadEnds, nil
	}
	if len(p.found) == 0 {
		p.probe(j)
	}
	if deadEnds := p.report(j); len(deadEnds) > 0 {
		return HasDeadEnds, deadEnds
	}
	return FairnessUnknown, nil
}

// nodesAlong returns the start, and points on the way to a win. From those a dead end that lies deep in a large house is soon found.
func (p *prover) nodesAlong(solution []world.Command) (positions []*node) {
	const most = 200
	game, every := p.start.Simulate(), len(solution)/most+1
	var steps *path
	for i := 0; !game.IsOver() && !hasWon(game.Game) && !p.isSpent(); i++ {
		if i == 0 || i%every == 0 && !game.BlockRooms().Unsolved(game.Player().Room) {
			next := p.newNode(game.Game)
			next.path = steps
			positions = p.keepIfNew(positions, next)
		}
		if i == len(solution) {
			break
		}
		steps = &path{Step{Room: game.Player().Room, Command: solution[i]}, steps}
		game.Do(solution[i])
	}
	return positions
}

func (p *prover) keepIfNew(positions []*node, next *node) []*node {
	if !p.markVisited(next) {
		return positions
	}
	p.countMemory(p.gameBytes)
	return append(positions, next)
}

func (p *prover) explore(queue []*node) {
	for ; len(queue) > 0 && !p.isSpent(); queue = queue[1:] {
		from, unswept := queue[0], queue[0].key
		queue[0] = nil
		p.countMemory(-p.gameBytes)
		from.makeSafeMoves()
		if from.key != unswept && !p.markVisited(from) {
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

// follow returns the position after a choice, if that is new and can be won.
func (p *prover) follow(from *node, c choice) *node {
	if p.isSpent() || dominating(p.visits, c.stateID()) != nil {
		return nil
	}
	if _, isJudged := p.isDead[c.stateID()]; !isJudged {
		next := from.successor(c)
		verdict := p.verdictOf(next.game.Game)
		p.isDead[c.stateID()], p.hasUndecided = verdict == Impossible, p.hasUndecided || verdict == GaveUp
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
