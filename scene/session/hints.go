package session

import (
	"context"

	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/solve"
)

// hints is the thinking behind a hint, which goes on beside the game, and how
// deep the player has asked.
type hints struct {
	answer chan solve.Advice // not nil while thinking
	stop   context.CancelFunc
	given  solve.Advice
	asked  prose.Depth
	game   *world.Game // that the last hint was given in
	moves  int         // that it had taken by then
}

// goesDeeper reports whether advice is the last hint again, with its step still not done.
func (h *hints) goesDeeper(g *world.Game, advice solve.Advice) bool {
	return g == h.game && advice.Step == h.given.Step && !g.DidSince(h.moves, advice.Step.Command)
}

// cancel drops a hint for a game that has since moved on.
func (h *hints) cancel() {
	if h.answer != nil {
		h.stop()
		h.answer = nil
	}
}

func (s *Session) askForHint() {
	if s.Thinking() {
		return
	}
	if advice, following := s.hints.given.Again(s.Game); following {
		s.giveHint(advice)
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	answer := make(chan solve.Advice, 1)
	s.hints.answer, s.hints.stop = answer, stop
	game, earlier := s.Game.Clone(), s.Game.BeforeLosses()
	go func() { answer <- solve.Advise(ctx, game, earlier) }()
	if s.options.Patient {
		s.giveHint(<-answer)
	}
}

// Thinking reports whether a hint is being worked out.
func (s *Session) Thinking() bool { return s.hints.answer != nil }

// Poll prints a hint if one has become ready.
func (s *Session) Poll() {
	select {
	case advice := <-s.hints.answer:
		s.giveHint(advice)
	default:
	}
}

func (s *Session) giveHint(advice solve.Advice) {
	h := &s.hints
	h.cancel()
	if !h.goesDeeper(s.Game, advice) {
		h.asked = prose.Nudge
	}
	h.given, h.game, h.moves = advice, s.Game, s.Game.Moves()
	s.print(prose.Hint(s.Game, advice, h.asked))
	h.asked = min(h.asked+1, prose.Answer)
}
