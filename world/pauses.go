package world

import (
	"iter"
	"slices"
)

// pause is a point within a command after which the story goes on by itself.
type pause struct{ events, changes int }

// pause has the events so far told as things stand now. A room is described
// as the player finds it, and not as the rules for entering it leave it.
func (g *Game) pause() {
	if !g.history.off && !g.simulated {
		g.pauses = append(g.pauses, pause{len(g.events), len(g.history.swaps)})
	}
}

// Review yields the last command's events, with the game put back to how it stood at the pause that followed each.
func (g *Game) Review(events []Event) iter.Seq[Event] {
	if len(g.pauses) == 0 || len(events) != len(g.events) {
		return slices.Values(events)
	}
	return func(yield func(Event) bool) {
		pauses, at := g.pauses, g.pauses[0].changes
		for _, swap := range slices.Backward(g.changes[at:]) {
			swap()
		}
		advanceTo := func(changes int) {
			for ; at < changes; at++ {
				g.changes[at]()
			}
		}
		defer advanceTo(len(g.changes))
		for i, event := range events {
			for len(pauses) > 0 && pauses[0].events <= i {
				pauses = pauses[1:]
			}
			if len(pauses) > 0 {
				advanceTo(pauses[0].changes)
			} else {
				advanceTo(len(g.changes))
			}
			if !yield(event) {
				return
			}
		}
	}
}

// Reply returns those of the last command's events that came before the story went on by itself.
func (g *Game) Reply(events []Event) []Event {
	if len(g.pauses) == 0 {
		return events
	}
	return events[:min(g.pauses[0].events, len(events))]
}

// keepForReview ends a command.
func (g *Game) keepForReview() {
	if len(g.pauses) > 0 {
		g.changes = slices.Clone(g.history.swaps)
	}
}
