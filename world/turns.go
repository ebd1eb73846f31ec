package world

import (
	"slices"

	"latchkey/world/story"
)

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
	if g.history.isMove {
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
