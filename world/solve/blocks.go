package solve

import (
	"fmt"
	"image"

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
		s.markIncomplete(NeverEnds)
		return clearing{outcome: pushes.GaveUp}
	}
	found := s.boards.clearHere(g)
	if found.outcome == pushes.GaveUp {
		s.markIncomplete(HardBlocks)
	}
	return found
}

// tryBlocks is for a player who stands in a block room that is not cleared.
func (p *node) tryBlocks() {
	room := p.room()
	isUnderWay := p.path != nil && p.path.step.Command.Verb == world.Step
	if !isUnderWay {
		found := p.search.clearHere(p.game.Game)
		if found.outcome == pushes.Found {
			p.consider(Step{Room: room, Way: found.way})
		}
		if !p.isAmongBlocks(room) || found.outcome == pushes.GaveUp || found.outcome == pushes.Found && p.search.purpose == toFindDeadEnds {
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
