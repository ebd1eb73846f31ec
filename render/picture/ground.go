package picture

import (
	"image"
	"slices"

	"latchkey/assets"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// wallTop is the depth in pixels of the top of a wall that runs east and west.
const wallTop = 2*assets.Tile - wallFace

// paintWallTops paints the shell of each room and corridor, layer by layer, so
// that neighbours' walls merge into one.
func (p *Painter) paintWallTops(c canvas, s *Scene, rooms []house.RoomID) {
	type shell struct {
		top, outside image.Rectangle
		room         house.RoomID
	}
	var shells []shell
	for _, room := range slices.DeleteFunc(slices.Clone(rooms), p.standsAlone) {
		for _, floor := range append(p.corridorRuns(s, room), p.plan.Rooms[room].Area) {
			top := Pixels(plan.Walled(floor))
			outside := top
			top.Max.Y -= wallFace
			outside.Min.Y = top.Max.Y
			shells = append(shells, shell{top, outside, room})
		}
	}
	// From north to south, or one shell's fading edge would cut into the next.
	slices.SortStableFunc(shells, func(a, b shell) int { return a.outside.Min.Y - b.outside.Min.Y })
	for _, sh := range shells {
		p.paintOutside(c, s, sh.room, sh.outside)
	}
	for _, sh := range shells {
		c.fill(sh.top, assets.Slate.Solid())
	}
	// A garden's hedge gives way to the wall of the house beside it.
	for _, textured := range [...]bool{true, false} {
		for _, sh := range shells {
			if top := p.plan.Rooms[sh.room].Kind.Cap; textured && top != nil {
				c.tile(sh.top, top, image.Point{})
				c.shade(sh.top, capLight(s, sh.room))
			} else if !textured && top == nil {
				c.fill(sh.top.Inset(1), assets.Night.Solid())
			}
		}
	}
}

// paintOutside paints what lies south of a shell: the house's brickwork, or more
// hedge, rock or water that fades into the night.
func (p *Painter) paintOutside(c canvas, s *Scene, room house.RoomID, face image.Rectangle) {
	top := p.plan.Rooms[room].Kind.Cap
	if top == nil {
		c.tile(face, p.sprites.Named(p.themed("wall_outside")), image.Pt(0, face.Min.Y))
		c.shade(face, remembered.times(levelOf((1+s.brightness(room))/2)))
		return
	}
	c.fray(face, top, capLight(s, room))
}

// gapOf returns the tiles of wall that an opening passes through.
func gapOf(o plan.Opening) image.Rectangle {
	return plan.TileRect(o.Tile).Union(plan.TileRect(o.Tile.Add(o.Wall.Step().Mul(o.Wall.Thickness() - 1))))
}

// paintPassages paints a room's corridors, and the floor under its doors.
func (p *Painter) paintPassages(c canvas, s *Scene, room house.RoomID) {
	f, origin := p.plan.Furnishing(room), Pixels(p.plan.Rooms[room].Area).Min
	runs := p.corridorRuns(s, room)
	var floors []image.Rectangle
	for _, run := range runs {
		floors = append(floors, Pixels(run))
	}
	for _, exit := range s.exitsOf(room) {
		if opening := p.plan.Opening(exit); opening.Climb == 0 {
			floors = append(floors, p.gapPixels(s, exit.Door, opening))
		}
		if door := &p.plan.Doors[exit.Door]; door.Link == plan.Corridor && exit.Side == 0 {
			floors = append(floors, p.gapPixels(s, exit.Door, door.Ends[1]))
		}
	}
	light := p.passageLight(s, room)
	for _, run := range runs {
		for _, edge := range edgesOf(WithFace(run).Inset(-1)) {
			c.shade(edge, outline)
		}
	}
	for i, floor := range floors {
		face := image.Rect(floor.Min.X, floor.Min.Y-wallFace, floor.Max.X, floor.Min.Y)
		foot := face.Max
		if i >= len(runs) {
			if floor.Dy() > assets.Tile {
				continue
			}
			face.Min.Y += wallFace / 2
		}
		c.tile(face, f.Wall, image.Pt(origin.X, foot.Y-wallFace))
		c.shade(face, light.times(passageway))
		c.fill(image.Rect(face.Min.X, face.Min.Y-1, face.Max.X, face.Min.Y), assets.Ink.Solid())
	}
	for _, floor := range floors {
		c.tile(floor, f.Floor, origin)
		c.shade(floor, light)
	}
}

// paintRoom paints the floor, the north wall, and what lies flat on either.
func (p *Painter) paintRoom(c canvas, s *Scene, room house.RoomID) {
	f, area := p.plan.Furnishing(room), p.plan.Rooms[room].Area
	floor, whole := Pixels(area), WithFace(area)
	if !whole.Inset(-1).Overlaps(c.Rect) {
		return
	}
	for _, edge := range edgesOf(whole.Inset(-1)) {
		c.shade(edge, outline)
	}
	c.tile(whole, f.Wall, whole.Min)
	c.tile(floor, f.Floor, floor.Min)
	for _, piece := range f.Furniture {
		if piece.Flat || piece.Hung {
			c.stamp(spriteAt(piece, s.beatIn(room)), piece.Box().Min, false, plain.evenly)
		}
	}
	c.shade(image.Rect(floor.Min.X, floor.Min.Y, floor.Max.X, floor.Min.Y+3), shadow)
	c.shade(image.Rect(whole.Min.X, whole.Min.Y, whole.Min.X+2, whole.Max.Y), shadow)
	light := p.lighting(s, room)
	c.illuminate(whole, light)
	for _, piece := range f.Furniture {
		if piece.Hung && piece.Glow != "" {
			piece.Sprite = spriteAt(piece, s.beatIn(room))
			pieceThing(piece, light).paint(c, s.Hover)
		}
	}
	p.paintThresholds(c, s, room)
}

// paintThresholds runs the floor on through the north wall's face, where doors are.
func (p *Painter) paintThresholds(c canvas, s *Scene, room house.RoomID) {
	for _, exit := range s.exitsOf(room) {
		if opening := p.plan.Opening(exit); opening.Wall == plan.North && opening.Climb == 0 {
			gap := p.gapPixels(s, exit.Door, opening)
			c.tile(gap, p.plan.Furnishing(room).Floor, Pixels(p.plan.Rooms[room].Area).Min)
			c.shade(gap, p.passageLight(s, room))
		}
	}
}

func edgesOf(r image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Min.Y+1, r.Min.X+1, r.Max.Y-1), image.Rect(r.Max.X-1, r.Min.Y+1, r.Max.X, r.Max.Y-1),
	}
}
