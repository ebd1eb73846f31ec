package blocks

import (
	"fmt"
	"image"
	"math"
)

// Level is a block room as its author drew it.
type Level struct {
	Grid
	Start      image.Point
	Markers    map[rune]image.Point
	PowerTurns int
	Laser      int // the column in which it starts, or NoLaser
	LaserTurns int // how many turns it takes over a column at first
	Endless    bool
	seed       uint64
}

// NoLaser is the Laser of a level that has none.
const NoLaser = -1

// The largest level.
const (
	maxSide  = 1024
	maxTiles = 32768
)

const usualPowerTurns, usualLaserTurns = 12, 4

// CheckSize refuses a level that is too large.
func CheckSize(size image.Point) error {
	if size.X > maxSide || size.Y > maxSide || size.X*size.Y > maxTiles {
		return fmt.Errorf("%d by %d tiles is past the limit of 1,024 a side and 32,768 in all", size.X, size.Y)
	}
	return nil
}

// Tunnel opens a straight way from a tile out to the grid's edge, for a door.
func (l *Level) Tunnel(from, step image.Point) (edge image.Point) {
	edge = from.Sub(step)
	for p := from; p.In(l.Bounds()); p = p.Add(step) {
		edge = p
		if l.At(p).Ground.Solid() {
			l.Cells[l.Index(p)] = Cell{Ground: Marked}
		}
	}
	return edge
}

// Outermost returns the tile of the room that lies furthest in a direction, and of those the most central.
func (l *Level) Outermost(step image.Point) image.Point {
	best, most := l.Start, math.MinInt
	for _, p := range l.Nearest() {
		ahead := p.X*step.X + p.Y*step.Y
		aside := (2*p.X+1-l.Size.X)*step.Y + (2*p.Y+1-l.Size.Y)*step.X // from the middle, in half tiles
		if merit := ahead*4*maxSide - max(aside, -aside); l.At(p).Ground != Marked && merit > most {
			best, most = p, merit
		}
	}
	return best
}

// OpensOnto reports whether a straight way from a tile to the grid's edge would cross more of the room.
func (l *Level) OpensOnto(from, step image.Point) bool {
	for p := from.Add(step); p.In(l.Bounds()); p = p.Add(step) {
		if !l.At(p).Ground.Solid() {
			return true
		}
	}
	return false
}

// Nearest returns the tiles that walls leave joined to the start, the nearest first.
func (l *Level) Nearest() []image.Point {
	_, order := l.flood(l.Start, func(c Cell) bool { return !c.Ground.Solid() })
	return order
}
