package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/world/plan"
)

// Reader gathers input from the engine, once a tick.
type Reader struct {
	last     time.Time
	device   Device
	focused  bool
	pointer  pointer
	keyboard keyboard
	pad      pad
	repeats  map[Key]time.Duration // how long until each held key repeats
	walks    []plan.Heading        // those held, the latest last
}

// Read returns this tick's input. A scale is the device pixels to a logical one.
func (r *Reader) Read(scale float64) Frame {
	now := time.Now()
	f := Frame{Device: r.device}
	if !r.last.IsZero() {
		f.Elapsed = now.Sub(r.last)
	}
	r.last = now
	focused := ebiten.IsFocused()
	f.LostFocus = r.focused && !focused
	r.focused = focused
	r.pointer.read(&f, scale)
	held := map[Key]bool{}
	r.keyboard.read(&f, held)
	r.pad.read(&f, held)
	r.walk(&f, held)
	r.repeat(&f, held)
	f.Using = held[Use]
	r.device = f.Device
	return f
}

// repeat makes a held key come again. It counts time, not ticks, as a slow
// frame is followed by a burst of those.
func (r *Reader) repeat(f *Frame, held map[Key]bool) {
	const delay, interval, longestTick = 400 * time.Millisecond, 50 * time.Millisecond, 50 * time.Millisecond
	waits := map[Key]time.Duration{}
	for _, key := range [...]Key{Up, Right, Down, Left, Backspace, Delete, PageUp, PageDown, Undo, Redo} {
		if !held[key] {
			continue
		}
		wait, was := r.repeats[key]
		wait -= min(f.Elapsed, longestTick)
		if !was {
			wait = delay
		} else if wait <= 0 {
			f.Repeats, wait = append(f.Repeats, key), interval
		}
		waits[key] = wait
	}
	r.repeats = waits
}

// walk follows the arrow that was pressed last.
func (r *Reader) walk(f *Frame, held map[Key]bool) {
	var walks []plan.Heading
	for _, heading := range r.walks {
		if held[Key(heading)] {
			walks = append(walks, heading)
		}
	}
	for _, key := range f.Keys {
		if heading, isArrow := key.Heading(); isArrow && held[key] {
			walks = append(walks, heading)
		}
	}
	r.walks, f.Walking = walks, len(walks) > 0
	if f.Walking {
		f.Heading = walks[len(walks)-1]
	}
}
