package solve

import (
	"context"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/story"
)

// Survey is all that the solver can find out about a house, for its author.
type Survey struct {
	Verdict     Verdict
	Steps       []Step // the way to win, if there is one
	Furthest    Progress
	Unreachable []house.RoomID // those that no play can enter, whether or not the goal needs them
	DeadEnds    []DeadEnd
	Clues       map[story.Thing][]Clue // for every lock with a code
}

// Progress is the point of the search at which most rooms could be reached.
type Progress struct {
	*world.Game
	Reached  []bool                  // by room
	CanReach func(house.ItemID) bool // from one of those rooms
	Wanted   func(house.ItemID) bool // it could be of any use
}

// DeadEnd is a command after which the house may be impossible to win.
type DeadEnd struct {
	Source  syntax.Span // of the rule or the meal
	Command world.Command
}

// SurveyOf solves a house from its start, and tries what else can be done in it.
func SurveyOf(ctx context.Context, g *world.Game) Survey {
	f := factsOf(g)
	result := f.solve(ctx, g, DefaultBudget)
	p := result.furthest
	canReach := func(item house.ItemID) bool {
		_, _, ok := p.roomOf(item)
		return ok
	}
	survey := Survey{
		Verdict: result.Verdict, Steps: result.steps, Clues: f.clues,
		Furthest: Progress{p.Game, p.reached, canReach, f.wanted}, Unreachable: f.unreachable(ctx, g),
	}
	if result.Verdict == Solved {
		survey.Steps = f.prune(ctx, g, result.steps, f.won)
		survey.DeadEnds = f.deadEnds(ctx, g, result.risks)
	}
	return survey
}

func (f *facts) unreachable(ctx context.Context, g *world.Game) (rooms []house.RoomID) {
	joined := f.house.Joined()
	s := search{facts: f, budget: DefaultBudget, pause: newPauser(ctx), guessing: true, scoring: true, toVisit: map[house.RoomID]bool{}}
	for id := range joined {
		if joined[id] && house.RoomID(id) != f.house.Start {
			s.toVisit[house.RoomID(id)] = true
		}
	}
	proved := !f.beyondSweep && s.run(g).Verdict == Impossible
	for id := range joined {
		if room := house.RoomID(id); !joined[id] || proved && s.toVisit[room] {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// deadEnds makes each risky move as early as it can be made, and sees whether the house can then still be won.
func (f *facts) deadEnds(ctx context.Context, g *world.Game, risks []risk) (found []DeadEnd) {
	const mostTried = 40
	for _, r := range risks[:min(len(risks), mostTried)] {
		// What is carried can be lost at the start too, before it has opened any door.
		for _, room := range slices.Compact([]house.RoomID{f.house.Start, r.room}) {
			after := f.soonestAfter(ctx, g, r, room)
			if r.made(after) && !after.IsOver() && f.solve(ctx, after, DefaultBudget/mostTried).Verdict == Impossible {
				found = append(found, DeadEnd{r.source, r.commands[len(r.commands)-1]})
			}
		}
	}
	return found
}

// soonestAfter returns the game after a risky move in a room, and only what that move needs.
func (f *facts) soonestAfter(ctx context.Context, g *world.Game, r risk, room house.RoomID) *world.Game {
	steps := slices.Clone(r.before)
	for _, command := range r.commands {
		steps = append(steps, Step{Room: room, Command: command})
	}
	_, after := f.replay(g, f.prune(ctx, g, steps, r.made), r.made, newPauser(ctx))
	return after
}

func (r risk) made(g *world.Game) bool {
	if r.rule != nil {
		return g.HasRun(r.rule.ID)
	}
	return g.IsGone(r.commands[0].Object.Item)
}
