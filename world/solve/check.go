package solve

import (
	"context"
	"fmt"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// Report is what the solver has to tell an author.
type Report struct {
	Verdict     Verdict
	Unreachable []house.RoomID
	Diagnostics []house.Diagnostic
}

// Check solves a house from its start, and explains whatever stands in the way.
func Check(ctx context.Context, g *world.Game) Report {
	c := checker{facts: study(g.House), game: g, warned: map[house.Diagnostic]bool{}}
	result := c.solve(ctx, g, DefaultBudget)
	c.Report = Report{Verdict: result.Verdict}
	c.findUnreachable(ctx)
	switch result.Verdict {
	case Solved:
		c.warnOfGuesses(c.prune(ctx, g, result.steps, c.won))
		c.warnOfDeadEnds(ctx, result.risks)
	case NeedsArcade:
		c.warnOfScores(result.steps)
		c.warnOfGuesses(result.steps)
	case Impossible:
		c.explain(result.furthest)
	case GaveUp:
		c.warnOfDarkness(result.furthest)
	}
	for id, door := range c.house.Doors {
		if clues, coded := c.clues[house.DoorID(id)]; coded && len(clues) == 0 {
			c.warn(door.Line, "no text mentions the code %s, so a player can only guess it; put it in a description or a note", house.Name(door.Lock.Code))
		}
	}
	return c.Report
}

type checker struct {
	*facts
	Report
	game   *world.Game
	warned map[house.Diagnostic]bool
}

func (c *checker) warn(line int, format string, names ...house.Name) {
	args := make([]any, len(names))
	for i, name := range names {
		args[i] = `"` + string(name) + `"`
	}
	d := house.Diagnostic{Line: line, Severity: house.Warning, Message: fmt.Sprintf(format, args...)}
	if !c.warned[d] {
		c.warned[d] = true
		c.Diagnostics = append(c.Diagnostics, d)
	}
}

// findUnreachable lists the rooms that no play can enter, whether or not the goal needs them.
func (c *checker) findUnreachable(ctx context.Context) {
	joined := c.house.Joined()
	s := search{facts: c.facts, budget: DefaultBudget, pause: newPauser(ctx), guessing: true, scoring: true, roaming: map[house.RoomID]bool{}}
	for id := range joined {
		if joined[id] && house.RoomID(id) != c.house.Start {
			s.roaming[house.RoomID(id)] = true
		}
	}
	proved := s.run(c.game).Verdict == Impossible
	for id := range joined {
		if room := house.RoomID(id); !joined[id] || proved && s.roaming[room] {
			c.Unreachable = append(c.Unreachable, room)
		}
	}
}

// warnOfDarkness names the dark rooms in which something that matters may never be seen.
func (c *checker) warnOfDarkness(p *position) {
	for id, room := range c.house.Rooms {
		if i := slices.IndexFunc(room.Items, c.wanted); i >= 0 && p != nil && p.reached[id] && p.Dark(house.RoomID(id)) && !p.CarriesLight() {
			c.warn(room.Line, "no lamp can be brought to this dark room, so %s may never be seen; put a USE light item where it can be had first", c.house.Items[room.Items[i]].Name)
		}
	}
}

func (c *checker) warnOfGuesses(steps []Step) {
	for _, step := range steps {
		if id := step.Command.Object.Exit.Door; step.Guessed && len(c.clues[id]) > 0 {
			door := &c.house.Doors[id]
			c.warn(door.Line, "no text that mentions the code %s can be found before this door is open; move the clue", house.Name(door.Lock.Code))
		}
	}
}

// warnOfDeadEnds makes each risky move as early as it can be made, and sees
// whether the house can then still be won.
func (c *checker) warnOfDeadEnds(ctx context.Context, risks []risk) {
	const mostTried = 40
	for _, r := range risks[:min(len(risks), mostTried)] {
		// What is carried can be lost at the start too, before it has opened any door.
		for _, room := range slices.Compact([]house.RoomID{c.house.Start, r.room}) {
			after := c.soonestAfter(ctx, r, room)
			if r.made(after) && after.Ending().Outcome == world.Playing && c.solve(ctx, after, DefaultBudget/mostTried).Verdict == Impossible {
				last := r.commands[len(r.commands)-1]
				c.warn(r.line, "%s can make the house impossible to win, and only undo takes that back", house.Name(last.Verb)+" "+c.house.Items[last.Object.Item].Name)
			}
		}
	}
}

// soonestAfter returns the game after a risky move in a room, and only what that move needs.
func (c *checker) soonestAfter(ctx context.Context, r risk, room house.RoomID) *world.Game {
	steps := slices.Clone(r.before)
	for _, command := range r.commands {
		steps = append(steps, Step{Room: room, Command: command})
	}
	_, after := c.replay(c.game, c.prune(ctx, c.game, steps, r.made), r.made, newPauser(ctx))
	return after
}

func (r risk) made(g *world.Game) bool {
	if r.trigger != nil {
		return g.Heard(r.trigger)
	}
	return g.IsGone(r.commands[0].Object.Item)
}
