package world

import (
	"latchkey/world/decor"
	"latchkey/world/plan"
)

// Furniture returns the pieces that the player can see in the room. They can be examined, and no more.
func (g *Game) Furniture() (pieces []Target) {
	if g.IsPitchDark() {
		return nil
	}
	for i := range g.Plan.Furnishing(g.player.Room).Furniture {
		pieces = append(pieces, Piece(g.player.Room, i))
	}
	return pieces
}

// PieceOf returns the furniture that a target stands for.
func (g *Game) PieceOf(t Target) plan.Placed { return g.Plan.Furnishing(t.Room).Furniture[t.Piece] }

func (g *Game) examineFurniture(t Target) Reason {
	piece := g.PieceOf(t)
	g.emit(Examined{t, decor.Standard().AccountOf(piece.Piece).TextIn(g.House.Rooms[t.Room].Name)})
	return succeeded
}
