package solve

import (
	"cmp"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

type foundDeadEnd struct {
	DeadEnd
	before []Step
	last   Step
}

// recordDeadEnd keeps one way into a dead end for each line. With one found the verdict is settled, so it cuts the budget for finding more.
func (p *prover) recordDeadEnd(from *node, last Step) {
	const workAfterAFind = DefaultBudget / 10
	trial := from.beginTrial()
	from.play(last)
	d := p.blame(&from.tracker, last)
	from.rollBack(trial)
	if !slices.ContainsFunc(p.found, func(known foundDeadEnd) bool { return known.Source.Line == d.Source.Line }) {
		p.found = append(p.found, foundDeadEnd{d, from.path.steps(), last})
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
	return p.threats.rules[r] && (len(r.teleports) > 0 || r.Once || slices.ContainsFunc(r.writes, p.threats.isLoss))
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

// leadingTo is met where a game can be won, and after one more step cannot, for the fault of the same line.
func (p *prover) leadingTo(d foundDeadEnd, last Step) goal {
	return func(r *replayer) bool {
		if !r.walkTo(last.Room) {
			return false
		}
		before := r.save()
		if !r.take(last) || r.game.IsOver() || p.blame(&r.tracker, d.last).Source != d.Source || p.verdictOf(r.game.Game) != Impossible {
			return false
		}
		r.restore(before)
		return p.verdictOf(r.game.Game) == Solved
	}
}
