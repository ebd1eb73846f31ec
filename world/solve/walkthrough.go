package solve

import (
	"iter"

	"latchkey/world"
	"latchkey/world/house"
)

// Commands yields the commands that take a result's steps from the game that was
// solved. Each comes with the game as it is just before that command, to be
// read and not changed.
func (r Result) Commands(from *world.Game) iter.Seq2[*world.Game, world.Command] {
	return func(yield func(*world.Game, world.Command) bool) {
		s := from.Simulate()
		do := func(c world.Command) bool {
			if s.IsOver() || !yield(s.Game, c) {
				return false
			}
			if c.Object.Kind == world.ARoom {
				s.Jump(c.Object.Room)
			} else {
				s.Do(c)
			}
			return true
		}
		for i, step := range r.steps {
			if step.isVisit() && s.Seen(step.Room) && (i < len(r.steps)-1 || len(from.Story.Goals) == 0) {
				continue
			}
			for _, c := range travel(s, step.Room) {
				if !do(c) {
					return
				}
			}
			for c := range step.commands(s.Game) {
				if !do(c) {
					return
				}
			}
		}
	}
}

// travel returns the commands that lead to a room. A long way over old ground is one "go to".
func travel(s world.Simulation, to house.RoomID) (commands []world.Command) {
	const longestSpelt = 12
	way := s.WayTo(to)
	beyond := func(i int) house.RoomID { return s.House.End(way[i].Back()).Room }
	known := 0
	for known < len(way) && s.Seen(beyond(known)) {
		known++
	}
	if known > longestSpelt {
		commands, way = append(commands, goTo(world.Room(beyond(known-1)))), way[known:]
	}
	for _, exit := range way {
		commands = append(commands, goTo(world.Door(exit)))
	}
	return commands
}

func goTo(t world.Target) world.Command { return world.Command{Verb: world.Go, Object: t} }
