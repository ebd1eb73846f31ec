package plan

import (
	"image"
	"iter"
)

// Heading is one of the four ways to face, and the wall that lies that way.
type Heading uint8

// The headings, clockwise.
const (
	North Heading = iota
	East
	South
	West
)

// Headings lists the four.
func Headings() [4]Heading { return [...]Heading{North, East, South, West} }

func (h Heading) String() string {
	return [...]string{"north", "east", "south", "west"}[h]
}

// Step is the move of one tile.
func (h Heading) Step() image.Point {
	return [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[h]
}

// Opposite is the heading turned about.
func (h Heading) Opposite() Heading {
	return (h + 2) % 4
}

// Thickness is the depth in tiles of a wall on that side. Walls that run east
// and west are thicker, since they show a face.
func (h Heading) Thickness() int {
	return h.axis().wall()
}

// HeadingOf returns the heading nearest to a move.
func HeadingOf(move image.Point) Heading {
	switch {
	case abs(move.X) > abs(move.Y) && move.X > 0:
		return East
	case abs(move.X) > abs(move.Y):
		return West
	case move.Y < 0:
		return North
	}
	return South
}

// axis lets one piece of code serve both rows and columns.
type axis uint8

const (
	axisX axis = iota
	axisY
)

func (h Heading) axis() axis { return axis(1 - h%2) }

// sign is +1 for the headings in which coordinates grow.
func (h Heading) sign() int { return h.axis().of(h.Step()) }

func (a axis) other() axis { return 1 - a }

func (a axis) wall() int { return 1 + int(a) }

// walls returns the headings toward the axis's low and high ends.
func (a axis) walls() [2]Heading { return [...][2]Heading{{West, East}, {North, South}}[a] }

func (a axis) of(p image.Point) int {
	if a == axisX {
		return p.X
	}
	return p.Y
}

// point has the value on on this axis, and off on the other.
func (a axis) point(on, off int) image.Point {
	if a == axisX {
		return image.Pt(on, off)
	}
	return image.Pt(off, on)
}

// beyond returns the coordinate of the first line outside a rectangle's side.
func (h Heading) beyond(r image.Rectangle) int {
	if h.sign() > 0 {
		return h.axis().of(r.Max)
	}
	return h.axis().of(r.Min) - 1
}

// grow moves a rectangle's side outward, and also returns the strip gained.
func (h Heading) grow(r image.Rectangle, by int) (grown, strip image.Rectangle) {
	a, move := h.axis(), h.Step().Mul(by)
	grown, strip = r, r
	if h.sign() > 0 {
		grown.Max = r.Max.Add(move)
		strip.Min, strip.Max = a.point(a.of(r.Max), a.other().of(r.Min)), grown.Max
	} else {
		grown.Min = r.Min.Add(move)
		strip.Min, strip.Max = grown.Min, a.point(a.of(r.Min), a.other().of(r.Max))
	}
	return grown, strip
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return max(-1, min(1, n)) }

// Distance counts the steps between two tiles with nothing in the way.
func Distance(a, b image.Point) int { return abs(a.X-b.X) + abs(a.Y-b.Y) }

// TileRect is the rectangle of one tile.
func TileRect(p image.Point) image.Rectangle {
	return image.Rectangle{p, p.Add(image.Pt(1, 1))}
}

func tileCount(r image.Rectangle) int { return r.Dx() * r.Dy() }

// TilesOf yields a rectangle's tiles row by row.
func TilesOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
