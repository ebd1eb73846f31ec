package solve

import (
	"context"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// Survey is all that the solver can find out about a house, for its author.
type Survey struct {
	Result
	Fairness Fairness
	DeadEnds []DeadEnd
	Deadline Deadline

	// Unreachable and NeverRun hold only what is proved, so an empty list does not say that there is none.
	Unreachable []house.RoomID // whether or not the goal needs them
	NeverRun    []*story.Rule

	Clues   map[story.Thing][]Clue // for every lock with a code
	Guesses []story.Thing          // the locks whose codes cannot be read before they are needed

	Outlook *Outlook // nil if the house is too large
	// Obstacle is a rule without which a house that cannot be won could be, or nil.
	Obstacle *story.Rule
}

// Survey solves a house from its start, and tries what else can be done in it.
func (s Solver) Survey(ctx context.Context, g *world.Game) Survey {
	j := s.newJob(ctx, g)
	result := j.verifyByTyping(j.decide())
	survey := Survey{Result: result, Fairness: FairnessUnknown, Guesses: result.guesses}
	if j.untimed == nil {
		return survey
	}
	j.outlook = j.outlookOf(j.untimed, true)
	j.stage = Roaming
	survey.Outlook, survey.Clues = j.outlook, j.untimed.clues
	survey.Unreachable, survey.NeverRun = j.findUnreachable(result)
	j.stage = Proving
	if result.Verdict.Winnable() || result.withoutCreatures != nil {
		survey.Fairness, survey.DeadEnds = j.findDeadEnds(result.withoutCreatures)
		survey.Deadline = j.measureDeadline(result.withoutCreatures)
	}
	if result.Verdict == Impossible && j.outlook.CanWin() {
		survey.Obstacle = j.findObstacle()
	}
	return survey
}
