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
	result := Solve(ctx, g, DefaultBudget)
	advice := Advice{Verdict: result.Verdict, Done: result.Verdict == Solved}
	facts := study(g.House)
	for _, then := range earlier {
		if result.Verdict == Impossible && facts.solve(ctx, then.Game, DefaultBudget).Verdict == Solved {
			advice.Undos = then.Undos
			break
		}
	}
	for now, c := range result.Commands(g) {
		advice.Step, advice.Done = Step{Room: now.Player().Room, Command: c}, false
		if c.Verb == world.Keycode {
			var known bool
			advice.Clue, known = facts.knowsCode(g, c.Object.Exit.Door)
			advice.Step.Guessed = !known
		}
		if c.Verb != world.Go || c.Object.Kind == world.ADoor && !g.Seen(g.House.End(c.Object.Exit.Back()).Room) {
			break
		}
	}
	return advice
}
