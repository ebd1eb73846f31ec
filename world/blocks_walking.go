package world

import (
	"image"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// boardWalker crosses a block room that is not cleared, a turn at a time.
type boardWalker struct{ plainWalker }

// route treads on a speed pad or an exit only if it is going there, or has no way round.
func (w boardWalker) route(stop func(image.Point) bool) (path []image.Point, found bool) {
	b := w.BlockRooms()
	hasEffect := func(p image.Point) bool {
		ground := b.PieceAt(p).Ground
		return (ground == blocks.Exit || ground == blocks.SpeedPad && b.Board(w.player.Room).Speed > 0) && !stop(p)
	}
	if path, found := w.routeAvoiding(hasEffect, stop); found {
		return path, true
	}
	return w.plainWalker.route(stop)
}

// walk goes by headings, since the tiles of an endless run may move on the way.
func (w boardWalker) walk(path []image.Point) {
	at := w.player.Tile
	for i, next := range path {
		if !w.BlockRooms().Unsolved(w.player.Room) {
			w.walker().walk(path[i:])
			return
		}
		if w.IsOver() || !w.takeStep(plan.HeadingOf(next.Sub(at))) {
			return
		}
		at = next
	}
}

// goTo steps onto the next tile whatever is on it.
func (w boardWalker) goTo(tile image.Point) Reason {
	switch {
	case plan.Distance(tile, w.player.Tile) != 1:
		return w.plainWalker.goTo(tile)
	case w.takeStep(plan.HeadingOf(tile.Sub(w.player.Tile))):
		return succeeded
	case w.BlockRooms().PieceAt(tile).Block != blocks.None:
		return WillNotMove
	}
	return Blocked
}

func (w boardWalker) reach(t Target) Reason {
	w.approach(t)
	switch {
	case w.standsAt(t) || w.IsOver():
		return succeeded
	case w.BlockRooms().Unsolved(w.player.Room):
		return NoClearWay
	}
	return w.walker().reach(t) // the walk has cleared the room
}

// enter sets the pieces up, and walks the player from the door to its gate.
func (w boardWalker) enter(from house.Exit) {
	b := w.BlockRooms()
	b.setOut(b.gateOf(from))
	w.walkTo(b.gateOf(from).Add(w.Plan.Furnishing(w.player.Room).Origin))
}

// takeStep reports whether it could.
func (w boardWalker) takeStep(heading plan.Heading) bool {
	b, room, next := w.BlockRooms(), w.player.Room, w.player.Tile.Add(heading.Step())
	cell, ontoGrid := b.onGrid(room, next)
	w.face(heading)
	if ontoGrid && b.OnBoard() {
		turn := b.Board(room).Step(heading.Step())
		if turn != nil {
			b.endTurn(turn)
		}
		return turn != nil
	}
	if !w.canStand(room, next) {
		return false
	}
	change(w.Game, &w.player, Actor{room, next, heading})
	w.emit(Walked{room, []image.Point{next}})
	if ontoGrid && b.Board(room).Player != cell {
		b.setOut(cell)
	}
	return true
}

// WayOntoBoard returns the steps from a passage of an unsolved room back among its pieces.
func (b *BlockRooms) WayOntoBoard() (steps []plan.Heading) {
	path, _ := b.walker().route(func(p image.Point) bool {
		_, within := b.onGrid(b.player.Room, p)
		return within
	})
	at := b.player.Tile
	for _, next := range path {
		steps = append(steps, plan.HeadingOf(next.Sub(at)))
		at = next
	}
	return steps
}
