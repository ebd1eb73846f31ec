// Package picture paints a house, pixel for pixel, with no engine and no display.
//
// The window scales up what a Painter paints and the PNG export writes it out,
// so the two cannot differ. Positions here are in pixels of the plan, assets.Tile to a tile.
package picture

import (
	"image"
	"slices"

	"latchkey/assets"
	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Scene is one floor of a game at one instant.
type Scene struct {
	Game   *world.Game
	Floor  int
	Whole  bool // every room is shown and lit, seen or not
	Bright bool // every room that is shown is lit
	Player *Figure
	Hover  world.Target
	Beat   int // counts while flames flicker and people blink, and is 0 at rest

	// Lit is the room with its lamps up. Fading is the one lit before, and Fade
	// runs from 0 to 1 as the light passes between them.
	Lit, Fading house.RoomID
	Fade        float64

	// What follows lets an animation lag behind the game's state.
	Doors     map[house.DoorID]DoorPose
	Lying     map[house.ItemID]image.Point // taken, but still drawn at this tile
	Awaited   map[house.ItemID]bool        // put down or revealed, but not drawn yet
	Boards    map[house.RoomID]*blocks.Board
	Creatures map[house.CreatureID]Figure // those on the move
	People    map[house.ItemID]Walker
	Rings     []Ring
	Slide     Slide
	Unopened  map[house.RoomID]bool // seen, but not drawn yet
}

// Walker is a person on the move.
type Walker struct {
	Room house.RoomID
	Figure
}

// Figure is someone as drawn.
type Figure struct {
	At       image.Point // the corner of the tile stood on, in pixels
	Facing   plan.Heading
	Stride   int // 0 standing, 1 to 3 walking
	Reaching bool
	Blinking bool
}

// Box returns about the pixels that the figure covers.
func (f *Figure) Box() image.Rectangle {
	return image.Rect(0, -assets.Tile*3/4, assets.Tile, assets.Tile).Add(f.At)
}

// DoorPose is a door part of the way through a change.
type DoorPose struct {
	State  house.State
	Ajar   bool
	Hidden bool
	Shake  int // pixels aside
}

// Painter paints scenes of one plan, and remembers what is slow to work out.
type Painter struct {
	plan      *plan.Plan
	sprites   *assets.Sprites
	lights    map[house.RoomID]*lightMap
	litPixels int

	dimmedSprites map[dimmedKey]*assets.Sprite
}

// NewPainter returns a painter for a plan.
func NewPainter(p *plan.Plan) *Painter {
	return &Painter{
		plan: p, sprites: assets.Standard(),
		lights: map[house.RoomID]*lightMap{}, dimmedSprites: map[dimmedKey]*assets.Sprite{},
	}
}

// Pixels returns the pixels that some tiles cover.
func Pixels(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{tiles.Min.Mul(assets.Tile), tiles.Max.Mul(assets.Tile)}
}

// TileAt returns the tile that a pixel is in.
func TileAt(pixel image.Point) image.Point {
	const shift = 4
	return image.Pt(pixel.X>>shift, pixel.Y>>shift)
}

// Paint fills dst, whose bounds say which part of the floor it shows.
func (p *Painter) Paint(dst *image.RGBA, s *Scene) {
	c := canvas{dst}
	p.paintSurroundings(c, s)
	rooms := p.visibleRooms(s, dst.Rect)
	for _, room := range rooms {
		p.paintPaths(c, s, room)
	}
	p.paintWallTops(c, s, rooms)
	for _, room := range rooms {
		p.paintPassages(c, s, room)
	}
	for _, room := range rooms {
		if s.board(room) != nil {
			p.paintBoard(c, s, room)
		} else {
			p.paintRoom(c, s, room)
		}
	}
	things := p.things(s, rooms)
	for _, t := range things {
		t.paintShadow(c)
	}
	for _, t := range things {
		t.paint(c, s.Hover)
	}
	paintHiddenPlayer(c, things)
	for _, room := range rooms {
		p.paintLaser(c, s, room)
		p.paintDarkness(c, s, room)
	}
	for _, ring := range s.Rings {
		p.paintRing(c, ring)
	}
}

func (p *Painter) visibleRooms(s *Scene, view image.Rectangle) []house.RoomID {
	return p.shownRooms(s, s.Floor, view)
}

// shownRooms returns the rooms of any floor that have been seen, in or near some pixels.
func (p *Painter) shownRooms(s *Scene, floor int, view image.Rectangle) []house.RoomID {
	tiles := image.Rectangle{TileAt(view.Min), TileAt(view.Max)}.Inset(-2)
	var rooms []house.RoomID
	for _, room := range p.plan.RoomsIn(floor, tiles) {
		if s.shows(room) {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// exitsOf returns the doors of a room that are drawn.
func (s *Scene) exitsOf(room house.RoomID) []house.Exit {
	exits := s.Game.ExitsOf(room)
	if len(s.Doors) == 0 {
		return exits
	}
	return slices.DeleteFunc(slices.Clone(exits), func(exit house.Exit) bool { return s.Doors[exit.Door].Hidden })
}

func (s *Scene) shows(room house.RoomID) bool {
	return s.Whole || s.Game.Seen(room) && !s.Unopened[room]
}

// brightness is 1 for a room with its lamps up, and 0 for one seen before.
func (s *Scene) brightness(room house.RoomID) float64 {
	switch {
	case s.Whole || s.Bright || room == s.Lit && s.Lit == s.Fading:
		return 1
	case room == s.Lit:
		return s.Fade
	case room == s.Fading:
		return 1 - s.Fade
	}
	return 0
}
