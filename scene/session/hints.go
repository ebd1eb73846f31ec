package session

import (
	"context"
	"slices"
	"time"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/solve"
)

// Solver returns the solver with its usual budget.
func Solver() solve.Solver { return solve.Solver{Budget: solve.DefaultBudget, Retype: parse.Retype} }

// hints is the thinking behind a hint, which goes on beside the game, and how
// deep the player has asked.
type hints struct {
	thinking *thinking // nil unless a hint is on its way
	given    solve.Advice
	asked    prose.Depth
	game     *world.Game // that the last hint was given in
	moves    int         // that it had taken by then
	marks    []world.Target
}

// thinking is first a quick search, and then if that is not enough, a full one.
type thinking struct {
	quick, full chan solve.Advice
	stop        context.CancelFunc
	took        time.Duration
	excused     bool // the player has been told that it is taking a while
}

func startThinking(g *world.Game) *thinking {
	const quickShare = 10
	ctx, stop := context.WithCancel(context.Background())
	t := &thinking{quick: make(chan solve.Advice, 1), full: make(chan solve.Advice, 1), stop: stop}
	game, earlier := g.Clone(), g.BeforeLosses()
	go func() {
		solver := Solver()
		solver.Budget /= quickShare
		advice := solver.Advise(ctx, game, earlier)
		t.quick <- advice
		if advice.IsUnfinished() {
			t.full <- Solver().Advise(ctx, game, earlier)
		}
	}()
	return t
}

// goesDeeper reports whether advice is the last hint again, with its step still not done.
func (h *hints) goesDeeper(g *world.Game, advice solve.Advice) bool {
	return g == h.game && advice.Step == h.given.Step && !g.DidSince(h.moves, advice.Step.Command)
}

// cancel drops a hint for a game that has since moved on.
func (h *hints) cancel() {
	if h.thinking != nil {
		h.thinking.stop()
		h.thinking = nil
	}
}

func (s *Session) askForHint() {
	h := &s.hints
	if h.thinking != nil {
		if s.options.Patient {
			s.giveHint(<-h.thinking.full)
		}
		return
	}
	if h.game != nil && h.game.Plan == s.Game.Plan {
		if advice, following := h.given.Again(s.Game); following {
			s.giveHint(advice)
			return
		}
	}
	h.thinking = startThinking(s.Game)
	if s.options.Patient {
		s.takeQuickAdvice(<-h.thinking.quick)
	}
}

func (s *Session) takeQuickAdvice(advice solve.Advice) {
	if advice.IsUnfinished() {
		s.excuseDelay()
	} else {
		s.giveHint(advice)
	}
}

func (s *Session) excuseDelay() {
	if t := s.hints.thinking; !t.excused {
		t.excused = true
		s.print(prose.StillThinking(s.Game, s.options.Patient))
	}
}

// Thinking reports whether a hint is being worked out.
func (s *Session) Thinking() bool { return s.hints.thinking != nil }

// Poll prints a hint if one has become ready, given the time since it was last called.
func (s *Session) Poll(elapsed time.Duration) {
	const longestSilence = 1500 * time.Millisecond
	t := s.hints.thinking
	if t == nil {
		return
	}
	t.took += elapsed
	select {
	case advice := <-t.quick:
		s.takeQuickAdvice(advice)
	case advice := <-t.full:
		s.giveHint(advice)
	default:
		if t.took > longestSilence {
			s.excuseDelay()
		}
	}
}

func (s *Session) giveHint(advice solve.Advice) {
	h := &s.hints
	h.cancel()
	if !h.goesDeeper(s.Game, advice) {
		h.asked = prose.Nudge
	}
	h.given, h.game, h.moves, h.marks = advice, s.Game, s.Game.Moves(), nil
	if h.asked == prose.Answer {
		h.marks = advice.Marks
	}
	s.print(prose.Hint(s.Game, advice, h.asked))
	h.asked = min(h.asked+1, prose.Answer)
}

// Marks returns the doors, things and tiles that the last hint points at.
func (s *Session) Marks() []world.Target {
	if s.hints.game != s.Game {
		return nil
	}
	return s.hints.marks
}

// followMarks keeps them only while the player is on the way to what the hint asked for.
func (h *hints) followMarks(c world.Command) {
	isOnTheWay := (c.Verb == world.Go || c.Verb == world.Step) && c != h.given.Step.Command
	h.marks = slices.DeleteFunc(slices.Clone(h.marks), func(t world.Target) bool { return !isOnTheWay || t == c.Object })
}
