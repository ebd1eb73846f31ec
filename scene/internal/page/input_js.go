package page

import (
	"image"
	"syscall/js"

	"latchkey/input"
	"latchkey/scene/internal/page/dom"
)

func (p *Page) listenToPointers() {
	surface := dom.ByID("surface")
	surface.On("pointerdown", func(event js.Value) {
		surface.Call("setPointerCapture", event.Get("pointerId")) // a drag may end outside
		if !p.root.Contains(dom.Focused()) {
			p.root.Focus()
		}
	})
	for _, kind := range [...]string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		surface.On(kind, func(event js.Value) { p.send(p.input.Pointer(event, p.density())) })
	}
	surface.On("contextmenu", func(event js.Value) { p.send(p.input.ContextMenu(event, p.density())) })
	surface.On("wheel", func(event js.Value) { p.send(p.input.Wheel(event, p.density())) })
	// Left to the browser, these would move the focus, or click whatever a tap has just opened.
	for _, kind := range [...]string{"mousedown", "touchend", "contextmenu", "wheel"} {
		surface.On(kind, dom.Consume)
	}
}

func (p *Page) listenToKeys() {
	dom.Window().On("keydown", p.keyDown)
	dom.Window().On("keyup", p.input.KeyUp)
	dom.Window().On("blur", func(js.Value) { p.input.ReleaseKeys() })
}

func (p *Page) keyDown(event js.Value) {
	name, target := event.Get("key").String(), dom.Target(event)
	game, inHouse := p.inHouse()
	switch {
	case !p.owns(target):
	case target.Is(p.line.Element):
		p.lineKeyDown(event)
	case inHouse && target.Call("matches", "button").Bool() && (name == "Enter" || name == " "): // the browser clicks it
	case inHouse && (name == "Dead" || name == "Process"): // an accent or an input method, which needs a real field
		game.SetTyping(true)
		p.redraw()
	default:
		if f := p.input.KeyDown(event); f.Active() {
			dom.Consume(event)
			p.send(f)
		}
	}
}

// owns reports whether input at an element is the game's, as it is when nothing has the focus.
func (p *Page) owns(target dom.Element) bool {
	if !target.Is(dom.Body()) {
		return p.root.Contains(target)
	}
	return !p.root.Get("inert").Truthy() && len(dom.Body().All("dialog[open]")) == 0
}

// steerFocus gives the keyboard to the button for what has it in the game, unless
// the player has taken it elsewhere on the page.
func (p *Page) steerFocus() {
	focused := dom.Focused()
	if !p.owns(focused) {
		return
	}
	game, inHouse := p.inHouse()
	button, found := p.buttons.byID[p.app.State().Focus]
	switch {
	case inHouse && game.Typing():
		p.line.Focus()
	case found:
		button.element.Focus()
	case focused.Is(dom.Body()) || focused.Is(p.line.Element):
		p.root.Focus()
	}
}

// redraw is for changes that no frame brought.
func (p *Page) redraw() {
	p.app.Invalidate()
	p.app.View()
}

// wake tells the app of someone who is using the page without the game's own input.
func (p *Page) wake() {
	p.input.Use(input.Keyboard)
	p.app.Update(input.Frame{Moved: true, Pointer: image.Pt(-1, -1)}) // off the screen
}
