package stage

import (
	"image"
	"math"
	"time"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/world/plan"
)

// vector is a point that need not be on a pixel.
type vector struct{ x, y float64 }

func vectorOf(p image.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) point() image.Point { return image.Pt(int(math.Round(v.x)), int(math.Round(v.y))) }

func (v vector) toward(other vector, part float64) vector {
	return vector{v.x + (other.x-v.x)*part, v.y + (other.y-v.y)*part}
}

// camera maps the plan's pixels to a view on the screen, at a whole zoom.
type camera struct {
	view   image.Rectangle
	zoom   int
	centre vector
	pan    vector  // how far the player has dragged it
	closer float64 // how many steps the player has zoomed in
	jump   bool    // the next move is a cut
}

// origin is where the plan's (0, 0) is on the screen.
func (c *camera) origin() image.Point {
	z := float64(c.zoom)
	return c.view.Min.Add(c.view.Max).Div(2).Sub(vector{c.centre.x * z, c.centre.y * z}.point())
}

func (c *camera) onScreen(p image.Point) image.Point { return p.Mul(c.zoom).Add(c.origin()) }

func (c *camera) boxOnScreen(r image.Rectangle) image.Rectangle {
	return image.Rectangle{c.onScreen(r.Min), c.onScreen(r.Max)}
}

func (c *camera) toPlan(p image.Point) image.Point {
	p = p.Sub(c.origin())
	return p.Sub(p.Mod(image.Rect(0, 0, c.zoom, c.zoom))).Div(c.zoom)
}

// fit picks the zoom for a view: three pixels to a unit, or fewer if a room would not fit.
func (c *camera) fit(view image.Rectangle, unit float64, puzzle image.Point) (changed bool) {
	const widestPicture = 1400
	holding := func(tilesAcross, tilesDown int, perUnit float64) int {
		return min(int(math.Round(perUnit*unit)), view.Dx()/(tilesAcross*assets.Tile), view.Dy()/(tilesDown*assets.Tile))
	}
	// A small view settles for a small room, rather than make things too small to tap.
	usual := max(1, holding(15, 12, 3), holding(10, 8, 2))
	if puzzle != (image.Point{}) {
		usual = max(1, holding(puzzle.X, puzzle.Y, 3), holding(puzzle.X+1, puzzle.Y+1, 4))
	}
	least, step := min(usual, 1+max(view.Dx(), view.Dy())/widestPicture), float64(max(1, usual/3))
	c.closer = min(max(c.closer, float64(least-usual)/step), float64(usual+1)/step)
	zoom := max(least, usual+int(math.Round(c.closer)*step))
	changed = view != c.view || zoom != c.zoom
	c.view, c.zoom, c.jump = view, zoom, c.jump || changed
	return changed
}

// glide eases toward a goal, and reports whether it moved.
func (c *camera) glide(goalOf func() vector, elapsed time.Duration) bool {
	const rate, closeEnough = 7.0, 0.3
	if c.zoom == 0 {
		return false
	}
	goal, before := goalOf(), c.centre
	c.centre = c.centre.toward(goal, 1-math.Exp(-rate*elapsed.Seconds()))
	if c.jump || math.Hypot(goal.x-c.centre.x, goal.y-c.centre.y) < closeEnough {
		c.centre, c.jump = goal, false
	}
	return c.centre != before
}

// cameraGoal centres the lit room, but shows no more of the dark than it must
// and never loses the player.
func (s *Stage) cameraGoal() vector {
	const wallMargin, playerMargin = 10, 3 * assets.Tile
	p, size := s.game.Plan, s.camera.view.Size().Div(s.camera.zoom)
	framed := func(tiles image.Rectangle) image.Rectangle {
		r := picture.Pixels(plan.Walled(tiles))
		return image.Rect(r.Min.X, r.Min.Y-wallMargin/2, r.Max.X, r.Max.Y-assets.Tile+wallMargin/2)
	}
	area := p.Rooms[s.scene.Lit].Area
	room := framed(area)
	if len(s.game.House.Rooms[s.scene.Lit].Exits) == 0 && s.game.BlockRooms().Board(s.scene.Lit) != nil {
		room = picture.Pixels(area) // a level has its walls within its grid
	}
	known := room
	reach := picture.TileAt(size)
	for _, near := range p.RoomsIn(s.scene.Floor, image.Rectangle{area.Min.Sub(reach), area.Max.Add(reach)}) {
		if near != s.scene.Lit && s.game.Seen(near) && !s.scene.Unopened[near] {
			known = known.Union(framed(p.Rooms[near].Area))
		}
	}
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

// Zoom moves the camera in by some steps, or out for fewer than none.
func (s *Stage) Zoom(steps float64) {
	s.camera.closer += steps
}

// Pan drags the picture by some pixels of the screen, until the player next does something.
func (s *Stage) Pan(by image.Point) {
	c := &s.camera
	c.pan = vector{c.pan.x - float64(by.X)/float64(c.zoom), c.pan.y - float64(by.Y)/float64(c.zoom)}
	c.jump = true
}
