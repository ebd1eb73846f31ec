package solve

import (
	"cmp"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/story"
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
	threats *threats
	judge   *search
	isDead  map[offer]bool
	found   []foundDeadEnd
	unsure  bool
}

type foundDeadEnd struct {
	DeadEnd
	before []Step
	last   Step
}

// wantsForProof has every container and key wanted, since a player may leave anything anywhere, and lock it in.
func wantsForProof(m *model, e *effort, winsHarm bool) *wants {
	w := newWants(m, e)
	w.winsHarm, w.anyLocked = winsHarm, true
	w.wantToWin()
	for _, container := range m.containers {
		w.wantOpen(container, wanter{})
	}
	return w
}

// proveFair is for a house that some commands win.
func (j *job) proveFair(solution []world.Command) (Fairness, []DeadEnd) {
	e := j.effort.fresh(j.Budget / 2)
	toWinWith := wantsForProof(j.timeless, e, false).complete()
	threats := findThreats(toWinWith, j.outlook)
	switch {
	case e.isSpent():
		return FairnessUnknown, nil
	case !threats.exist():
		return NoDeadEnds, nil
	}
	loose := wantsForProof(j.timeless, e, true)
	threats.loosen(loose)
	p := prover{
		frontier: newSearch(loose.complete(), j.boards, e, toGetStuck, terms{scores: true}).newFrontier(),
		threats:  threats, judge: newSearch(toWinWith, j.boards, e, toWin, terms{scores: true}), isDead: map[offer]bool{},
	}
	p.explore(p.positionsAlong(solution))
	isComplete := !p.unsure && !p.isSpent() && !p.inexact && p.reason == NoReason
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

// positionsAlong returns the start, and points on the way to a win. From those a dead end that lies deep in a large house is soon found.
func (p *prover) positionsAlong(solution []world.Command) (positions []*position) {
	const most = 200
	game, every := p.start.Simulate(), len(solution)/most+1
	var steps *trail
	for i := 0; !game.IsOver() && !hasWon(game.Game) && !p.isSpent(); i++ {
		if i == 0 || i%every == 0 && !game.BlockRooms().Unsolved(game.Player().Room) {
			next := p.begin(game.Game)
			next.trail = steps
			positions = p.keepIfNew(positions, next)
		}
		if i == len(solution) {
			break
		}
		steps = &trail{Step{Room: game.Player().Room, Command: solution[i]}, steps}
		game.Do(solution[i])
	}
	return positions
}

func (p *prover) keepIfNew(positions []*position, next *position) []*position {
	if !p.isNew(next) {
		return positions
	}
	p.hold(p.size)
	return append(positions, next)
}

func (p *prover) explore(queue []*position) {
	for ; len(queue) > 0 && !p.isSpent(); queue = queue[1:] {
		from, unswept := queue[0], queue[0].key
		queue[0] = nil
		p.hold(-p.size)
		from.sweep()
		if from.key != unswept && !p.isNew(from) {
			continue
		}
		for _, c := range from.choices {
			if next := p.follow(from, c); next != nil {
				next.flood()
				queue = p.keepIfNew(queue, next)
			}
		}
	}
}

// follow returns the position after a choice, if that is new and can be won.
func (p *prover) follow(from *position, c choice) *position {
	if p.isSpent() || covering(p.visits, c.asOffer()) != nil {
		return nil
	}
	if _, isJudged := p.isDead[c.asOffer()]; !isJudged {
		next := from.after(c)
		verdict := p.verdictOf(next.game.Game)
		p.isDead[c.asOffer()], p.unsure = verdict == Impossible, p.unsure || verdict == GaveUp
		p.hold(bytesPerEntry)
		if verdict == Solved {
			return next
		}
	}
	if p.isDead[c.asOffer()] && !from.isAmongBlocks(c.step.Room) {
		p.note(from, c.step)
	}
	return nil
}

func (p *prover) verdictOf(g *world.Game) Verdict {
	const mostOfWhatIsLeft = 4
	p.judge.effort = p.effort.share(p.effort.left / mostOfWhatIsLeft)
	verdict, _ := p.judge.run(g)
	return verdict
}

func (p *prover) note(from *position, last Step) {
	const workAfterAFind = DefaultBudget / 10
	trial := from.begin()
	from.play(last)
	d := p.blame(&from.tracker, last)
	from.drop(trial)
	if !slices.ContainsFunc(p.found, func(known foundDeadEnd) bool { return known.Source.Line == d.Source.Line }) {
		p.found = append(p.found, foundDeadEnd{d, from.trail.steps(), last})
		p.effort.left = min(p.effort.left, workAfterAFind)
	}
}

// blame finds the line at fault for the step that has just been played.
func (p *prover) blame(t *tracker, step Step) DeadEnd {
	for _, isSuspect := range [...]func(*rule) bool{p.isThreat, p.threats.matters} {
		if at := slices.IndexFunc(t.ran, isSuspect); at >= 0 {
			return DeadEnd{Source: t.ran[at].Source, Culprit: ARule}
		}
	}
	object := step.Command.Object
	isOneWay := object.Kind == world.ADoor && p.house.Doors[object.Exit.Door].OneWay && step.Command.Verb == world.Go
	timer := slices.IndexFunc(p.rules, func(r *rule) bool { return r.hasPhase() && p.threats.matters(r) })
	moved := slices.IndexFunc(t.touched, func(f fact) bool { return p.kinds[f] == story.Place })
	switch {
	case timer >= 0 && !isOneWay:
		return DeadEnd{Source: p.rules[timer].Source, Culprit: TheClock}
	case object.Kind == world.ADoor:
		return DeadEnd{Source: p.house.Doors[object.Exit.Door].Source, Culprit: ADoor}
	case object.Kind == world.AnItem:
		return DeadEnd{Source: p.house.Items[object.Item].Source, Culprit: AnItem}
	case moved >= 0:
		return DeadEnd{Source: p.item(t.touched[moved]).Source, Culprit: AnItem}
	case len(t.ran) > 0:
		return DeadEnd{Source: t.ran[0].Source, Culprit: ARule}
	}
	return DeadEnd{Source: p.house.Rooms[t.room()].Source, Culprit: AnItem}
}

// isThreat reports whether a rule takes something away, and does not merely bar the way.
func (p *prover) isThreat(r *rule) bool {
	return p.threats.rules[r] && (len(r.sends) > 0 || r.Once || slices.ContainsFunc(r.writes, p.threats.isLoss))
}

// report shortens the way to each dead end, and spells it.
func (p *prover) report(j *job) (deadEnds []DeadEnd) {
	p.effort = j.effort.fresh(j.Budget / 10)
	for _, d := range p.found {
		r := p.newReplayer(p.start.Game, p.effort)
		last := d.last
		if r.isPortableAfter(d.before, last) && p.stillLeadsTo(r, d, house.NoRoom) {
			last.Room = house.NoRoom
		}
		steps := append(r.tidy(p.leadingTo(d, last), d.before), last)
		if commands, ok := r.spell(steps); ok {
			d.Commands = j.spell(commands)
			deadEnds = append(deadEnds, d.DeadEnd)
		}
	}
	slices.SortFunc(deadEnds, func(a, b DeadEnd) int { return cmp.Compare(a.Source.Line, b.Source.Line) })
	return deadEnds
}

func (r *replayer) isPortableAfter(steps []Step, last Step) bool {
	_, isPortable := r.achieves(func(r *replayer) bool { return r.isPortable(last) }, steps, 0)
	return isPortable
}

func (p *prover) stillLeadsTo(r *replayer, d foundDeadEnd, room house.RoomID) bool {
	d.last.Room = room
	_, leads := r.achieves(p.leadingTo(d, d.last), d.before, 0)
	return leads
}

// leadingTo is the aim that a game can be won, and after one more step cannot, for the fault of the same line.
func (p *prover) leadingTo(d foundDeadEnd, last Step) aim {
	return func(r *replayer) bool {
		if !r.walkTo(last.Room) {
			return false
		}
		before := r.now()
		if !r.take(last) || r.game.IsOver() || p.blame(&r.tracker, d.last).Source != d.Source || p.verdictOf(r.game.Game) != Impossible {
			return false
		}
		r.goBack(before)
		return p.verdictOf(r.game.Game) == Solved
	}
}
