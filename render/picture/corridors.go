package picture

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// corridorRuns returns the straight stretches of the walled corridors that a room owns.
func (p *Painter) corridorRuns(s *Scene, room house.RoomID) []image.Rectangle {
	return p.runsOf(s, room, func(door house.DoorID) bool { return !p.isPath(door) })
}

// footprint returns a room's floor, and the straight stretches of all its corridors and paths.
func (p *Painter) footprint(s *Scene, room house.RoomID) []image.Rectangle {
	return append([]image.Rectangle{p.plan.Rooms[room].Area}, p.runsOf(s, room, func(house.DoorID) bool { return true })...)
}

func (p *Painter) runsOf(s *Scene, room house.RoomID, wanted func(house.DoorID) bool) (runs []image.Rectangle) {
	for _, exit := range s.exitsOf(room) {
		if exit.Side != 0 || !wanted(exit.Door) {
			continue
		}
		var run image.Rectangle
		for _, tile := range p.plan.Doors[exit.Door].Corridor() {
			if tile.In(plan.Walled(p.plan.Rooms[room].Area)) {
				continue
			}
			if longer := run.Union(plan.TileRect(tile)); longer.Dx() == 1 || longer.Dy() == 1 {
				run = longer
			} else {
				runs, run = append(runs, run), plan.TileRect(tile)
			}
		}
		if !run.Empty() {
			runs = append(runs, run)
		}
	}
	return runs
}

// appendCorridor repeats a room's small hung and flat pieces along a corridor that leaves it.
func (p *Painter) appendCorridor(things []thing, s *Scene, room house.RoomID, tiles []image.Point) []thing {
	var hung, flat []plan.Placed
	for _, piece := range p.plan.Furnishing(room).Furniture {
		if small := piece.Size == image.Pt(1, 1); small && piece.Hung && !piece.IsWindow {
			hung = append(hung, piece)
		} else if small && piece.Flat {
			flat = append(flat, piece)
		}
	}
	const spacing = 3
	light := lighting{level: p.passageLight(s, room)}
	for i := spacing; i < len(tiles)-1; i += spacing {
		pieces := flat
		if tiles[i-1].Y == tiles[i+1].Y { // only a stretch that runs east and west shows a wall
			pieces = hung
		}
		if len(pieces) > 0 {
			piece := pieces[i/spacing%len(pieces)]
			piece.Foot = plan.TileRect(tiles[i])
			t := pieceThing(piece, light)
			t.bright = true
			things = append(things, t)
		}
	}
	return things
}
