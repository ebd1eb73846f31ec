package panel

import (
	"image"

	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
)

// minimap is the rooms round the player, as blocks.
type minimap struct {
	canvas  *image.RGBA
	version int
	shows   minimapState
}

// minimapState changes whenever the minimap may have.
type minimapState struct {
	game  *world.Game
	room  house.RoomID
	moves int
	size  image.Point
}

func (m *minimap) draw(s *ui.Sheet, c Content, box image.Rectangle) {
	g := c.Game
	if state := (minimapState{g, g.Player().Room, g.Moves(), box.Size()}); state != m.shows && !box.Empty() {
		m.shows, m.version, m.canvas = state, m.version+1, image.NewRGBA(image.Rectangle{Max: box.Size()})
		room := &g.Plan.Rooms[state.room]
		c.Stage.Painter().Diagram(m.canvas, &picture.Scene{Game: g, Floor: room.Floor, Lit: state.room}, neighbourhood(g, box.Size()))
	}
	if m.canvas != nil {
		s.Picture(m.canvas, m.version, box)
		s.Add(ui.Control{Box: box, Quiet: true, Press: c.OpenMap})
	}
}

// neighbourhood returns the tiles that hold the nearby seen rooms, in the shape of a size.
func neighbourhood(g *world.Game, size image.Point) image.Rectangle {
	const reach, leastWidth = 18, 28
	room := &g.Plan.Rooms[g.Player().Room]
	limit, tiles := room.Area.Inset(-reach), room.Area
	for _, near := range g.Plan.RoomsIn(room.Floor, limit) {
		if g.Seen(near) {
			tiles = tiles.Union(g.Plan.Rooms[near].Area.Intersect(limit))
		}
	}
	tiles = tiles.Inset(-2)
	width := max(tiles.Dx(), tiles.Dy()*size.X/size.Y, leastWidth)
	return ui.Centred(image.Pt(width, max(width*size.Y/size.X, 1)), tiles)
}
