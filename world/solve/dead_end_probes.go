package solve

import (
	"slices"
	"sort"

	"latchkey/world"
)

// In a large house the prover runs out of work long before it comes to a harmful rule that lies off the way
// to win. A probe plans straight for one such rule, and asks whether the game can be won after it has run.
// It can find a dead end, but never proves that there is none.

// probe tries each rule that is a threat, on a budget of its own.
func (p *prover) probe(j *job) {
	p.effort = j.effort.fresh(j.Budget / 4)
	m := j.modelWithoutWins(p.effort)
	for _, r := range p.rules {
		if m == nil || p.effort.isSpent() {
			return
		}
		if p.isHarmful(r) {
			p.probeRule(r, j.wayToRun(m, r, p.effort.share(j.Budget/50)))
		}
	}
}

func (p *prover) isHarmful(r *rule) bool {
	return p.threats.rules[r] && !r.loses && (len(r.teleports) > 0 || slices.ContainsFunc(r.writes, p.threats.isLoss))
}

// wayToRun returns commands that run a rule and do little else, or nil if it finds none.
func (j *job) wayToRun(m *model, r *rule, e *effort) []world.Command {
	s := j.searchToMakeTrue(m, map[fact]bool{m.ranFact(r): true}, e)
	verdict, steps := s.run(m.start.Game)
	if verdict != Solved {
		return nil
	}
	replay := s.newReplayer(m.start.Game, e)
	hasRun := func(replay *replayer) bool { return replay.game.HasRun(r.ID) }
	commands, _ := replay.spell(replay.shorten(hasRun, steps))
	return commands
}

// probeRule is given commands of which the last runs a rule. If the game can still be won before that one,
// it tries every way to run the rule from there. If it cannot, the dead end came earlier.
func (p *prover) probeRule(r *rule, commands []world.Command) {
	if len(commands) == 0 {
		return
	}
	commands = commands[:len(commands)-1]
	switch from := p.nodeAfter(commands); p.verdictOf(from.game.Game) {
	case Solved:
		from.makeSafeMoves()
		for _, c := range from.choices {
			if slices.Contains(c.ran, r) {
				p.follow(from, c)
			}
		}
	case Impossible:
		p.findDeadEndAlong(commands)
	}
}

// findDeadEndAlong notes the first of some commands after which the game cannot be won.
func (p *prover) findDeadEndAlong(commands []world.Command) {
	at := sort.Search(len(commands), func(i int) bool { return p.verdictOf(p.nodeAfter(commands[:i+1]).game.Game) == Impossible })
	if at == len(commands) {
		return
	}
	from, after := p.nodeAfter(commands[:at]), p.nodeAfter(commands[:at+1])
	if !after.game.IsOver() && !from.isAmongBlocks(from.room()) && p.verdictOf(from.game.Game) == Solved {
		p.recordDeadEnd(from, after.path.step)
	}
}

// nodeAfter plays commands from the start.
func (p *prover) nodeAfter(commands []world.Command) *node {
	p.effort.spend(workPerCommand * len(commands))
	game := p.start.Simulate()
	var steps *path
	for _, c := range commands {
		steps = &path{Step{Room: game.Player().Room, Command: c}, steps}
		game.Do(c)
	}
	after := p.newNode(game.Game)
	after.path = steps
	return after
}
