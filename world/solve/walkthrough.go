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
		s, finder := from.Sketch(), newWayFinder(from.House)
		do := func(c world.Command) bool {
			if s.Ending().Outcome != world.Playing || !yield(s.Game, c) {
				return false
			}
			if c.Object.Kind == world.ARoom {
				s.Jump(c.Object.Room)
			} else {
				s.Do(c)
			}
			return true
		}
		for i, step := range r.Steps {
			if step.Command.Verb == "" && s.Seen(step.Room) && (i < len(r.Steps)-1 || len(from.House.Goals) == 0) {
				continue
			}
			for _, c := range finder.travel(s.Game, step.Room) {
				if !do(c) {
					return
				}
			}
			if step.Command.Verb != "" && !do(step.Command) {
				return
			}
		}
	}
}

// wayFinder finds the fewest open doors to a room, seen or not.
type wayFinder struct {
	cameBy []house.Exit
	stamp  []int
	search int
}

func newWayFinder(h *house.House) *wayFinder {
	return &wayFinder{cameBy: make([]house.Exit, len(h.Rooms)), stamp: make([]int, len(h.Rooms))}
}

// travel returns the commands that lead to a room. A long way over old ground is one "go to".
func (w *wayFinder) travel(g *world.Game, to house.RoomID) (commands []world.Command) {
	const longestSpelt, mostSearched = 12, 400
	goTo := func(t world.Target) world.Command { return world.Command{Verb: world.Go, Object: t} }
	h, here := g.House, g.Player().Room
	w.search++
	w.stamp[to] = w.search
	// The search runs backward, so that it can stop early at any room seen before.
	queue := []house.RoomID{to}
	for i := 0; i < len(queue) && w.stamp[here] != w.search; i++ {
		if i > mostSearched && len(h.Rooms) > mostSearched {
			for _, room := range queue {
				if g.Seen(room) {
					commands, here = append(commands, goTo(world.Room(room))), room
					break
				}
			}
		}
		for _, exit := range h.Rooms[queue[i]].Exits {
			if next := h.End(exit.Back()).Room; w.stamp[next] != w.search && g.DoorState(exit.Door) == house.Open {
				w.stamp[next], w.cameBy[next] = w.search, exit.Back()
				queue = append(queue, next)
			}
		}
	}
	var way []house.Exit
	for room := here; room != to && w.stamp[room] == w.search; room = h.End(w.cameBy[room].Back()).Room {
		way = append(way, w.cameBy[room])
	}
	known := 0
	for known < len(way) && g.Seen(h.End(way[known].Back()).Room) {
		known++
	}
	if known > longestSpelt {
		commands, way = append(commands, goTo(world.Room(h.End(way[known-1].Back()).Room))), way[known:]
	}
	for _, exit := range way {
		commands = append(commands, goTo(world.Door(exit)))
	}
	return commands
}
