package solve

import (
	"slices"

	"latchkey/world/story"
)

// findObstacle takes the harmful effects out of one rule at a time, and returns the first for which the house
// can then be won, or nil.
func (j *job) findObstacle() *story.Rule {
	const mostTried = 20
	e := j.effort.fresh(j.Budget / 4)
	suspects := j.harmfulRules(e)
	for _, suspect := range suspects[:min(len(suspects), mostTried)] {
		share := e.share(j.Budget / mostTried)
		harmless := j.game.Story.Without(func(r *story.Rule, w story.Write) bool { return r.ID == suspect.ID && suspect.isHarm(w) })
		m := newModel(j.game, harmless, share)
		if m == nil {
			return nil
		}
		w := newWants(m, share)
		w.wantToWin()
		if verdict, _ := newSearch(w.propagate(), j.boards, share, toWin, options{earnsScores: true}).run(m.start.Game); verdict == Solved {
			return &j.game.Story.Rules[suspect.ID]
		}
	}
	return nil
}

// suspect is a rule, with what tells its harmful writes from the rest.
type suspect struct {
	ID     story.RuleID
	isHarm func(story.Write) bool
}

func (j *job) harmfulRules(e *effort) (suspects []suspect) {
	m := newModel(j.game, j.game.Story, e)
	if m == nil {
		return nil
	}
	w := newWants(m, e)
	w.wantToWin()
	w.propagate()
	isHarm := func(to story.Write) bool {
		for f := range w.each(to.Fact) {
			if w.isLoss(write{fact: f, dir: w.directionOf(f, to)}) || to.Kind == story.Count && w.wanted[f] == both {
				return true
			}
		}
		return to.Loses() || to.Kind == story.PlayerRoom
	}
	for _, r := range w.rules {
		if r.kind != byAnyMove && w.matters(r) && slices.ContainsFunc(r.Writes(), isHarm) {
			suspects = append(suspects, suspect{r.ID, isHarm})
		}
	}
	return suspects
}
