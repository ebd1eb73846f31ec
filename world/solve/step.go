package solve

import (
	"iter"

	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/solve/internal/pushes"
)

// Step is something to do in a room, or if that is NoRoom, wherever the player is.
type Step struct {
	Room    house.RoomID
	Command world.Command
	Guessed bool       // it types a code that no clue has given
	Way     pushes.Way // the steps that then clear a block room
}

// commands yields a step's own command, then those of its way, each made for the game as it then is.
func (s Step) commands(g *world.Game) iter.Seq[world.Command] {
	return func(yield func(world.Command) bool) {
		if s.Command.Verb != "" && !yield(s.Command) {
			return
		}
		for i := 0; i < len(s.Way) && !g.IsOver() && g.BlockRooms().Unsolved(g.Player().Room); i++ {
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

// commandsOf returns a step's commands from a game, which it leaves as it was.
func commandsOf(game world.Simulation, step Step) (commands []world.Command) {
	defer game.Rewind(game.Checkpoint())
	for c := range step.commands(game.Game) {
		game.Do(c)
		commands = append(commands, c)
	}
	return commands
}

func (m *model) stepThrough(exit house.Exit) Step {
	return Step{Room: m.house.End(exit).Room, Command: goTo(world.Door(exit))}
}

func goTo(t world.Target) world.Command { return world.Command{Verb: world.Go, Object: t} }

func stepToward(heading plan.Heading) world.Command {
	return world.Command{Verb: world.Step, Object: world.Toward(heading)}
}
