package solve

import (
	"context"
	"slices"
	"sort"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve/internal/pushes"
	"latchkey/world/story"
)

// Advice is what to do next.
type Advice struct {
	Verdict Verdict
	// Step is the next thing worth doing. Where that lies past a room not yet
	// seen, it is to go through the door that leads there.
	Step Step
	Clue Clue // for a code, what gave it
	Done bool // there is nothing left to do
	// MoreFollows says that the step may be only the first of a walk.
	MoreFollows bool
	// Anywhere says that the step is done to something held, and needs no particular room.
	Anywhere bool
	// Unread is writing that the player has passed over and that may explain the step, if there is any.
	Unread world.Target
	// Undos is how far back the game could still be won, if it cannot be now. It is 0 if that is not known.
	Undos int
	// Jammed says that the block room cannot be cleared as its pieces now lie.
	Jammed bool

	way pushes.Way // all of it, of which Step has the beginning
}

// Advise works out a hint. The games must be copies that nothing else is using.
func Advise(ctx context.Context, g *world.Game, earlier []world.Earlier) Advice {
	facts, jammed := factsOf(g), false
	if g.BlockRooms().Unsolved(g.Player().Room) && !g.IsOver() {
		s := &search{facts: facts, budget: DefaultBudget, pause: newPauser(ctx)}
		if way, found := s.solveBoard(g); found {
			return puzzleAdvice(g, way)
		}
		jammed = s.result.jammed
		if !jammed {
			return Advice{Verdict: GaveUp}
		}
	}
	result := Solve(ctx, g, DefaultBudget)
	advice := Advice{Verdict: result.Verdict, Jammed: jammed}
	switch {
	case result.Verdict.Winnable():
		advice.Step, advice.MoreFollows = result.nextStep(g), result.played
		advice.Anywhere = worksAnywhere(g, advice.Step.Command)
		if advice.Anywhere {
			advice.Step.Room = g.Player().Room
		}
		advice.Unread = unreadFor(g, advice.Step)
		if c := advice.Step.Command; c.Verb == world.Keycode {
			clue, known := facts.knowsCode(g, c.Object.Thing())
			advice.Clue, advice.Step.Guessed = clue, !known
		}
		advice.Done = advice.Step.Command.Verb == ""
	case result.Verdict == Impossible || jammed:
		// A game that could be won could also be won before that, so halving finds the latest.
		if at := sort.Search(len(earlier), func(i int) bool { return facts.canGoOn(ctx, earlier[i].Game) }); at < len(earlier) {
			advice.Undos = earlier[at].Undos
		}
	}
	return advice
}

// canGoOn reports whether a game can be won, or in an endless run, carried on.
func (f *facts) canGoOn(ctx context.Context, g *world.Game) bool {
	if board := g.BlockRooms().Board(g.Player().Room); board != nil && board.Level.Endless {
		_, found := (&search{facts: f, budget: DefaultBudget, pause: newPauser(ctx)}).solveBoard(g)
		return found
	}
	return f.solve(ctx, g, DefaultBudget).Verdict.Winnable()
}

// nextStep returns the first command that is more than a walk over old ground.
// If there is none, it is to go where the walk ends.
func (r Result) nextStep(g *world.Game) (step Step) {
	if r.played && len(r.steps) > 0 {
		return r.steps[0] // any step of such a walk may be what sets a rule off
	}
	for now, c := range r.Commands(g) {
		to := c.Object.Room
		if c.Object.Kind == world.ADoor {
			to = g.House.End(c.Object.Exit.Back()).Room
		}
		if c.Verb != world.Go || c.Object.Kind == world.AnItem || !g.Seen(to) || g.BlockRooms().Unsolved(to) || g.BlockRooms().Unsolved(now.Player().Room) {
			return Step{Room: now.Player().Room, Command: c}
		}
		step = Step{Room: g.Player().Room, Command: goTo(world.Room(to))}
	}
	return step
}

// worksAnywhere reports whether the room that the search chose for a command is a matter of chance.
func worksAnywhere(g *world.Game, c world.Command) bool {
	inHand := []house.Verb{house.Eat, house.Drink, house.Read, house.Light, world.Examine, world.Open}
	if !slices.Contains(inHand, c.Verb) || c.Object.Kind != world.AnItem || c.With.Kind != world.Nothing || !g.Holds(c.Object.Item) {
		return false
	}
	return !slices.ContainsFunc(g.Story.ActionsOn(c.Object.Item), func(t story.ActionRule) bool { return t.Room != house.NoRoom })
}
