package picture

import (
	"image"
	"iter"
	"math"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Pick is what lies under a pixel.
type Pick struct {
	Room   house.RoomID // NoRoom outside every room that is shown
	Target world.Target // a door, an item or a tile
	Box    image.Rectangle
	Piece  world.Target // with a tile, any furniture that shows at the pixel
}

// Pick finds the door or item at a pixel, or else the floor.
func (p *Painter) Pick(s *Scene, pixel image.Point) Pick {
	rooms := p.visibleRooms(s, image.Rectangle{pixel, pixel})
	for _, t := range slices.Backward(p.things(s, rooms)) {
		if box := t.pickBox(); t.target.Kind != world.Nothing && pixel.In(box) {
			if t.target.Kind == world.ADoor {
				t.room = p.plan.House.End(t.target.Exit).Room
			}
			return Pick{Room: t.room, Target: t.target, Box: box}
		}
	}
	tile := TileAt(pixel)
	for _, room := range rooms {
		area := p.plan.Rooms[room].Area
		if pixel.In(WithFace(area)) {
			tile.Y = max(tile.Y, area.Min.Y)
		} else if walkable, _ := p.plan.Furnishing(room).Walkable(tile); !walkable {
			continue
		}
		return Pick{room, world.Tile(tile), Pixels(plan.TileRect(tile)), p.pieceAt(room, pixel)}
	}
	return Pick{Room: house.NoRoom}
}

// pieceAt returns the furniture that is drawn in front at a pixel, or the zero Target.
func (p *Painter) pieceAt(room house.RoomID, pixel image.Point) (front world.Target) {
	nearest := math.MinInt
	for i, piece := range p.plan.Furnishing(room).Furniture {
		t := pieceThing(piece, lighting{})
		at := pixel.Sub(t.at)
		if t.mirrored {
			at.X = t.sprite.Rect.Dx() - 1 - at.X
		}
		if at.In(t.sprite.Rect) && t.sprite.Pix[t.sprite.PixOffset(at.X, at.Y)+3] != 0 && t.feet >= nearest {
			front, nearest = world.Piece(room, i), t.feet
		}
	}
	return front
}

// Locate returns the pixels at which a door or an item of the player's room is picked.
// A door at the far end of a corridor is found at the corridor's mouth.
func (p *Painter) Locate(s *Scene, target world.Target) (box image.Rectangle, found bool) {
	for _, t := range p.things(s, []house.RoomID{s.Game.Player().Room}) {
		if t.target == target && (!found || target.Kind == world.ADoor && !box.Overlaps(Pixels(gapOf(p.plan.Opening(target.Exit))))) {
			box, found = t.pickBox(), true
		}
	}
	return box, found
}

// Targets yields a room's doors, items and creatures from the back to the front, each once, with the pixels at which it is picked.
func (p *Painter) Targets(s *Scene, room house.RoomID) iter.Seq2[world.Target, image.Rectangle] {
	return func(yield func(world.Target, image.Rectangle) bool) {
		yielded := map[world.Target]bool{{}: true}
		for _, t := range p.things(s, []house.RoomID{room}) {
			if !yielded[t.target] && !yield(t.target, t.pickBox()) {
				return
			}
			yielded[t.target] = true
		}
	}
}

// pickBox leaves out the clear margins of a side door's sprite, which lie over the floor.
func (t *thing) pickBox() image.Rectangle {
	const widestDoor = 24
	box := t.box()
	if excess := box.Dx() - widestDoor; t.target.Kind == world.ADoor && excess > 0 {
		box.Min.X, box.Max.X = box.Min.X+excess/2, box.Max.X-excess/2
	}
	return box
}
