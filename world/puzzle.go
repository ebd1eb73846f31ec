package world

import (
	"image"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// A room with tiles of its own has a board. Until that is cleared, every step in
// the room is a turn by the board's rules, and leaving puts the pieces back.
// Once it is cleared the pieces are gone, and the room is like any other.

func puzzleVerbs() []*Verb {
	return []*Verb{
		{Name: Push, Object: AHeading, Usage: "push DIR", Help: "push the block beside you", rule: (*Game).push, wanted: (*house.House).HasTiles},
		{Name: Wait, Synonyms: words{"z"}, Help: "let a turn go by", rule: (*Game).wait, wanted: hasTurns},
	}
}

// Board returns a room's board, to be read and not changed, or nil if it has no tiles.
func (g *Game) Board(room house.RoomID) *blocks.Board { return g.boards[room] }

// Unsolved reports whether a room has a board that is not cleared.
func (g *Game) Unsolved(room house.RoomID) bool {
	board := g.boards[room]
	return board != nil && board.Fate != blocks.Cleared
}

// onGrid converts a tile of a room to its board, and reports whether it is within it.
func (g *Game) onGrid(room house.RoomID, tile image.Point) (image.Point, bool) {
	tile = tile.Sub(g.Plan.Furnishing(room).Origin)
	return tile, tile.In(g.boards[room].Bounds())
}

// OnBoard reports whether the player stands among the pieces of an unsolved room.
func (g *Game) OnBoard() bool {
	if !g.Unsolved(g.player.Room) {
		return false
	}
	_, within := g.onGrid(g.player.Room, g.player.Tile)
	return within
}

// play takes a turn that a board has just made into the history and the events.
func (g *Game) play(room house.RoomID, turn *blocks.Turn) {
	board, applied := g.boards[room], true
	if !g.history.off {
		g.history.current = append(g.history.current, func() {
			if applied = !applied; applied {
				board.Apply(turn)
			} else {
				board.Revert(turn)
			}
		})
	}
	g.history.mattered = true
	g.emit(Played{room, turn})
}

// stride takes one step in an unsolved room, and reports whether it could.
func (g *Game) stride(heading plan.Heading) bool {
	room, next := g.player.Room, g.player.Tile.Add(heading.Step())
	cell, ontoGrid := g.onGrid(room, next)
	if g.face(heading); ontoGrid && g.OnBoard() {
		turn := g.boards[room].Step(heading.Step())
		if turn != nil {
			g.endTurn(turn)
		}
		return turn != nil
	}
	if !g.canStand(room, next) {
		return false
	}
	change(g, &g.player, Actor{room, next, heading})
	if g.emit(Walked{room, []image.Point{next}}); ontoGrid && g.boards[room].Player != cell {
		g.play(room, g.boards[room].Enter(cell))
	}
	return true
}

// endTurn brings the game into line with the board of the player's room.
func (g *Game) endTurn(turn *blocks.Turn) {
	room := g.player.Room
	tiles := g.House.Rooms[room].Tiles
	g.play(room, turn)
	change(g, &g.player.Tile, turn.After.Player.Add(g.Plan.Furnishing(room).Origin))
	if picked := turn.After.Pickups - turn.Before.Pickups; picked > 0 {
		g.award(picked)
	}
	if len(turn.Pushed) > 0 {
		g.sound(room, g.player.Tile, physics.Scrape)
	}
	g.passTime(turnTicks)
	switch fate := turn.After.Fate; {
	case fate == blocks.Live:
	case fate != blocks.Cleared:
		change(g, &g.ending, Ending{Outcome: Lost, Fate: fate})
	case tiles.Wins && !g.neverWon:
		change(g, &g.ending, Ending{Outcome: Won, Text: g.House.Ending, Fate: fate})
	default:
		g.play(room, g.boards[room].Tidy())
		for _, exit := range tiles.Opens {
			g.loosen(house.Effect{Exit: exit}, house.Open)
		}
	}
}

// enterPuzzle sets the pieces up, and walks the player from the door to its gate.
func (g *Game) enterPuzzle(from house.Exit) {
	room := g.player.Room
	gate := g.House.Rooms[room].Tiles.Gates[from].Edge
	g.play(room, g.boards[room].Enter(gate))
	g.walk(g.pathTo(gate.Add(g.Plan.Furnishing(room).Origin)))
}

// WayOntoBoard returns the steps from a passage of an unsolved room back among its pieces.
func (g *Game) WayOntoBoard() (steps []plan.Heading) {
	at := g.player.Tile
	path, _ := g.explore(func(p image.Point) bool {
		_, within := g.onGrid(g.player.Room, p)
		return within
	})
	for _, next := range path {
		steps, at = append(steps, plan.HeadingOf(next.Sub(at))), next
	}
	return steps
}

// struggleTo walks to a door or an item among blocks or creatures, where that can fail.
func (g *Game) struggleTo(t Target) Reason {
	if !g.Unsolved(g.player.Room) && !g.haunted() || t.Kind&(ADoor|AnItem) == 0 {
		return fine
	}
	// A creature may step into the way, which then has to be found again.
	const detours = 3
	for range 1 + detours {
		g.shoo(t)
		g.approach(t)
		switch {
		case g.standsAt(t) || g.ending.Outcome != Playing || !g.Unsolved(g.player.Room) && !g.haunted():
			return fine
		case g.halted:
			return Halted
		case g.Unsolved(g.player.Room):
			return NoClearWay
		}
	}
	return Barred
}

func (g *Game) standsAt(t Target) bool {
	if t.Kind == ADoor {
		tile, _ := g.Plan.Threshold(t.Exit)
		return g.player.Tile == tile
	}
	outer, _ := g.Outermost(t.Item)
	return g.Holds(outer) || plan.Distance(g.player.Tile, nearestIn(g.Spot(outer).Foot, g.player.Tile)) <= 1
}

func (g *Game) push(c Command) Reason {
	if !g.OnBoard() || g.PieceAt(g.player.Tile.Add(c.Object.Heading.Step())).Block == blocks.None {
		return NothingToPush
	}
	return g.step(c)
}

func (g *Game) wait(Command) Reason {
	if g.emit(Waited{}); g.OnBoard() {
		g.endTurn(g.boards[g.player.Room].Wait())
	}
	return fine
}

// Ticking reports whether Idle would let a turn go by: a laser is after a
// player who has begun to move, and who is not in the middle of undoing.
func (g *Game) Ticking() bool {
	if g.ending.Outcome != Playing || !g.OnBoard() || len(g.history.done) == 0 || len(g.history.undone) > 0 {
		return false
	}
	board := g.boards[g.player.Room]
	return board.Speed > 0 && board.Progress > board.Level.Laser*blocks.Column
}

// Idle lets a turn go by while the player does nothing. It is no move of its
// own, and is undone with the command before it.
func (g *Game) Idle() []Event {
	if g.events = nil; !g.Ticking() {
		return nil
	}
	if g.endTurn(g.boards[g.player.Room].Wait()); g.ending.Outcome != Playing {
		g.emit(Ended{g.ending})
	}
	h := &g.history
	last := &h.done[len(h.done)-1]
	last.swaps, last.lossy = append(last.swaps, h.current...), true
	h.current, h.mattered = h.current[:0], false
	return g.events
}

// stepsAmongBlocks counts a command's steps on a board. Each is a move, so that a click scores as the arrows would.
func stepsAmongBlocks(events []Event) (steps int) {
	for _, event := range events {
		if played, ok := event.(Played); ok && played.Turn.Step != (image.Point{}) {
			steps++
		}
	}
	return steps
}

// PieceAt returns what is on a tile of the player's room, if that is an unsolved block room.
func (g *Game) PieceAt(tile image.Point) blocks.Cell {
	if !g.Unsolved(g.player.Room) {
		return blocks.Cell{}
	}
	cell, _ := g.onGrid(g.player.Room, tile)
	return g.boards[g.player.Room].At(cell)
}
