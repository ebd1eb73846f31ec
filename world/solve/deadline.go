package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/story"
)

// Deadline is how a way to win stands against the clock.
type Deadline struct {
	Rule  *story.Rule // nil if time never runs out on it
	Spare int         // turns
}

// withoutDeadlines returns a story in which time never runs out.
func withoutDeadlines(s *story.Story) *story.Story {
	deadlines := s.Deadlines()
	if len(deadlines) == 0 {
		return s
	}
	return s.Without(func(r *story.Rule, _ story.Write) bool {
		_, isDeadline := slices.BinarySearch(deadlines, r.ID)
		return isDeadline
	})
}

// measureDeadline finds the fewest turns that can be waited at any point of a way to win before time runs out.
// It tries short waits first, since a clock may run for only a part of the way, and elsewhere a long wait is wasted.
func (j *job) measureDeadline(commands []world.Command) Deadline {
	const shortWait, longestWait = 30, 10_000
	if len(j.game.Story.Deadlines()) == 0 {
		return Deadline{}
	}
	if tightest := j.tightestWithin(shortWait, commands); tightest.Rule != nil {
		return tightest
	}
	return j.tightestWithin(longestWait, commands)
}

func (j *job) tightestWithin(longestWait int, commands []world.Command) Deadline {
	deadlines, game := j.game.Story.Deadlines(), j.game.Simulate()
	var before []world.Checkpoint
	for _, c := range commands {
		before = append(before, game.Checkpoint())
		game.Do(c)
	}
	tightest, e := Deadline{Spare: longestWait}, j.effort.fresh(j.Budget/10)
	for _, checkpoint := range slices.Backward(before) {
		game.Rewind(checkpoint)
		for waited := 0; waited < tightest.Spare && !game.IsOver() && !e.isSpent(); waited++ {
			e.spend(workPerCommand)
			_, ran := game.Play(world.Command{Verb: world.Wait})
			if at := slices.IndexFunc(ran, func(r *story.Rule) bool { return slices.Contains(deadlines, r.ID) }); at >= 0 {
				tightest = Deadline{ran[at], waited}
			}
		}
	}
	return tightest
}
