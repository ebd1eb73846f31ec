package picture

import (
	"image"
	"maps"
	"slices"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// secretWays returns the tiles of a block room that lead only to a secret door.
// They pass for wall until the player strays into them. No block can.
func (p *Painter) secretWays(s *Scene, room house.RoomID) map[image.Point]bool {
	player, shown := s.Game.Player(), s.exitsOf(room)
	secret := map[image.Point]bool{}
	for _, exit := range p.plan.House.Rooms[room].Exits {
		if slices.Contains(shown, exit) {
			continue
		}
		way := p.wayTo(exit, s.board(room))
		isFound := player.Room == room && way[player.Tile]
		isShared := slices.ContainsFunc(shown, func(other house.Exit) bool { return way[p.plan.Opening(other).Inside()] })
		if !isFound && !isShared {
			maps.Copy(secret, way)
		}
	}
	return secret
}

// wayTo returns the passage from a door to its room's grid, and the tunnel through the grid's wall.
func (p *Painter) wayTo(exit house.Exit, b *blocks.Board) map[image.Point]bool {
	room := p.plan.House.End(exit).Room
	f, area := p.plan.Furnishing(room), p.plan.Rooms[room].Area
	way := map[image.Point]bool{}
	for queue := []image.Point{p.plan.Opening(exit).Inside()}; len(queue) > 0; queue = queue[1:] {
		tile := queue[0]
		if walkable, _ := f.Walkable(tile); !walkable || way[tile] || !tile.In(area) || tile.Sub(f.Origin).In(b.Bounds()) {
			continue
		}
		way[tile] = true
		for heading := range plan.Heading(4) {
			queue = append(queue, tile.Add(heading.Step()))
		}
	}
	gate := p.plan.House.Rooms[room].Tiles.Gates[exit]
	isWall := func(cell image.Point) bool { return b.At(cell).Ground.Solid() }
	aside := image.Pt(gate.Outward.Y, gate.Outward.X)
	for cell := gate.Edge; b.At(cell).Ground == blocks.Marked && isWall(cell.Add(aside)) && isWall(cell.Sub(aside)); cell = cell.Sub(gate.Outward) {
		way[cell.Add(f.Origin)] = true
	}
	return way
}
