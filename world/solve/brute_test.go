package solve_test

import (
	"strconv"

	"latchkey/input/parse" //nolint:depguard // the oracle types its commands
	"latchkey/world"
	"latchkey/world/worldtest"
)

func hasWon(g *world.Game) bool {
	seen, of := g.RoomsSeen()
	return g.Ending().Outcome == world.Won || !g.IsOver() && g.Story.OpenEnded() && seen == of
}

// bruteForce types every command into an ordinary game in every state, and knows nothing
// of what any of them does. It stops as soon as it wins, or else after too many states.
func bruteForce(g *world.Game) (winnable, decided bool) {
	const mostStates, details = 1500, world.Poses | world.Tally | world.RulesRun | world.TextsRead
	known := map[string]bool{g.Key(details): true}
	for queue := []*world.Game{g.Clone()}; len(queue) > 0 && len(known) < mostStates; queue = queue[1:] {
		from := queue[0]
		if hasWon(from) {
			return true, true
		}
		for _, line := range possibleLines(from) {
			moves := from.Moves()
			enter(from, line)
			if from.Moves() == moves {
				continue
			}
			if key := from.Key(details); !known[key] && from.Ending().Outcome != world.Lost {
				known[key] = true
				queue = append(queue, from.Clone())
			}
			from.Do(world.Command{Verb: world.Undo, Text: strconv.Itoa(from.Undoable())})
		}
	}
	return false, len(known) < mostStates
}

func possibleLines(g *world.Game) (lines []string) {
	for _, c := range worldtest.Commands(g) {
		lines = append(lines, parse.Spell(g, c))
	}
	return lines
}
