package picture

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// thing is a sprite that stands in the scene. Things are painted in the order of their feet.
type thing struct {
	sprite   *assets.Sprite
	at       image.Point
	feet     int
	mirrored bool
	shadow   image.Rectangle
	light    lighting
	bright   bool // lamps do not tint it
	glows    bool // its flames and bulbs keep their colour
	rimmed   bool
	isFigure bool
	isPlayer bool
	unseen   bool           // yet it can be clicked
	wash     *assets.Sprite // laid over it, at the opacity washed
	washed   int
	raised   bool // it lies on furniture
	room     house.RoomID
	target   world.Target
}

func (t thing) box() image.Rectangle { return t.sprite.Rect.Add(t.at) }

func (t *thing) paintShadow(c canvas) {
	if r := t.shadow; !r.Empty() {
		c.shade(image.Rect(r.Min.X+1, r.Min.Y, r.Max.X-1, r.Min.Y+1), shadow)
		c.shade(image.Rect(r.Min.X, r.Min.Y+1, r.Max.X, r.Max.Y-1), shadow)
		c.shade(image.Rect(r.Min.X+1, r.Max.Y-1, r.Max.X-1, r.Max.Y), shadow)
	}
}

func (t thing) paint(c canvas, hover world.Target) {
	if t.unseen || !t.box().Inset(-1).Overlaps(c.Rect) {
		return
	}
	if t.target.Kind != world.Nothing && t.target == hover {
		c.rim(t.sprite, t.at, t.mirrored, assets.Paper, 256)
	} else if t.rimmed {
		c.rim(t.sprite, t.at, t.mirrored, assets.Gold, 3*int(t.light.level[0])-160)
	}
	c.stamp(t.sprite, t.at, t.mirrored, func(x, y int, pixel []byte) tint {
		const flame = 0xe0
		if t.bright || t.glows && max(pixel[0], pixel[2]) > flame {
			return t.light.level
		}
		return t.light.at(x, y)
	})
	if t.wash != nil {
		c.wash(t.wash, t.at, false, t.washed)
	}
}

func (p *Painter) things(s *Scene, rooms []house.RoomID) []thing {
	var things []thing
	for _, room := range rooms {
		light, first := p.lighting(s, room), len(things)
		for _, piece := range p.plan.Furnishing(room).Furniture {
			if !piece.Flat && !piece.Hung {
				piece.Sprite = spriteAt(piece, s.beatIn(room))
				things = append(things, pieceThing(piece, light))
			}
		}
		things = p.appendBlocks(things, s, room, light)
		for item := range s.itemsIn(room) {
			things = p.appendItem(things, s, item, light)
		}
		if room == s.Lit {
			for _, item := range slices.Sorted(maps.Keys(s.Lying)) {
				things = append(things, itemThing(s.Game, item, p.formerSpot(room, item, s.Lying[item]), light))
			}
		}
		for _, exit := range s.exitsOf(room) {
			things = p.appendDoor(things, s, exit)
		}
		for i := range things[first:] {
			things[first+i].room = room
		}
	}
	things = p.appendWalkers(p.appendCreatures(things, s, rooms), s, rooms)
	if s.Player != nil && (s.board(s.Lit) == nil || s.board(s.Lit).Fate <= blocks.Cleared) {
		player := p.playerThing(s.Game, s.Player)
		player.isPlayer = true
		things = append(things, player)
	}
	slices.SortStableFunc(things, func(a, b thing) int { return cmp.Compare(a.feet, b.feet) })
	return things
}

func pieceThing(piece plan.Placed, light lighting) thing {
	box := piece.Box()
	t := thing{sprite: piece.Sprite, at: box.Min, feet: box.Max.Y - 1, mirrored: piece.Mirrored, light: light, glows: piece.Glow != decor.Unlit}
	if piece.Flat {
		t.feet = box.Min.Y - assets.Tile
	} else if !piece.Hung && !piece.Sunken {
		t.shadow = shadowOf(&t, min(piece.Foot.Dy()*assets.Tile-10, box.Dy()/3))
	}
	return t
}

// shadowOf is as wide as the lower part of a sprite, and falls down and to the right.
func shadowOf(t *thing, depth int) image.Rectangle {
	solid := lowerPart(t.sprite)
	if width := t.sprite.Rect.Dx(); t.mirrored {
		solid.Min.X, solid.Max.X = width-solid.Max.X, width-solid.Min.X
	}
	return image.Rect(solid.Min.X, solid.Max.Y-depth, solid.Max.X+2, solid.Max.Y+2).Add(t.at)
}

// lowerPart returns the box round a sprite's lowest rows that are not clear.
func lowerPart(sprite *assets.Sprite) (solid image.Rectangle) {
	const lowerRows = 8
	for y := sprite.Rect.Max.Y - 1; y >= 0 && (solid.Empty() || y > solid.Max.Y-lowerRows); y-- {
		for x := range sprite.Rect.Dx() {
			if sprite.Pix[sprite.PixOffset(x, y)+3] != 0 {
				solid = solid.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return solid
}
