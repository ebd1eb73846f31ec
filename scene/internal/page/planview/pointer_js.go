package planview

import (
	"image"
	"syscall/js"
	"time"

	"latchkey/scene/internal/page/dom"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// press is a pointer that is down. It keeps its own spot, since the plan may be drawn again before it comes up.
type press struct {
	button
	from       image.Point
	isDown     bool
	isDragging bool
	lastBuilt  time.Time
	builtAt    image.Point
}

func (v *View) listenToPointers() {
	v.element.On("pointerdown", func(event js.Value) {
		if event.Get("button").Int() == 0 && event.Get("isPrimary").Bool() && !v.isOnScrollbar(event) {
			v.press.button, _ = v.buttonOf(dom.Target(event))
			v.press.from, v.press.isDown = pointOf(event), true
		}
	})
	dom.Window().On("pointermove", v.drag)
	dom.Window().On("pointerup", v.release)
	dom.Window().On("pointercancel", func(js.Value) { v.letGo() }) // a finger has begun to scroll
	v.element.On("click", func(event js.Value) {
		const noPointer = 0 // a key, or a screen reader
		if b, found := v.buttonOf(dom.Target(event)); found && event.Get("detail").Int() == noPointer {
			v.activate(b)
		}
	})
	v.element.On("mousedown", func(event js.Value) {
		if !v.isOnScrollbar(event) {
			dom.Consume(event) // or the button would take the focus back from a new room's name
		}
	})
}

func (v *View) isOnScrollbar(event js.Value) bool {
	at := pointOf(event).Sub(v.element.Box().Min)
	return at.X >= v.element.Get("clientWidth").Int() || at.Y >= v.element.Get("clientHeight").Int()
}

func pointOf(event js.Value) image.Point {
	return image.Pt(int(event.Get("clientX").Float()), int(event.Get("clientY").Float()))
}

func (v *View) drag(event js.Value) {
	const slack = 8 // pixels
	p := &v.press
	if !p.isDown || p.Subject.Key == "" || p.isWall() || p.Subject.Kind == house.ADoor {
		return
	}
	at := pointOf(event)
	p.isDragging = p.isDragging || plan.Distance(at, p.from) > slack
	if p.isDragging {
		ghost := dom.ByID("dragged")
		ghost.SetText(p.Caption)
		ghost.Place(image.Rectangle{at, at}, 1)
		ghost.Show(true)
		v.scrollToward(at)
	}
}

// scrollToward lets a drag reach what is out of sight.
func (v *View) scrollToward(at image.Point) {
	const edge = 40
	inner := v.element.Box().Inset(edge)
	v.element.Call("scrollBy", min(at.X-inner.Min.X, 0)+max(at.X-inner.Max.X, 0), min(at.Y-inner.Min.Y, 0)+max(at.Y-inner.Max.Y, 0))
}

func (v *View) release(event js.Value) {
	const doubleClick, sameSpot = 400 * time.Millisecond, 12
	p, at := v.press, pointOf(event)
	v.letGo()
	switch {
	case !p.isDown || time.Since(p.lastBuilt) < doubleClick && plan.Distance(at, p.builtAt) < sameSpot:
	case p.isDragging:
		if onto, found := v.buttonOf(dom.At(at)); found && onto.Subject != p.Subject {
			v.builder.Drop(p.Subject, onto.Subject)
		}
	case p.isWall():
		v.activate(p.button)
		v.press.lastBuilt, v.press.builtAt = time.Now(), at
	default:
		v.activate(p.button)
		v.TakeFocus()
	}
}

func (v *View) letGo() {
	if v.press.isDragging {
		dom.ByID("dragged").Show(false)
	}
	v.press = press{lastBuilt: v.press.lastBuilt, builtAt: v.press.builtAt}
}
