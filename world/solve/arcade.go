package solve

import (
	"context"
	"slices"

	"latchkey/world"
	"latchkey/world/story"
)

// solve looks for a way to win without an arcade score, which no command can
// earn. Only if there is no fair one does it suppose that the player earns them all.
func (f *facts) solve(ctx context.Context, g *world.Game, budget int) Result {
	s := search{facts: f, budget: budget, pause: newPauser(ctx)}
	plain := s.decide(ctx, g)
	if !f.story.HasPrizes() || plain.Verdict == GaveUp || plain.Verdict == Solved && !f.skipsAClue(plain.steps) {
		return plain
	}
	s.scoring = true
	scored := s.decide(ctx, g)
	if scored.Verdict == Solved {
		scored.steps = f.prune(ctx, g, scored.steps, f.won)
		if slices.ContainsFunc(scored.steps, Step.NeedsScore) {
			scored.Verdict = NeedsArcade
		}
	}
	if plain.Verdict == Solved && scored.Verdict != NeedsArcade {
		return plain
	}
	return scored
}

// Winnable reports whether there is a way to win, with or without the arcade.
func (v Verdict) Winnable() bool { return v == Solved || v == NeedsArcade }

// skipsAClue reports whether some steps guess a code that a text would have given.
func (f *facts) skipsAClue(steps []Step) bool {
	return slices.ContainsFunc(steps, func(s Step) bool { return s.Guessed && len(f.clues[s.Command.Object.Thing()]) > 0 })
}

// NeedsScore reports whether the step is to earn a score on a cabinet.
func (s Step) NeedsScore() bool { return s.Command.Scored }

// scoreReports returns the commands that win a prize, if the search may suppose them.
func (p *position) scoreReports(prize story.Score) (commands []world.Command) {
	for _, item := range prize.Items {
		if _, _, ok := p.roomOf(item); ok && p.search.scoring && p.House.Items[item].IsCabinet() {
			commands = append(commands, world.ScoreReport(item, prize.Points))
		}
	}
	return commands
}
