package picture

import (
	"image"
	"iter"
	"slices"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// itemsIn yields the items that show on a room's floor. A whole house is shown lit.
func (s *Scene) itemsIn(room house.RoomID) iter.Seq[house.ItemID] {
	if s.Whole {
		return slices.Values(s.Game.Unhidden(world.Floor(room)))
	}
	return s.Game.ItemsAt(world.Floor(room))
}

// appendItem adds what lies or stands on a floor, and whatever shows on it or in it.
func (p *Painter) appendItem(things []thing, s *Scene, item house.ItemID, light lighting) []thing {
	declared := &p.plan.House.Items[item]
	_, walking := s.People[item]
	switch {
	case s.Awaited[item] || walking || !p.plan.Theme.IsDrawn(declared):
		return things
	case decor.Standard().IsFigure(declared):
		return append(things, p.personThing(s, item, s.Game.Location(item).Room, standing(s, item)))
	}
	spot := s.Game.Spot(item)
	isOpen := declared.Container && s.Game.State(world.Item(item)) == house.Open
	if spot.Piece != nil {
		spot.Sprite = spriteAt(spot.Placed, s.beatIn(s.Game.Location(item).Room))
		if isOpen && declared.HasLid() && !spot.Opening.Box.Empty() {
			spot.Sprite = opened(spot.Sprite, spot.Opening)
		}
	}
	t := itemThing(s.Game, item, spot, light)
	t.rimmed = declared.Role != house.Scenery
	things = append(things, t)
	if isOpen {
		return appendContents(things, s, t)
	}
	return things
}

// appendContents spreads things across a surface, or lets the tops of the first few stick out of an open container.
func appendContents(things []thing, s *Scene, holder thing) []thing {
	const leastPitch = assets.Tile / 2
	items, box := s.Game.Unhidden(world.Within(holder.target.Item)), holder.box()
	isInside := s.Game.House.Items[holder.target.Item].HasLid()
	base := box.Min.Y + box.Dy()*2/5
	if isInside {
		items = items[:min(len(items), box.Dx()/leastPitch)]
		base = shelfY(box)
	}
	for i, item := range items {
		if s.Awaited[item] {
			continue
		}
		t := itemThing(s.Game, item, plan.Spot{}, holder.light)
		if isInside {
			t.sprite = topOf(t.sprite)
		}
		middle := box.Min.X + box.Dx()*(2*i+1)/(2*len(items))
		t.at = image.Pt(middle-t.sprite.Rect.Dx()/2, base-t.sprite.Rect.Dy())
		t.feet = holder.feet + 1
		t.shadow = image.Rectangle{}
		t.raised = true
		things = append(things, t)
	}
	return things
}

// topOf returns a sprite without its lowest rows, as if it stood in something.
func topOf(sprite *assets.Sprite) *assets.Sprite {
	const sunk = 3
	top := *sprite.RGBA
	top.Rect.Max.Y = max(lowerPart(sprite).Max.Y-sunk, top.Rect.Dy()/2, 1)
	return &assets.Sprite{RGBA: &top}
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
