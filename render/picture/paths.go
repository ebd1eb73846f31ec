package picture

import (
	"image"

	"latchkey/assets"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// joinsOpenAir reports whether a door has the open air on both sides.
func (p *Painter) joinsOpenAir(door house.DoorID) bool {
	ends := &p.plan.House.Doors[door].Ends
	return p.plan.Rooms[ends[0].Room].Kind.Outdoors && p.plan.Rooms[ends[1].Room].Kind.Outdoors
}

// isPath reports whether a corridor is drawn as a path over the surroundings, with no walls.
func (p *Painter) isPath(door house.DoorID) bool {
	return p.plan.Doors[door].Link == plan.Corridor && p.joinsOpenAir(door)
}

// isOpenGround reports whether a door is no more than a wide gap, for as long as nobody shuts it.
func (p *Painter) isOpenGround(s *Scene, door house.DoorID) bool {
	declared := &p.plan.House.Doors[door]
	_, isMoving := s.Doors[door]
	isPlain := declared.State == house.Open && !declared.OneWay && !isMoving && s.Game.DoorState(door) == house.Open
	return isPlain && p.plan.Doors[door].Way != nil && p.joinsOpenAir(door)
}

// gapPixels returns the floor that shows through a wall. Open ground is wider than a door.
func (p *Painter) gapPixels(s *Scene, door house.DoorID, o plan.Opening) image.Rectangle {
	gap := Pixels(gapOf(o))
	if !p.isOpenGround(s, door) {
		return gap
	}
	sideways := image.Pt(assets.Tile*3/4, 0)
	if view(o) == "side" {
		sideways = image.Pt(0, assets.Tile*3/4)
	}
	return image.Rectangle{gap.Min.Sub(sideways), gap.Max.Add(sideways)}
}

// paintPaths lays a room's paths in its own ground, with a verge that frays into the night.
func (p *Painter) paintPaths(c canvas, s *Scene, room house.RoomID) {
	const verge = 6
	floor, origin := p.plan.Furnishing(room).Floor, Pixels(p.plan.Rooms[room].Area).Min
	light := p.passageLight(s, room)
	for _, run := range p.runsOf(s, room, p.isPath) {
		trodden := Pixels(run)
		for at := range plan.TilesOf(trodden.Inset(-verge).Intersect(c.Rect)) {
			nearest := Inside(plan.TileRect(at), trodden).Min
			if plan.Distance(at, nearest) <= verge/2+scatter(at.Div(2), 0)%(verge/2+1) {
				from := at.Sub(origin).Mod(floor.Rect)
				light.apply(c.Pix[c.PixOffset(at.X, at.Y):], floor.Pix[floor.PixOffset(from.X, from.Y):])
			}
		}
	}
}
