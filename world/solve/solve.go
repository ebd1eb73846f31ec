// Package solve wins houses by playing the real rules: for walkthroughs, hints
// and the checks that authors get.
//
// Most moves lose nothing: a door once open can always be walked again, and
// what is taken can be put back. The solver makes every such move at once, and
// searches only over the risky rest, which remove something that matters or
// end the game. A house with no risky move is decided in one sweep. Where a story
// makes the order of moves matter, it plays command by command instead.
package solve

import (
	"context"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve/internal/pushes"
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

// DefaultBudget is the work that a search may do: a few seconds' worth.
const DefaultBudget = 30_000_000

// Step is something to do in a room. With no verb and no way, it is only to be there.
type Step struct {
	Room    house.RoomID
	Command world.Command
	Guessed bool       // it types a code that no clue has given
	Way     pushes.Way // the steps that then clear a block room
}

// Result is a verdict, with the way to win if there is one.
type Result struct {
	Verdict Verdict
	steps   []Step

	played   bool // the steps are every command, and the fewest that were found
	furthest *position
	risks    []risk
	jammed   bool // some block room could not be cleared
}

// Solve looks for a way to win from where a game stands. To win a house with
// no goal is to see every room. It gives up when ctx ends or the budget, which
// counts moves tried and state copied, is spent.
func Solve(ctx context.Context, g *world.Game, budget int) Result {
	facts := factsOf(g)
	result := facts.solve(ctx, g, budget)
	if result.Verdict == Solved {
		result.steps = facts.prune(ctx, g, result.steps, facts.won)
	}
	return result
}

// decide runs a search, allowing more each time, until it has a verdict.
func (s search) decide(ctx context.Context, g *world.Game) Result {
	if s.beyondSweep {
		return s.playThrough(g)
	}
	// A code works whether or not its clue was found, but a fair way comes first.
	if len(s.clues) > 0 {
		if fair := s.run(g); fair.Verdict == Solved {
			return fair
		}
	}
	s.guessing = true
	result := s.run(g)
	// What cannot be won even when nothing does harm cannot be won at all.
	if result.Verdict == GaveUp && ctx.Err() == nil {
		s.ignoreHarm = true
		if harmless := s.run(g); harmless.Verdict == Impossible {
			return harmless
		}
	}
	return result
}

// search is a depth-first search over risky moves.
type search struct {
	*facts
	budget     int
	pause      func() (stop bool)
	guessing   bool                      // codes may be typed that no clue has given
	scoring    bool                      // any score may be earned on a cabinet
	ignoreHarm bool                      // the effects that lose something are left out
	toVisit    map[house.RoomID]bool     // if not nil, the aim is not to win but to strike off these rooms, in any line of play
	unsure     bool                      // it has met something that it does not fully try, so failing proves nothing
	ways       map[house.Exit]pushes.Way // through the block room beyond; empty if there is none
	visited    map[string]bool
	result     Result
	tried      map[int]bool // the lines of the risks in the result
}

// run searches on a copy of s, which leaves s and its budget for another run.
func (s search) run(g *world.Game) Result {
	s.visited, s.tried, s.ways = map[string]bool{}, map[int]bool{}, map[house.Exit]pushes.Way{}
	switch {
	case s.explore(s.begin(g)):
		s.result.Verdict = Solved
	case s.budget <= 0 || s.unsure && !g.IsOver():
		s.result.Verdict = GaveUp
	default:
		s.result.Verdict = Impossible
	}
	return s.result
}

func (s *search) spend(work int) {
	s.budget -= work
	if s.pause() {
		s.budget = 0
	}
}

func (s *search) explore(p *position) bool {
	p.sweep()
	if s.result.furthest == nil || p.roomsReached > s.result.furthest.roomsReached {
		s.result.furthest = p
	}
	key := p.key()
	if p.Ending().Outcome == world.Lost || s.visited[key] {
		return false
	}
	s.visited[key] = true
	risks := slices.DeleteFunc(slices.Collect(p.moves(usefulOrNot)), func(m move) bool { return !m.risky })
	s.noteRisks(p, risks)
	if s.succeeds(p) {
		return true
	}
	for _, m := range risks {
		if m.useful && s.budget > 0 {
			next := p.copy()
			next.make(m)
			if s.explore(next) {
				return true
			}
		}
	}
	return false
}

// succeeds reports whether the aim can be met from a position, and keeps the way.
func (s *search) succeeds(p *position) bool {
	if s.toVisit != nil {
		return len(s.toVisit) == 0
	}
	end := p.finish()
	if end != nil {
		s.result.steps = end.steps
	}
	return end != nil
}

// risk is a risky move, with a way to make it.
type risk struct {
	move
	before []Step
}

func (s *search) noteRisks(p *position, moves []move) {
	for _, m := range moves {
		if !s.tried[m.source.Line] {
			s.tried[m.source.Line] = true
			s.result.risks = append(s.result.risks, risk{m, p.steps})
		}
	}
}
