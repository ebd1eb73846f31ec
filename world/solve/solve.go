package solve

import (
	"context"

	"latchkey/world"
	"latchkey/world/story"
)

// Verdict is what the solver found out.
type Verdict string

// The verdicts. Impossible is only ever a proof.
const (
	Solved     Verdict = "solved"
	Impossible Verdict = "impossible"
	GaveUp     Verdict = "gave up"
	// NeedsArcade says that the house can be won, but only with a score on a cabinet.
	NeedsArcade Verdict = "needs the arcade"
)

// Winnable reports whether there is a way to win, with or without the arcade.
func (v Verdict) Winnable() bool { return v == Solved || v == NeedsArcade }

// Reason is why the solver gave up.
type Reason uint8

// The reasons.
const (
	NoReason Reason = iota
	OutOfWork
	OutOfMemory
	HardBlocks
	NeverEnds // the house is an endless run
	Creatures
	Untried  // the story allows something that the search does not fully try
	Mistyped // the way that it found did not win when it was typed
)

// Solver holds the settings for solving, advising and surveying.
type Solver struct {
	// Budget is the work that a search may do. Block rooms and creatures each have as much again.
	Budget int
	// Retype spells a command, and reads that back as the parser would.
	Retype func(*world.Game, world.Command) (line string, read world.Command)
	// Progress, if not nil, is called many times a second.
	Progress func(Stage)
}

// Stage is what the solver is working on.
type Stage uint8

// The stages.
const (
	Winning Stage = iota // looking for a way to win
	Roaming              // looking for rooms and rules that no play comes to
	Proving              // looking for dead ends
)

// Result is a verdict, with the way to win if there is one.
type Result struct {
	Verdict  Verdict
	Reason   Reason
	Commands []world.Command
	Lines    []string // the same, as they were typed into an ordinary game

	guesses          []story.Thing   // the locks whose codes it types unread
	withoutCreatures []world.Command // Commands, less all that is for creatures
	end              *world.Game     // as Lines leave it
}

// Solve looks for a way to win from where a game stands. To win a house with no goal is to
// see every room. It gives up when ctx ends, or the budget is spent.
func (s Solver) Solve(ctx context.Context, g *world.Game) Result {
	j := s.newJob(ctx, g)
	return j.verifyByTyping(j.decide())
}
