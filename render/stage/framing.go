package stage

import (
	"image"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/world/plan"
)

const wallMargin = 10

// framed returns the pixels to show of some floor: itself, and most of its walls.
func framed(tiles image.Rectangle) image.Rectangle {
	r := picture.Pixels(plan.Walled(tiles))
	return image.Rect(r.Min.X, r.Min.Y-wallMargin/2, r.Max.X, r.Max.Y-assets.Tile+wallMargin/2)
}

// knownRound returns the lit room, and that together with the rooms seen within some tiles of it.
func (s *Stage) knownRound(reach image.Point) (room, known image.Rectangle) {
	p := s.game.Plan
	area := p.Rooms[s.scene.Lit].Area
	room = framed(area)
	if len(s.game.House.Rooms[s.scene.Lit].Exits) == 0 && s.game.BlockRooms().Board(s.scene.Lit) != nil {
		room = picture.Pixels(area) // a level has its walls within its grid
	}
	known = room
	for _, near := range p.RoomsIn(s.scene.Floor, image.Rectangle{area.Min.Sub(reach), area.Max.Add(reach)}) {
		if near != s.scene.Lit && s.game.Seen(near) && !s.scene.Unopened[near] {
			known = known.Union(framed(p.Rooms[near].Area))
		}
	}
	return room, known
}

// subject is what the camera's zoom must suit.
func (s *Stage) subject() subject {
	const neighbourly = 8 // tiles
	room, known := s.knownRound(image.Pt(neighbourly, neighbourly))
	return subject{room: room.Size(), known: known.Size(), puzzle: s.puzzleSize()}
}

// cameraGoal centres the lit room, and leans toward the rooms that have been seen.
// It keeps that room's doors off the edge of the view, and never loses the player.
func (s *Stage) cameraGoal() vector {
	const playerMargin, roomMargin = 3 * assets.Tile, assets.Tile * 3 / 4
	size := s.camera.view.Size().Div(s.camera.zoom)
	room, known := s.knownRound(picture.TileAt(size))
	axis := func(roomMin, roomMax, knownMin, knownMax, player, size int) float64 {
		centre := (roomMin + roomMax) / 2
		switch {
		case knownMax-knownMin <= size+2*wallMargin:
			centre = (knownMin + knownMax) / 2
		case roomMax-roomMin > size:
			centre = min(max(player, roomMin+size/2), roomMax+assets.Tile-size/2)
		default:
			centre = min(max(centre, knownMin+size/2), knownMax+assets.Tile-size/2)
		}
		if spare := (size - (roomMax - roomMin)) / 2; spare >= -wallMargin {
			middle, lean := (roomMin+roomMax)/2, max(spare-roomMargin, 0)
			centre = min(max(centre, middle-lean), middle+lean)
		}
		slack := size/2 - assets.Tile
		if player < roomMin || player > roomMax {
			slack = size/2 - playerMargin
		}
		return float64(min(max(centre, player-max(slack, 0)), player+max(slack, 0)))
	}
	player := s.figure.At.Add(image.Pt(assets.Tile/2, 0))
	return vector{
		axis(room.Min.X, room.Max.X, known.Min.X, known.Max.X, player.X, size.X) + s.camera.pan.x,
		axis(room.Min.Y, room.Max.Y, known.Min.Y, known.Max.Y, player.Y, size.Y) + s.camera.pan.y,
	}
}
