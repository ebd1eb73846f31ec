package solve

import (
	"fmt"
	"image"
	"iter"

	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/solve/internal/pushes"
)

// A cleared block room is as free to cross as any other, so clearing one is a single move. Only where
// that cannot be done, or may do harm, does a search go through the room a step at a time.

// boards remembers what has been found out about block rooms. They have a budget of their own.
type boards struct {
	effort *effort
	known  map[string]clearing
}

type clearing struct {
	way     pushes.Way
	outcome pushes.Outcome
}

func newBoards(e *effort) *boards { return &boards{effort: e, known: map[string]clearing{}} }

func (b *boards) clear(room house.RoomID, board *blocks.Board) clearing {
	status := board.Status
	status.Pickups = 0
	name := fmt.Sprint(room, status, board.Rows(board.Bounds()))
	if _, known := b.known[name]; !known {
		way, outcome := pushes.Solve(board, func(work int) bool {
			b.effort.spend(work)
			return !b.effort.isSpent()
		})
		b.known[name] = clearing{way, outcome}

	}
	return b.known[name]
}

// clearHere is clear for the room in which a game's player stands, from wherever in it that is.
func (b *boards) clearHere(g *world.Game) clearing {
	var onto pushes.Way
	if !g.BlockRooms().OnBoard() {
		g = g.Simulate().Game
		for _, heading := range g.BlockRooms().WayOntoBoard() {
			g.Do(stepToward(heading))
			onto += pushes.Way(rune(heading))
		}
	}
	if !g.BlockRooms().OnBoard() {
		return clearing{outcome: pushes.Stuck}
	}
	found := b.clear(g.Player().Room, g.BlockRooms().Board(g.Player().Room))
	if found.outcome == pushes.Found {
		found.way = onto + found.way
	}
	return found
}

// mayBeCleared reports whether a room is not known to be stuck: as it stands, and from each of its doors.
func (b *boards) mayBeCleared(g *world.Game, room house.RoomID) bool {
	if g.Player().Room == room && b.clearHere(g).outcome != pushes.Stuck {
		return true
	}
	declared := &g.House.Rooms[room]
	for _, exit := range declared.Exits {
		if b.clearFrom(g, room, declared.Tiles.Gates[exit].Edge).outcome != pushes.Stuck {
			return true
		}
	}
	return false
}

func (b *boards) clearFrom(g *world.Game, room house.RoomID, gate image.Point) clearing {
	board := g.BlockRooms().Board(room).Copy()
	board.Enter(gate)
	return b.clear(room, board)
}

// clearHere gives up on an endless run, which is never cleared.
func (s *search) clearHere(g *world.Game) clearing {
	if isEndless(g) {
		s.doubt(NeverEnds)
		return clearing{outcome: pushes.GaveUp}
	}
	found := s.boards.clearHere(g)
	if found.outcome == pushes.GaveUp {
		s.doubt(HardBlocks)
	}
	return found
}

// tryBlocks is for a player who stands in a block room that is not cleared.
func (p *position) tryBlocks() {
	room := p.room()
	isUnderWay := p.trail != nil && p.trail.step.Command.Verb == world.Step
	if !isUnderWay {
		found := p.search.clearHere(p.game.Game)
		if found.outcome == pushes.Found {
			p.consider(Step{Room: room, Way: found.way})
		}
		if !p.isAmongBlocks(room) || found.outcome == pushes.GaveUp || found.outcome == pushes.Found && p.search.purpose == toGetStuck {
			return
		}
	}
	for _, heading := range plan.Headings() {
		p.consider(Step{Room: room, Command: stepToward(heading)})
	}
	if board := p.game.BlockRooms().Board(room); board.Speed+board.Power > 0 {
		p.consider(Step{Room: room, Command: world.Command{Verb: world.Wait}})
	}
}

func stepToward(heading plan.Heading) world.Command {
	return world.Command{Verb: world.Step, Object: world.Toward(heading)}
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
