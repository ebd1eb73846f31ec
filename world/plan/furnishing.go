package plan

import (
	"image"

	"latchkey/assets"
	"latchkey/world/decor"
	"latchkey/world/house"
)

// Furnishing is the inside of a room. Every tile of it that can be walked on
// can be reached from every other.
type Furnishing struct {
	Floor, Wall *assets.Sprite
	Furniture   []Placed
	Spots       map[house.ItemID]Spot // for the items that start here
	Origin      image.Point           // of the room's own grid, if it has one
	Start       image.Point           // where a game that starts here does

	area     image.Rectangle
	tiles    []tile
	corridor map[image.Point]bool
}

// Placed is a piece of furniture in its place. A hung piece's footprint is the
// floor below it. A footprint may be a tile wider than the piece, which centres
// an even piece in an odd space.
type Placed struct {
	*decor.Piece
	Sprite   *assets.Sprite
	Foot     image.Rectangle
	Mirrored bool
}

// rise is how many pixels the sprite stands above its footprint's north edge.
func (p Placed) rise() int {
	return p.Sprite.Rect.Dy() - p.Foot.Dy()*assets.Tile
}

// Box returns the pixels that the sprite covers.
func (p Placed) Box() image.Rectangle {
	foot, size := image.Rectangle{p.Foot.Min.Mul(assets.Tile), p.Foot.Max.Mul(assets.Tile)}, p.Sprite.Rect.Size()
	if p.Piece != nil && p.Hung {
		foot.Max.Y = foot.Min.Y
	}
	return image.Rectangle{Max: size}.Add(image.Pt(foot.Min.X+(foot.Dx()-size.X)/2, foot.Max.Y-size.Y))
}

// Spot is where an item starts. Its Piece is nil unless it is drawn full size.
type Spot struct {
	Placed
	Reach image.Point // the tile from which it is used, if it is fixed or off the floor

	// What follows is for an icon that is off the floor.
	Rest  decor.Rest
	Perch image.Point     // the pixel on which the middle of its base rests
	Under image.Rectangle // the footprint of its table
}

// IsHung reports whether the item is on the north wall.
func (s Spot) IsHung() bool { return s.Rest == decor.OnWall || s.Piece != nil && s.Hung }

type tile struct {
	solid   bool
	item    house.ItemID // the fixed item that makes it solid, or NoItem
	kept    bool         // it must stay clear to stand on
	framed  bool         // a door's frame or open leaf overlaps it
	hidden  bool         // furniture to the south rises over it
	covered bool         // by a rug or the like
	spot    bool         // an item starts here
}

// Furnishing furnishes a room the first time that it is asked for, since most
// rooms of a large house are never seen.
func (p *Plan) Furnishing(room house.RoomID) *Furnishing {
	r := &p.Rooms[room]
	r.furnish.Do(func() { r.furnishing = furnish(p, room) })
	return r.furnishing
}

// Walkable reports whether the room has floor to stand on at a tile. Where a
// fixed item stands there, it is returned, and the floor is free once it is gone.
func (f *Furnishing) Walkable(at image.Point) (walkable bool, under house.ItemID) {
	if !at.In(f.area) {
		return f.corridor[at], house.NoItem
	}
	t := f.at(at)
	return !t.solid || t.item != house.NoItem, t.item
}

// Obscured reports whether something lying at a tile would be hard to see or
// in the way: behind furniture, or in front of a door.
func (f *Furnishing) Obscured(at image.Point) bool {
	return at.In(f.area) && (f.at(at).hidden || f.at(at).kept)
}

func (f *Furnishing) at(p image.Point) *tile {
	return &f.tiles[(p.Y-f.area.Min.Y)*f.area.Dx()+p.X-f.area.Min.X]
}

func (f *Furnishing) isOpen(p image.Point) bool {
	return p.In(f.area) && !f.at(p).solid
}

// staysWhole reports whether the floor would still be in one piece with foot
// made solid. It is if the open tiles round foot form a single unbroken arc.
func (f *Furnishing) staysWhole(foot image.Rectangle) bool {
	ring := foot.Inset(-1)
	arcs, p := 0, ring.Min
	for _, heading := range [...]Heading{East, South, West, North} {
		for range heading.axis().of(ring.Size()) - 1 {
			next := p.Add(heading.Step())
			if !f.isOpen(p) && f.isOpen(next) {
				arcs++
			}
			p = next
		}
	}
	return arcs <= 1
}
