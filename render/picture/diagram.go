package picture

import (
	"image"
	"image/color"

	"latchkey/assets"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Diagram paints a floor as plain blocks, for a minimap or a plan too large to
// draw. The tiles given are fitted to dst, which keeps its background.
func (p *Painter) Diagram(dst *image.RGBA, s *Scene, tiles image.Rectangle) {
	c := canvas{dst}
	block := func(r image.Rectangle, colour color.RGBA) {
		place := func(p image.Point) image.Point {
			p = p.Sub(tiles.Min)
			return image.Pt(p.X*dst.Rect.Dx()/tiles.Dx(), p.Y*dst.Rect.Dy()/tiles.Dy()).Add(dst.Rect.Min)
		}
		c.fill(image.Rectangle{place(r.Min), place(r.Max)}.Union(plan.TileRect(place(r.Min))), colour)
	}
	rooms := p.visibleRooms(s, Pixels(tiles))
	for _, room := range rooms {
		colour := assets.Dusk
		switch {
		case room == s.Lit && !s.Whole:
			colour = assets.Gold
		case p.plan.Rooms[room].Kind.Outdoors:
			colour = assets.Moss
		case s.Whole:
			colour = assets.Wood
		}
		block(p.plan.Rooms[room].Area, colour.Solid())
		for _, run := range p.corridorRuns(s, room) {
			block(run, assets.Dusk.Solid())
		}
		for _, run := range p.runsOf(s, room, p.isPath) {
			block(run, assets.Moss.Solid())
		}
	}
	for _, room := range rooms {
		for _, exit := range s.exitsOf(room) {
			colour := [...]assets.Colour{house.Open: assets.Mist, house.Closed: assets.Honey, house.Locked: assets.Coral}[s.Game.DoorState(exit.Door)]
			block(gapOf(p.plan.Opening(exit)), colour.Solid())
			if door := &p.plan.Doors[exit.Door]; door.Link == plan.Corridor {
				block(gapOf(door.Ends[1]), colour.Solid())
			}
		}
	}
}
