package input

import (
	"image"
	"slices"
	"syscall/js"
	"time"
)

// Pointer returns the frame for a pointer event of any type. A scale is the device pixels to a CSS one.
func (b *Browser) Pointer(event js.Value, scale float64) Frame {
	const mainButton = 0
	this := contact{event.Get("pointerId").Int(), offset(event, scale)}
	now := timeOf(event)
	b.device = deviceOf(event)
	f := Frame{Device: b.device, Pointer: this.at, Moved: b.device == Mouse}
	i := slices.IndexFunc(b.contacts, func(c contact) bool { return c.id == this.id })
	switch kind := event.Get("type").String(); {
	case kind == "pointerdown" && event.Get("button").Int() == mainButton && i < 0:
		b.contacts = append(b.contacts, this)
	case i < 0:
		return f
	case kind == "pointermove":
		b.contacts[i] = this
	case kind == "pointerup":
		f.Gestures = b.track(now, scale) // it may have been a long press
		b.contacts = slices.Delete(b.contacts, i, i+1)
	default:
		b.contacts, b.tracker = nil, tracker{}
	}
	f.Gestures = append(f.Gestures, b.track(now, scale)...)
	for i, g := range f.Gestures {
		f.Gestures[i].Again = g.Kind == Tap && b.again
	}
	return f
}

// NoteRelease takes every pointerup event of the page, before Pointer does, since
// the two halves of a double click may land on the game and on something over it.
func (b *Browser) NoteRelease(event js.Value) {
	at := image.Pt(event.Get("clientX").Int(), event.Get("clientY").Int())
	b.again = b.taps.follows(at, timeOf(event), deviceOf(event), 1)
}

// IsSecondClick reports whether a click event is the second of a double click. One made by a key is not.
func (b *Browser) IsSecondClick(event js.Value) bool { return b.again && event.Get("detail").Truthy() }

func timeOf(event js.Value) time.Duration {
	return time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond))
}

func deviceOf(event js.Value) Device {
	if event.Get("pointerType").String() == "mouse" {
		return Mouse
	}
	return Touch
}

// ContextMenu returns the frame for a contextmenu event. One that a finger caused is left to the tracker.
func (b *Browser) ContextMenu(event js.Value, scale float64) Frame {
	if b.device != Mouse {
		return Frame{Device: b.device}
	}
	b.contacts, b.tracker = nil, tracker{} // on a Mac, it may be the main button with Ctrl
	return Frame{Device: Mouse, Gestures: []Gesture{{Kind: Hold, At: offset(event, scale)}}}
}

// Wheel returns the frame for a wheel event.
func (b *Browser) Wheel(event js.Value, scale float64) Frame {
	const pixelsPerNotch = 100
	b.device = Mouse
	steps := min(max(-event.Get("deltaY").Float()/pixelsPerNotch, -1), 1)
	return Frame{Device: Mouse, Gestures: []Gesture{{Kind: Wheel, At: offset(event, scale), Steps: steps}}}
}

func (b *Browser) track(now time.Duration, scale float64) []Gesture {
	var down []image.Point
	for _, c := range b.contacts {
		down = append(down, c.at)
	}
	elapsed := max(now-b.tracked, 0)
	b.tracked += elapsed
	if b.tracker.fingers == 0 {
		b.tracked = now
	}
	if b.device == Mouse {
		elapsed = 0 // a slow click is still a click
	}
	return b.tracker.track(down, elapsed, scale)
}

func offset(event js.Value, scale float64) image.Point {
	return image.Pt(int(event.Get("offsetX").Float()*scale), int(event.Get("offsetY").Float()*scale))
}
