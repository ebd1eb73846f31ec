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

// twins are real, invisible buttons, one over each drawn control, for screen
// readers and the Tab key. Pointers pass through them.
type twins struct {
	dom.Element
	byID  map[string]*twin
	order []string
}

type twin struct {
	dom.Element
	control ui.Control
	placed  image.Rectangle
}

func newTwins() twins { return twins{Element: dom.ByID("controls")} }

// match keeps the buttons that it can, since a screen reader loses its place in one that is replaced.
func (t *twins) match(controls []ui.Control, scale float64) {
	old, order := t.byID, make([]string, 0, len(controls))
	t.byID = make(map[string]*twin, len(controls))
	for _, c := range controls {
		id := strings.TrimSpace(c.ID)
		if t.byID[id] != nil {
			continue
		}
		button := old[id]
		delete(old, id)
		if button == nil {
			button = &twin{Element: dom.New("button", "")}
			button.SetData("id", id)
		}
		button.match(c, scale)
		t.byID[id], order = button, append(order, id)
	}
	for _, gone := range old {
		gone.Call("remove")
	}
	if !slices.Equal(order, t.order) {
		t.arrange(order)
	}
}

func (t *twins) arrange(order []string) {
	t.order = order
	for i, id := range order {
		if there := t.Get("children").Call("item", i); !there.Equal(t.byID[id].Value) {
			t.Call("insertBefore", t.byID[id].Value, there)
		}
	}
}

func (t *twin) match(c ui.Control, scale float64) {
	if c.Label != t.control.Label {
		t.SetText(c.Label)
	}
	box := c.Visible()
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1) // out of sight, but not out of a screen reader's reach
	}
	if box != t.placed {
		t.Place(box, scale)
	}
	t.control, t.placed = c, box
}

func (p *Page) listenToTwins() {
	p.twins.On("click", func(event js.Value) {
		p.wake()
		p.app.View()
		if twin := p.twins.byID[dom.Target(event).Data("id")]; twin != nil && twin.control.Press != nil {
			p.app.Activate(twin.control)
			p.redraw()
		}
	})
	p.twins.On("focusin", func(event js.Value) {
		if !p.mirroring && p.app.State().InMenu {
			p.input.Use(input.Keyboard)
			p.app.SetFocus(dom.Target(event).Data("id"))
		}
	})
	// Tab must be able to leave the last button without being steered back to it.
	p.twins.On("focusout", func(js.Value) {
		if !p.mirroring {
			p.input.Use(input.Mouse)
		}
	})
}
