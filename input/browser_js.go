package input

import (
	"image"
	"slices"
	"time"

	"latchkey/world/plan"
)

// Browser makes a frame of each event of a web page. The engine looks at input
// once a tick, which on a slow device loses quick taps and the order of keys.
type Browser struct {
	device   Device
	walks    []plan.Heading // those held, the latest last
	using    bool           // Space is held
	contacts []contact
	tracker  tracker
	taps     doubleTap
	again    bool          // the last tap anywhere on the page was the second of a double one
	tracked  time.Duration // the page's clock, as far as the tracker has been told of it
}

// contact is a finger on the screen, or the mouse with its button down.
type contact struct {
	id int
	at image.Point
}

// Use notes the device of some input that made no frame.
func (b *Browser) Use(device Device) { b.device = device }

// Sustain adds to a frame what comes of holding still: walking on, and a long press.
func (b *Browser) Sustain(f *Frame, scale float64) {
	if f.Device == Gamepad && f.Active() {
		b.device = Gamepad
	}
	f.Device = b.device
	if len(b.walks) > 0 {
		f.Walking, f.Heading = true, b.walks[len(b.walks)-1]
	}
	f.Using = f.Using || b.using
	if len(b.contacts) > 0 {
		f.Pressing, f.Contact = true, b.contacts[0].at
	}
	// The finger may have lifted during a slow frame, and its event be waiting.
	const longestTick = 100 * time.Millisecond
	if len(b.contacts) > 0 && f.Elapsed > 0 {
		f.Gestures = slices.Concat(f.Gestures, b.track(b.tracked+min(f.Elapsed, longestTick), scale))
	}
}
