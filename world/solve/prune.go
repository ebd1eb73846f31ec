package solve

import (
	"context"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// prune drops the steps that an aim does not need. It replays the rest for
// every step that it tries to drop, so a very long way is left as it is.
func (f *facts) prune(ctx context.Context, g *world.Game, steps []Step, met func(*world.Game) bool) []Step {
	const mostWork = 15_000_000
	if size := len(steps)*40 + len(g.House.Rooms) + len(g.House.Items); f.beyondSweep || len(steps)*size > mostWork {
		return steps
	}
	pause := newPauser(ctx)
	for again := true; again; {
		again = false
		for i := len(steps) - 1; i >= 0 && ctx.Err() == nil; i = min(i, len(steps)) - 1 {
			if kept, end := f.replay(g, slices.Concat(steps[:i], steps[i+1:]), met, pause); met(end) {
				steps, again = kept, true
			}
		}
	}
	return steps
}

// replay takes the steps that still work, until an aim is met. It returns those, and the game after them.
func (f *facts) replay(g *world.Game, steps []Step, met func(*world.Game) bool, pause func() bool) (kept []Step, end *world.Game) {
	s, open := g.Simulate(), make([]bool, len(g.House.Rooms))
	flood(s.Game, open, s.Player().Room)
	for _, step := range steps {
		pause()
		if met(s.Game) || s.IsOver() {
			break
		}
		c := step.Command
		if _, knows := f.knowsCode(s.Game, c.Object.Thing()); !open[step.Room] || c.Verb == world.Keycode && !knows && !step.Guessed {
			continue
		}
		if here := s.Player().Room; step.Room != here && (s.BlockRooms().Unsolved(here) || s.BlockRooms().Unsolved(step.Room)) {
			continue // nobody jumps into a block room, or out of one
		}
		s.Jump(step.Room)
		if step.isVisit() || s.IsOver() {
			kept = append(kept, Step{Room: step.Room})
			continue
		}
		events := step.play(s)
		if world.Failed(events) {
			continue
		}
		kept = append(kept, step)
		if step.Way != "" || c.Verb == world.Go {
			flood(s.Game, open, s.Player().Room)
		}
		for _, event := range events {
			if e, ok := event.(world.StateChanged); ok && e.Target.Kind == world.ADoor {
				for _, end := range g.House.Doors[e.Target.Exit.Door].Ends {
					if open[end.Room] {
						flood(s.Game, open, end.Room)
					}
				}
			}
		}
	}
	return kept, s.Game
}

// flood marks the rooms that open doors join to one.
func flood(g *world.Game, marked []bool, from house.RoomID) {
	marked[from] = true
	for queue := []house.RoomID{from}; len(queue) > 0; queue = queue[1:] {
		for _, exit := range g.House.Rooms[queue[0]].Exits {
			if next := g.House.End(exit.Back()).Room; !marked[next] && !g.BlockRooms().Unsolved(queue[0]) && !g.BlockRooms().Unsolved(next) && g.DoorState(exit.Door) == house.Open {
				marked[next] = true
				queue = append(queue, next)
			}
		}
	}
}
