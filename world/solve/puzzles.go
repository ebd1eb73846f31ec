package solve

import (
	"iter"

	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/solve/internal/pushes"
)

// A cleared block room is as free to cross as any other, so to the sweep it is
// one more kind of lock. An uncleared one may still be partly usable, which the
// search does not try: failing to clear a room proves nothing, unless that room
// is all there is.

// solveBoard finds the steps that clear the room in which a game's player stands.
func (s *search) solveBoard(g *world.Game) (pushes.Way, bool) {
	room, trial := g.Player().Room, g.Simulate()
	var onto pushes.Way
	for _, heading := range trial.BlockRooms().WayOntoBoard() {
		trial.Do(stepToward(heading))
		onto += pushes.Way(rune(heading))
	}
	way, outcome := pushes.Way(""), pushes.GaveUp
	if trial.BlockRooms().OnBoard() {
		way, outcome = pushes.Solve(trial.BlockRooms().Board(room), func(work int) bool {
			s.spend(work)
			return s.budget > 0
		})
	}
	declared := &g.House.Rooms[room]
	isAll := len(declared.Exits)+len(g.House.Items) == 0
	s.unsure = s.unsure || outcome != pushes.Found && !isAll || outcome == pushes.Found && declared.Tiles.Endless
	s.result.jammed = s.result.jammed || outcome == pushes.Stuck
	return onto + way, outcome == pushes.Found
}

func stepToward(heading plan.Heading) world.Command {
	return world.Command{Verb: world.Step, Object: world.Toward(heading)}
}

// leaveBlockRoom gets the player out of the block room in which the search begins: by
// clearing it, or else by leaving, which puts its pieces back.
func (p *position) leaveBlockRoom() bool {
	here := p.Player().Room
	if way, found := p.search.solveBoard(p.Game); found {
		return p.do(Step{Room: here, Way: way}) && !p.BlockRooms().Unsolved(here)
	}
	for _, exit := range p.Exits() {
		trial, leave := p.Simulate(), goTo(world.Door(exit))
		trial.Do(leave)
		if !trial.IsOver() && !trial.BlockRooms().Unsolved(trial.Player().Room) {
			return p.do(Step{Room: here, Command: leave})
		}
	}
	return false
}

// clear goes through an open door into a block room, and clears that.
func (p *position) clear(exit house.Exit) bool {
	step := Step{Room: p.House.End(exit).Room, Command: goTo(world.Door(exit))}
	way, tried := p.search.ways[exit]
	if way == "" {
		trial := p.Simulate()
		trial.Jump(step.Room)
		trial.Do(step.Command)
		if trial.Ending().Outcome == world.Won {
			return p.do(step) // the goal is only to get there
		}
		if !tried {
			if found, ok := p.search.solveBoard(trial.Game); ok {
				way = found
			}
			p.search.ways[exit] = way
		}
	}
	step.Way = way
	return way != "" && p.do(step)
}

// commands yields a step's own command, then those of its way, each made for the game as it then is.
func (s Step) commands(g *world.Game) iter.Seq[world.Command] {
	return func(yield func(world.Command) bool) {
		if s.Command.Verb != "" && !yield(s.Command) {
			return
		}
		for i := 0; i < len(s.Way) && !g.IsOver(); i++ {
			c := stepToward(plan.Heading(s.Way[i]))
			if b := g.BlockRooms().Board(g.Player().Room); g.BlockRooms().OnBoard() && b.At(b.Player.Add(c.Object.Heading.Step())).Block != blocks.None {
				c.Verb = world.Push
			}
			if !yield(c) {
				return
			}
		}
	}
}

func (s Step) isVisit() bool { return s.Command.Verb == "" && s.Way == "" }

// play takes a step in a simulation that is in its room, up to any command that fails.
func (s Step) play(simulation world.Simulation) (events []world.Event) {
	for c := range s.commands(simulation.Game) {
		events = append(events, simulation.Do(c)...)
		if world.Failed(events) {
			break
		}
	}
	return events
}

// Again returns advice without a search, if the player is following an earlier
// way through a block room. A fresh search might lead them back and forth.
func (a Advice) Again(g *world.Game) (Advice, bool) {
	room := g.Player().Room
	for from := len(a.way) - 1; from >= 0 && g.BlockRooms().OnBoard() && room == a.Step.Room; from-- {
		board := g.BlockRooms().Board(room).Copy()
		for _, step := range a.way[from:].Steps() {
			if board.Fate != blocks.Live || board.Step(step) == nil {
				break
			}
		}
		if board.Fate == blocks.Cleared {
			return puzzleAdvice(g, a.way[from:]), true
		}
	}
	return Advice{}, false
}

// puzzleAdvice gives the steps of a way up to the end of its first push.
func puzzleAdvice(g *world.Game, way pushes.Way) Advice {
	trial, n := g.Simulate(), 0
	pushed := world.Command{}
	for c := range (Step{Way: way}).commands(trial.Game) {
		if pushed.Verb != "" && c != pushed {
			break
		}
		trial.Do(c)
		if c.Verb == world.Push {
			pushed = c
		}
		n++
	}
	return Advice{Verdict: Solved, Step: Step{Room: g.Player().Room, Way: way[:n]}, way: way}
}

// WayCommands returns the commands of a step's way from a game.
func (s Step) WayCommands(g *world.Game) (commands []world.Command) {
	trial := g.Simulate()
	for c := range s.commands(trial.Game) {
		trial.Do(c)
		commands = append(commands, c)
	}
	return commands
}
