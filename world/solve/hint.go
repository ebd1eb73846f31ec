package solve

import (
	"context"

	"latchkey/world"
)

// Advice is what to do next.
type Advice struct {
	Verdict Verdict
	// Step is the next thing worth doing. Where that lies past a room not yet
	// seen, it is to go through the door that leads there.
	Step Step
	Clue Clue // for a code, what gave it
	Done bool // there is nothing left to do
	// Undos is how far back the game could still be won, if it cannot be now. It is 0 if that is not known.
	Undos int
}

// Advise works out a hint. The games must be copies that nothing else is using.
func Advise(ctx context.Context, g *world.Game, earlier []world.Earlier) Advice {
	result, facts := Solve(ctx, g, DefaultBudget), study(g.House)
	advice := Advice{Verdict: result.Verdict}
	switch result.Verdict {
	case Solved:
		advice.Step = result.nextStep(g)
		if c := advice.Step.Command; c.Verb == world.Keycode {
			clue, known := facts.knowsCode(g, c.Object.Exit.Door)
			advice.Clue, advice.Step.Guessed = clue, !known
		}
		advice.Done = advice.Step.Command.Verb == ""
	case Impossible:
		for _, then := range earlier {
			if facts.solve(ctx, then.Game, DefaultBudget).Verdict == Solved {
				advice.Undos = then.Undos
				break
			}
		}
	case GaveUp:
	}
	return advice
}

// nextStep returns the first command that is more than a walk over old ground.
// If there is none, it is to go where the walk ends.
func (r Result) nextStep(g *world.Game) (step Step) {
	for now, c := range r.Commands(g) {
		to := c.Object.Room
		if c.Object.Kind == world.ADoor {
			to = g.House.End(c.Object.Exit.Back()).Room
		}
		if c.Verb != world.Go || c.Object.Kind == world.AnItem || !g.Seen(to) {
			return Step{Room: now.Player().Room, Command: c}
		}
		step = Step{Room: g.Player().Room, Command: goTo(world.Room(to))}
	}
	return step
}
