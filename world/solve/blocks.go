package solve

import (
	"encoding/binary"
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
	known  map[boardKey]clearing
}

type clearing struct {
	way     pushes.Way
	outcome pushes.Outcome
}

func newBoards(e *effort) *boards { return &boards{effort: e, known: map[boardKey]clearing{}} }

// boardKey is a block room in some state.
type boardKey struct {
	room  house.RoomID
	state string
}

// encodeBoard returns all that bears on clearing a board, with the player at a tile.
func encodeBoard(b *blocks.Board, player image.Point) (bytes []byte) {
	for _, number := range [...]int{player.X, player.Y, b.Entry.X, b.Entry.Y, b.Power, b.Progress, b.Speed, b.Chunks} {
		bytes = binary.AppendVarint(bytes, int64(number))
	}
	for _, cell := range b.Cells {
		bytes = append(bytes, byte(cell.Ground)<<4|byte(cell.Block))
	}
	return bytes
}

func (b *boards) clear(room house.RoomID, board *blocks.Board) clearing {
	key := boardKey{room, string(encodeBoard(board, board.Player))}
	if _, known := b.known[key]; !known {
		way, outcome := pushes.Solve(board, func(work int) bool {
			b.effort.spend(work)
			return !b.effort.isSpent()
		})
		b.known[key] = clearing{way, outcome}
	}
	return b.known[key]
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
func (n *node) tryBlocks() {
	room := n.room()
	isUnderWay := n.path != nil && n.path.step.Command.Verb == world.Step
	if !isUnderWay {
		found := n.search.clearHere(n.game.Game)
		if found.outcome == pushes.Found {
			n.consider(Step{Room: room, Way: found.way})
		}
		if !n.isAmongBlocks(room) || found.outcome == pushes.GaveUp || found.outcome == pushes.Found && n.search.purpose == toFindDeadEnds {
			return
		}
	}
	for _, heading := range plan.Headings() {
		n.consider(Step{Room: room, Command: stepToward(heading)})
	}
	if board := n.game.BlockRooms().Board(room); board.Speed+board.Power > 0 {
		n.consider(Step{Room: room, Command: world.Command{Verb: world.Wait}})
	}
}
