package picture

import (
	"cmp"
	"image"
	"iter"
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

// itemsIn yields the items that show on a room's floor. A whole house is shown lit.
func (s *Scene) itemsIn(room house.RoomID) iter.Seq[house.ItemID] {
	if s.Whole {
		return slices.Values(s.Game.Unhidden(world.Floor(room)))
	}
	return s.Game.ItemsAt(world.Floor(room))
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

// Icon returns the small picture of an item as it is now.
func Icon(g *world.Game, item house.ItemID) *assets.Sprite {
	declared := &g.House.Items[item]
	icon := decor.Standard().IconOf(declared)
	if declared.HasLid() && g.State(world.Item(item)) == house.Open {
		return icon.Open
	}
	return icon.Sprite
}

// formerSpot returns where an item lay before it was taken from a tile.
func (p *Painter) formerSpot(room house.RoomID, item house.ItemID, tile image.Point) plan.Spot {
	if first := p.plan.Furnishing(room).Spots[item]; first.Foot == plan.TileRect(tile) {
		return first
	}
	return plan.Spot{Placed: plan.Placed{Foot: plan.TileRect(tile)}}
}

func itemThing(g *world.Game, item house.ItemID, spot plan.Spot, light lighting) (t thing) {
	if spot.Piece != nil {
		t = pieceThing(spot.Placed, light)
	} else {
		t = iconThing(Icon(g, item), spot, light)
	}
	t.rimmed, t.target = true, world.Item(item)
	return t
}

// iconThing stands an icon's lowest row of pixels on the floor or its table, or hangs it.
func iconThing(icon *assets.Sprite, spot plan.Spot, light lighting) thing {
	const fromFront = 3 // pixels of its tile
	foot := Pixels(spot.Foot)
	base, feet := image.Pt((foot.Min.X+foot.Max.X)/2, foot.Max.Y-fromFront), foot.Max.Y-fromFront
	switch spot.Rest {
	case decor.OnTable:
		base, feet = spot.Perch, Pixels(spot.Under).Max.Y
	case decor.OnWall:
		base, feet = spot.Perch, spot.Perch.Y
	case decor.OnFloor:
	}
	t := thing{sprite: icon, at: base.Sub(image.Pt(icon.Rect.Dx()/2, lowerPart(icon).Max.Y)), feet: feet, light: light, bright: true}
	t.raised = spot.Rest == decor.OnTable
	if spot.Rest != decor.OnWall {
		t.shadow = shadowOf(&t, 3).Add(image.Pt(-1, 0))
	}
	return t
}

// appendCorridor repeats a room's small hung and flat pieces along a corridor that leaves it.
func (p *Painter) appendCorridor(things []thing, s *Scene, room house.RoomID, tiles []image.Point) []thing {
	var hung, flat []plan.Placed
	for _, piece := range p.plan.Furnishing(room).Furniture {
		if small := piece.Size == image.Pt(1, 1); small && piece.Hung && piece.Inner == nil {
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
