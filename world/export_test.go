package world

import (
	"image"
	"reflect"

	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/physics"
)

func (g *Game) Brightness(room house.RoomID, tile image.Point) physics.Intensity {
	return g.brightness(room, tile)
}

func (g *Game) WayTo(room house.RoomID) []house.Exit { return g.wayTo(room) }

func (g *Game) Loaded() *load.House { return &load.House{Plan: g.Plan, Story: g.Story} }

func (g *Game) ForgetHistory() { g.history = history{} }

func (g *Game) WholeState() reflect.Value { return reflect.ValueOf(&g.state).Elem() }
