package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/physics"
)

func (g *Game) Brightness(room house.RoomID, tile image.Point) physics.Intensity {
	return g.brightness(room, tile)
}

func (g *Game) WayTo(room house.RoomID) []house.Exit { return g.wayTo(room) }

func (g *Game) ForgetHistory() { g.history = history{} }
