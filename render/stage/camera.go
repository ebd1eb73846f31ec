package stage

import (
	"image"
	"math"
	"time"

	"latchkey/assets"
)

// vector is a point that need not be on a pixel.
type vector struct{ x, y float64 }

func vectorOf(p image.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) point() image.Point { return image.Pt(int(math.Round(v.x)), int(math.Round(v.y))) }

func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k} }

func (v vector) toward(other vector, part float64) vector {
	return vector{v.x + (other.x-v.x)*part, v.y + (other.y-v.y)*part}
}

// camera maps the plan's pixels to a view on the screen, at a whole zoom whenever it is at rest.
type camera struct {
	view   image.Rectangle
	zoom   int
	scale  float64 // the zoom as it is shown, which glides to it
	centre vector
	pan    vector  // how far the player has dragged it
	closer float64 // how many steps the player has zoomed in
	jump   bool    // the next move is a cut
}

// origin is where the plan's (0, 0) is on the screen.
func (c *camera) origin() image.Point {
	return c.view.Min.Add(c.view.Max).Div(2).Sub(c.centre.times(c.scale).point())
}

func (c *camera) onScreen(p image.Point) image.Point {
	return vectorOf(p).times(c.scale).point().Add(c.origin())
}

func (c *camera) boxOnScreen(r image.Rectangle) image.Rectangle {
	return image.Rectangle{c.onScreen(r.Min), c.onScreen(r.Max)}
}

func (c *camera) toPlan(p image.Point) image.Point {
	p = p.Sub(c.origin())
	return image.Pt(int(math.Floor(float64(p.X)/c.scale)), int(math.Floor(float64(p.Y)/c.scale)))
}

// subject is what is being looked at.
type subject struct {
	room   image.Point // in pixels, the lit room with its walls
	known  image.Point // in pixels, the lit room and the neighbours that have been seen
	puzzle image.Point // in tiles, what must be seen at once of a block room
}

// fit picks the zoom for a view: three pixels to a unit, or fewer if a room would not fit,
// or more while little has been seen.
func (c *camera) fit(view image.Rectangle, unit float64, of subject) (changed bool) {
	const widestPicture = 1400
	holding := func(tilesAcross, tilesDown int, perUnit float64) int {
		return min(int(math.Round(perUnit*unit)), view.Dx()/(tilesAcross*assets.Tile), view.Dy()/(tilesDown*assets.Tile))
	}
	// A small view shows a room from wall to wall, unless that would make things too small to tap.
	const leastPerUnit = 1.5
	small := holding(10, 8, 2)
	if wallToWall := view.Dx() / of.room.X; float64(wallToWall) >= leastPerUnit*unit {
		small = min(small, wallToWall)
	}
	usual := max(1, holding(15, 12, 3), small, filling(view.Size(), of.known))
	if puzzle := of.puzzle; puzzle != (image.Point{}) {
		usual = max(1, holding(puzzle.X, puzzle.Y, 3), holding(puzzle.X+1, puzzle.Y+1, 4))
	}
	least, step := min(usual, 1+max(view.Dx(), view.Dy())/widestPicture), float64(max(1, usual/3))
	c.closer = min(max(c.closer, float64(least-usual)/step), float64(usual+1)/step)
	zoom := max(least, usual+int(math.Round(c.closer)*step))
	changed = view != c.view || zoom != c.zoom
	c.jump = c.jump || view != c.view
	c.view, c.zoom = view, zoom
	return changed
}

// filling returns the zoom at which some pixels, walls and all, come nearest to filling most of a view without passing its edge.
func filling(view, pixels image.Point) int {
	const share = 0.84 // which leaves the floor itself about 70%
	most := min(float64(view.X)/float64(pixels.X), float64(view.Y)/float64(pixels.Y))
	return min(int(math.Round(most*share)), int(most))
}

// glide eases toward a goal, and reports whether it moved.
func (c *camera) glide(goalOf func() vector, elapsed time.Duration) bool {
	const rate, closeEnough = 7.0, 0.3
	if c.zoom == 0 {
		return false
	}
	const nearlyWhole = 0.01
	goal, before, part := goalOf(), *c, 1-math.Exp(-rate*elapsed.Seconds())
	c.centre = c.centre.toward(goal, part)
	c.scale += (float64(c.zoom) - c.scale) * part
	if c.jump || math.Abs(float64(c.zoom)-c.scale) < nearlyWhole {
		c.scale = float64(c.zoom)
	}
	if c.jump || math.Hypot(goal.x-c.centre.x, goal.y-c.centre.y) < closeEnough {
		c.centre, c.jump = goal, false
	}
	return c.centre != before.centre || c.scale != before.scale
}

// Zoom moves the camera in by some steps, or out for fewer than none.
func (s *Stage) Zoom(steps float64) {
	s.camera.closer += steps
	s.camera.jump = true
}

// Pan drags the picture by some pixels of the screen, until the player next does something.
func (s *Stage) Pan(by image.Point) {
	c := &s.camera
	c.pan = vector{c.pan.x - float64(by.X)/float64(c.zoom), c.pan.y - float64(by.Y)/float64(c.zoom)}
	c.jump = true
}
