package picture

import (
	"cmp"
	"image"
	"slices"

	"latchkey/assets"
	"latchkey/world/decor"
	"latchkey/world/plan"
)

// The surroundings are dim enough that nothing out there looks as if it could be reached.
var (
	groundLight    = tint{42, 46, 66}
	farGroundLight = tint{28, 32, 56} // from upstairs
	roofLight      = tint{70, 68, 88}
)

// strewnCell is the side in pixels of the squares of ground that may each have a tree, a rock or the like.
const strewnCell = 3 * assets.Tile

// paintSurroundings fills the picture with what lies round a floor. A level of blocks has only the night.
func (p *Painter) paintSurroundings(c canvas, s *Scene) {
	if p.standsAlone(p.plan.House.Start) {
		c.fill(c.Rect, assets.Ink.Solid())
		return
	}
	around, light := p.plan.Theme.Around, groundLight
	height := p.plan.FloorsAboveGround(s.Floor)
	if p.plan.IsUnderground(s.Floor) {
		around = decor.Standard().Below
	} else if height > 0 {
		light = farGroundLight
	}
	c.tile(c.Rect, p.dimmed(around.Ground, light), image.Point{})
	const mostFloorsSeen = 3 // so that a tower costs no more to paint than a house
	lowest := s.Floor - min(height, mostFloorsSeen)
	p.strew(c, around.Strewn, light, p.builtOn(s, lowest, c.Rect.Inset(-strewnCell)))
	for floor := lowest; floor < s.Floor; floor++ {
		p.paintRoofs(c, s, floor)
	}
}

// dimmedKey is a sprite under a light.
type dimmedKey struct {
	sprite *assets.Sprite
	light  tint
}

// dimmed saves tinting every pixel of the ground in every frame.
func (p *Painter) dimmed(sprite *assets.Sprite, light tint) *assets.Sprite {
	key := dimmedKey{sprite, light}
	if p.dimmedSprites[key] == nil {
		c := canvas{image.NewRGBA(sprite.Rect)}
		c.tile(c.Rect, sprite, image.Point{})
		c.shade(c.Rect, light)
		p.dimmedSprites[key] = &assets.Sprite{RGBA: c.RGBA}
	}
	return p.dimmedSprites[key]
}

// builtOn returns the pixels that rooms and corridors cover within a view, from one floor up to the scene's.
func (p *Painter) builtOn(s *Scene, lowest int, view image.Rectangle) (built []image.Rectangle) {
	for floor := lowest; floor <= s.Floor; floor++ {
		drop := s.storeyDrop(floor)
		for _, room := range p.shownRooms(s, floor, view.Sub(drop)) {
			for _, tiles := range p.footprint(s, room) {
				built = append(built, Pixels(plan.Walled(tiles)).Add(drop))
			}
		}
	}
	return built
}

// strew puts a sprite in about every other cell, but none that a wall would cut in two.
func (p *Painter) strew(c canvas, sprites []*assets.Sprite, light tint, built []image.Rectangle) {
	cells := image.Rectangle{c.Rect.Min.Div(strewnCell), c.Rect.Max.Div(strewnCell)}.Inset(-1)
	for cell := range plan.TilesOf(cells) {
		if len(sprites) == 0 || scatter(cell, 0)%2 == 0 {
			continue
		}
		sprite := sprites[scatter(cell, 1)%len(sprites)]
		slack := image.Pt(max(strewnCell-sprite.Rect.Dx(), 1), max(strewnCell-sprite.Rect.Dy(), 1))
		at := cell.Mul(strewnCell).Add(image.Pt(scatter(cell, 2)%slack.X, scatter(cell, 3)%slack.Y))
		if !slices.ContainsFunc(built, sprite.Rect.Add(at).Overlaps) {
			c.stamp(sprite, at, false, light.evenly)
		}
	}
}

// storeyDrop is how far down the picture a lower floor is drawn, so that the one above seems to stand on it.
func (s *Scene) storeyDrop(floor int) image.Point {
	return image.Pt(0, (s.Floor-floor)*wallFace)
}

// paintRoofs paints a lower floor as it is seen from above: roofs over its rooms, and the bare ground of those outdoors.
func (p *Painter) paintRoofs(c canvas, s *Scene, floor int) {
	type building struct {
		top  image.Rectangle
		roof *assets.Sprite
	}
	var buildings []building
	drop := s.storeyDrop(floor)
	for _, room := range p.shownRooms(s, floor, c.Rect.Sub(drop)) {
		lower := &p.plan.Rooms[room]
		if lower.Kind.Outdoors {
			c.tile(Pixels(lower.Area.Inset(-1)).Add(drop), p.dimmed(p.plan.Furnishing(room).Floor, groundLight), drop)
			continue
		}
		for _, tiles := range append(p.corridorRuns(s, room), lower.Area) {
			top := Pixels(plan.Walled(tiles)).Add(drop)
			top.Max.Y -= wallFace
			buildings = append(buildings, building{top, cmp.Or(lower.Kind.Cap, p.sprites.Named(p.themed("roof")))})
		}
	}
	wall := p.dimmed(p.sprites.Named(p.themed("wall_outside")), groundLight)
	for _, b := range buildings {
		c.tile(image.Rect(b.top.Min.X, b.top.Max.Y, b.top.Max.X, b.top.Max.Y+wallFace), wall, image.Pt(0, b.top.Max.Y))
	}
	for _, b := range buildings {
		c.fill(b.top, assets.Ink.Solid())
		c.tile(b.top.Inset(1), p.dimmed(b.roof, roofLight), image.Point{})
		farSlope := b.top
		farSlope.Max.Y -= b.top.Dy() / 2
		c.shade(farSlope, shadow)
	}
}
