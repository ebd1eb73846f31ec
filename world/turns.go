package world

import (
	"iter"
	"slices"

	"latchkey/world/story"
)

// inHand is what the command in hand has done.
type inHand struct {
	events      []Event
	rulesRun    []*story.Rule
	ranInTurn   map[story.RuleID]bool // of the rules for occasions, which could otherwise set each other off for ever
	doorsPassed int                   // passed on the way to a room
	turns       int                   // that have ended
	pauses      []pause
	changes     []swap // kept only if there are pauses
}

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

// runOccasion runs each rule that holds when its place comes, and has not yet run in this turn.
func (g *Game) runOccasion(rules []*story.Rule) {
	for _, rule := range rules {
		if g.IsOver() || g.ranInTurn[rule.ID] || !rule.Holds(g.storyState()) {
			continue
		}
		if g.ranInTurn == nil {
			g.ranInTurn = map[story.RuleID]bool{}
		}
		g.ranInTurn[rule.ID] = true
		g.pause()
		g.run(rule)
	}
}

// endTurns ends those that a command has taken, and that have not ended on the way.
func (g *Game) endTurns() {
	waited := slices.Contains(g.events, Event(Waited{}))
	if g.history.mattered {
		g.checkGoals()
	} else if !waited && len(g.rulesRun) == 0 {
		return
	}
	for range max(g.history.moves, g.doorsPassed, 1) - g.turns {
		g.endTurn()
	}
}

func (g *Game) endTurn() {
	g.turns++
	if g.Story.HasClock() && !g.IsOver() {
		change(g, &g.turn, g.turn+1)
		g.runOccasion(g.Story.TurnRules(g.turn))
		g.checkGoals()
	}
	clear(g.ranInTurn)
}

// spokeSince reports whether the author has had a word since some number of events.
func (g *Game) spokeSince(events int) bool {
	return slices.ContainsFunc(g.events[events:], func(e Event) bool {
		_, said := e.(Said)
		return said
	})
}
