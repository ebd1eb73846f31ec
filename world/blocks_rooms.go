package world

import (
	"image"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/story"
)

// BlockRooms is the rules of rooms that have tiles of their own.
//
// Each has a board. Until that is cleared, every step in the room is a turn by
// the board's rules, and leaving puts the pieces back. Once it is cleared the
// pieces are gone, and the room is like any other.
type BlockRooms struct {
	*Game
	noHooks
}

// Push is the verb for a step that is meant to move a block.
const Push house.Verb = "push"

// BoardChanged is a change to a block room's board.
type BoardChanged struct {
	Room      house.RoomID
	Turn      *blocks.Turn
	TakesTime bool // it is a step or a wait, and not the pieces being set out or cleared away
}

func (BoardChanged) event() {}

func blockVerbs() []*Verb {
	return []*Verb{{
		Name: Push, Object: AHeading, Usage: "push DIR", Help: "push the block beside you",
		rule:   func(g *Game, c Command) Reason { return g.blockRooms.push(c) },
		wanted: func(g *Game) bool { return g.House.HasTiles() },
	}}
}

// Board returns a room's board, to be read and not changed, or nil if it has no tiles.
func (b *BlockRooms) Board(room house.RoomID) *blocks.Board { return b.boardsPart[room] }

// Unsolved reports whether a room has a board that is not cleared.
func (b *BlockRooms) Unsolved(room house.RoomID) bool {
	board := b.Board(room)
	return board != nil && board.Fate != blocks.Cleared
}

// onGrid converts a tile of a room to its board, and reports whether it is within it.
func (b *BlockRooms) onGrid(room house.RoomID, tile image.Point) (image.Point, bool) {
	tile = tile.Sub(b.Plan.Furnishing(room).Origin)
	return tile, tile.In(b.Board(room).Bounds())
}

// OnBoard reports whether the player stands among the pieces of an unsolved room.
func (b *BlockRooms) OnBoard() bool {
	if !b.Unsolved(b.player.Room) {
		return false
	}
	_, within := b.onGrid(b.player.Room, b.player.Tile)
	return within
}

// PieceAt returns what is on a tile of the player's room, if that is an unsolved block room.
func (b *BlockRooms) PieceAt(tile image.Point) blocks.Cell {
	if !b.Unsolved(b.player.Room) {
		return blocks.Cell{}
	}
	cell, _ := b.onGrid(b.player.Room, tile)
	return b.Board(b.player.Room).At(cell)
}

func (b *BlockRooms) walkerHere() walker {
	if !b.Unsolved(b.player.Room) {
		return nil
	}
	return boardWalker{plainWalker{b.Game}}
}

func (b *BlockRooms) groundAt(room house.RoomID, tile image.Point) (safe, decided bool) {
	if b.Board(room) == nil {
		return false, false
	}
	cell, within := b.onGrid(room, tile)
	return within && b.Board(room).At(cell).Safe(), within
}

func (b *BlockRooms) stopsTravel(room house.RoomID) bool { return b.Unsolved(room) }

func (b *BlockRooms) beforeDoor(exit house.Exit) {
	if b.Unsolved(b.player.Room) {
		b.setOut(b.gateOf(exit))
	}
}

func (b *BlockRooms) beforeTransport(Actor) {
	if b.Unsolved(b.player.Room) {
		b.setOut(b.Board(b.player.Room).Entry)
	}
}

func (b *BlockRooms) observe(e Event) {
	if _, waited := e.(Waited); waited && b.OnBoard() {
		b.endTurn(b.Board(b.player.Room).Wait())
	}
}

func (b *BlockRooms) gateOf(exit house.Exit) image.Point {
	return b.House.Rooms[b.player.Room].Tiles.Gates[exit].Edge
}

// setOut puts the pieces of the player's room back, with the player at a cell.
func (b *BlockRooms) setOut(cell image.Point) {
	b.recordChange(BoardChanged{Room: b.player.Room, Turn: b.Board(b.player.Room).Enter(cell)})
}

// recordChange takes a change that a board has just made into the history and the events.
func (b *BlockRooms) recordChange(e BoardChanged) {
	board, turn, applied := b.Board(e.Room), e.Turn, true
	b.history.add(func() {
		applied = !applied
		if applied {
			board.Apply(turn)
		} else {
			board.Revert(turn)
		}
	})
	b.history.isMove = true
	if turn.Step != (image.Point{}) {
		b.history.moves++ // so that a click scores as the arrows would
	}
	if len(turn.Pushed) > 0 || turn.Before.Speed+turn.Before.Power+turn.After.Power > 0 {
		b.history.lossy = true
	}
	b.emit(e)
}

// endTurn brings the game into line with the board of the player's room.
func (b *BlockRooms) endTurn(turn *blocks.Turn) {
	room := b.player.Room
	tiles := b.House.Rooms[room].Tiles
	change(b.Game, &b.player.Tile, turn.After.Player.Add(b.Plan.Furnishing(room).Origin))
	if picked := turn.After.Pickups - turn.Before.Pickups; picked > 0 {
		b.award(picked)
	}
	b.recordChange(BoardChanged{room, turn, true})
	switch fate := turn.After.Fate; {
	case fate == blocks.Live:
	case fate != blocks.Cleared:
		change(b.Game, &b.ending, Ending{Outcome: Lost, Fate: fate})
	case b.Story.WinsByClearing(tiles):
		change(b.Game, &b.ending, Ending{Outcome: Won, Text: b.House.Ending, Fate: fate})
	default:
		b.recordChange(BoardChanged{Room: room, Turn: b.Board(room).Tidy()})
		for _, exit := range tiles.Opens {
			story.OpenDoor(exit).Apply(b.storyState())
		}
	}
}

func (b *BlockRooms) push(c Command) Reason {
	if !b.OnBoard() || b.PieceAt(b.player.Tile.Add(c.Object.Heading.Step())).Block == blocks.None {
		return NothingToPush
	}
	return b.step(c)
}

// Ticking reports whether Idle would let a turn go by: a laser is after a
// player who has begun to move, and who is not in the middle of undoing.
func (b *BlockRooms) Ticking() bool {
	if b.IsOver() || !b.OnBoard() || len(b.history.done) == 0 || len(b.history.undone) > 0 {
		return false
	}
	board := b.Board(b.player.Room)
	return board.Speed > 0 && board.Progress > board.Level.Laser*blocks.Column
}

// Idle lets a turn go by while the player does nothing. It is no move of its
// own, and is undone with the command before it.
func (b *BlockRooms) Idle() []Event {
	if !b.Ticking() {
		return nil
	}
	b.currentCommand = currentCommand{}
	b.endTurn(b.Board(b.player.Room).Wait())
	if b.IsOver() {
		b.emit(Ended{b.ending})
	}
	b.history.joinLast()
	return b.events
}
