package planview

import (
	"image"
	"math"
	"syscall/js"

	"latchkey/scene/internal/page/dom"
	"latchkey/world/edit"
)

var arrows = map[string]image.Point{"ArrowUp": {0, -1}, "ArrowDown": {0, 1}, "ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}}

func (v *View) keyDown(event js.Value) {
	from, found := v.buttonOf(dom.Target(event))
	key := event.Get("key").String()
	switch step, isArrow := arrows[key]; {
	case !found:
		return
	case isArrow:
		v.nextToward(from, step).element.Call("focus")
	case (key == "Delete" || key == "Backspace") && !from.isWall():
		v.builder.Delete(from.Subject)
	case key == "Escape":
		v.builder.Select(edit.Subject{})
	default:
		return
	}
	dom.Consume(event)
}

// nextToward returns the nearest button that lies some way from another, or else that one.
func (v *View) nextToward(from button, step image.Point) button {
	middleOf := func(b button) image.Point {
		box := b.element.Box()
		return box.Min.Add(box.Max).Div(2)
	}
	best, least, start := from, math.MaxInt, middleOf(from)
	for _, b := range v.buttons {
		away := middleOf(b).Sub(start)
		ahead, aside := away.X*step.X+away.Y*step.Y, away.X*step.Y+away.Y*step.X
		if cost := ahead + 2*max(aside, -aside); ahead > 0 && cost < least {
			best, least = b, cost
		}
	}
	return best
}

// TakeFocus gives the keyboard to what is marked.
func (v *View) TakeFocus() {
	if stop, found := v.tabStop(); found {
		stop.element.Focus()
	}
}
