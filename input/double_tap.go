package input

import (
	"image"
	"time"
)

// doubleTap tells the second click or tap of a pair from a first.
type doubleTap struct {
	at    image.Point
	until time.Duration
}

// follows takes each tap, and reports whether it came soon after the last one and close to it.
func (d *doubleTap) follows(at image.Point, now time.Duration, device Device, scale float64) bool {
	const interval, mouseSlop, fingerSlop = 450 * time.Millisecond, 6, 24
	slop := mouseSlop * scale
	if device == Touch {
		slop = fingerSlop * scale
	}
	again := now < d.until && length(at.Sub(d.at)) <= slop
	*d = doubleTap{at, now + interval}
	return again
}
