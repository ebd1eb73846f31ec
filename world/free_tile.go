package world

import (
	"image"
	"math"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// What counts against a tile, in steps that it is worth going further to avoid it.
const (
	tileTaken      = 1000
	figuresOverlap = 200 // a figure is taller than its tile
	tileObscured   = 100
	figuresTouch   = 20
)

// freeTile returns a tile with nothing on it: by the player, or in another room, near its middle.
// One for a figure, who is a person or the player, is also a pace from any other.
func (g *Game) freeTile(room house.RoomID, forFigure bool) image.Point {
	isAmongBlocks := g.House.Rooms[room].Tiles != nil
	if g.simulated || room == g.player.Room && (!forFigure || isAmongBlocks) {
		return g.walker().dropTile()
	}
	furnishing := g.Plan.Furnishing(room)
	if !forFigure && g.isCluttered(room) {
		return furnishing.Start
	}
	crowding := g.crowdingIn(room, forFigure)
	best, least, wanted := g.player.Tile, math.MaxInt, furnishing.Start
	if room == g.player.Room {
		wanted = g.player.Tile
	}
	for tile := range plan.TilesOf(g.Plan.Rooms[room].Area) {
		cost := crowding[tile] + plan.Distance(tile, wanted)
		if furnishing.Obscured(tile) {
			cost += tileObscured
		}
		if cost < least && g.canStand(room, tile) {
			best, least = tile, cost
		}
	}
	return best
}

// crowdingIn returns what counts against each tile of a room for its things, people and doors.
func (g *Game) crowdingIn(room house.RoomID, forFigure bool) map[image.Point]int {
	crowding := map[image.Point]int{}
	occupy := func(at image.Point, isFigure bool) {
		crowding[at] += tileTaken
		if isFigure {
			crowding[at.Add(plan.North.Step())] += figuresOverlap
		}
		if forFigure {
			crowding[at.Add(plan.South.Step())] += figuresOverlap
		}
		if isFigure && forFigure {
			for tile := range plan.TilesOf(plan.TileRect(at).Inset(-1)) {
				crowding[tile] += figuresTouch
			}
		}
	}
	for item := range g.all(Floor(room)) {
		occupy(g.Spot(item).Foot.Min, g.IsPerson(Item(item)))
	}
	if room == g.player.Room {
		occupy(g.player.Tile, true)
	}
	for _, exit := range g.House.Rooms[room].Exits {
		if arrival, _ := g.Plan.Threshold(exit); forFigure {
			occupy(arrival, true) // the player may come in there
		}
	}
	return crowding
}

// isCluttered reports whether so much lies on a floor that more is simply heaped up.
// Finding each thing a tile of its own would make "drop all" quadratic.
func (g *Game) isCluttered(room house.RoomID) bool {
	const most = 200
	count := 0
	for range g.all(Floor(room)) {
		count++
		if count > most {
			return true
		}
	}
	return false
}
