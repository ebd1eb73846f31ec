package page

import (
	"image"
	"slices"
	"strings"
	"syscall/js"

	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/scene/internal/page/dom"
)

// buttons are real, invisible buttons, one over each drawn control, for screen
// readers and the Tab key. Pointers pass through them.
type buttons struct {
	element dom.Element
	byID    map[string]*button
	order   []string
}

type button struct {
	element dom.Element
	control ui.Control
	placed  image.Rectangle
	scale   float64
}

func newButtons() buttons { return buttons{element: dom.ByID("controls")} }

// match keeps the buttons that it can, since a screen reader loses its place in one that is replaced.
func (all *buttons) match(controls []ui.Control, scale float64) {
	old, order := all.byID, make([]string, 0, len(controls))
	all.byID = make(map[string]*button, len(controls))
	for _, c := range controls {
		id := strings.TrimSpace(c.ID)
		if all.byID[id] != nil {
			continue
		}
		b := old[id]
		delete(old, id)
		if b == nil {
			b = &button{element: dom.New("button", "")}
			b.element.SetData("id", id)
		}
		b.match(c, scale)
		all.byID[id] = b
		order = append(order, id)
	}
	for _, gone := range old {
		gone.element.Call("remove")
	}
	if !slices.Equal(order, all.order) {
		all.arrange(order)
	}
}

func (all *buttons) arrange(order []string) {
	all.order = order
	for i, id := range order {
		if there := all.element.Get("children").Call("item", i); !there.Equal(all.byID[id].element.Value) {
			all.element.Call("insertBefore", all.byID[id].element.Value, there)
		}
	}
}

func (b *button) match(c ui.Control, scale float64) {
	if c.Label != b.control.Label {
		b.element.SetText(c.Label)
	}
	box := reachable(c.Visible())
	if box != b.placed || scale != b.scale {
		b.element.Place(box, scale)
	}
	b.control, b.placed, b.scale = c, box, scale
}

// reachable keeps a button that is out of sight within a screen reader's reach.
func reachable(box image.Rectangle) image.Rectangle {
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

func (p *Page) listenToButtons() {
	p.buttons.element.On("click", func(event js.Value) {
		p.wake()
		p.app.View()
		if button := p.buttons.byID[dom.Target(event).Data("id")]; button != nil && button.control.Press != nil {
			p.app.Activate(button.control)
			p.redraw()
		}
	})
	p.buttons.element.On("focusin", func(event js.Value) {
		if !p.mirroring && p.app.State().InMenu {
			p.input.Use(input.Keyboard)
			p.app.SetFocus(dom.Target(event).Data("id"))
		}
	})
	// Tab must be able to leave the last button without being steered back to it.
	p.buttons.element.On("focusout", func(js.Value) {
		if !p.mirroring {
			p.input.Use(input.Mouse)
		}
	})
}
