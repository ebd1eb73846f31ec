package page

import (
	"syscall/js"

	"latchkey/scene/internal/page/dom"
)

// ignoreRepeats keeps a double click or a held key from pressing whatever its first press has brought up.
func (p *Page) ignoreRepeats() {
	dom.Window().Capture("pointerup", p.input.NoteRelease)
	dom.Window().Capture("click", func(event js.Value) {
		if p.input.IsSecondClick(event) && dom.Target(event).Call("closest", "button, summary").Truthy() {
			dom.Swallow(event)
		}
	})
	dom.Window().Capture("keydown", func(event js.Value) {
		key, target := event.Get("key").String(), dom.Target(event)
		if !event.Get("repeat").Truthy() {
			p.pressed = target
			return
		}
		isTyping := target.Is(p.pressed) && target.Call("matches", "textarea, input").Bool()
		if !isTyping && (key == "Enter" || key == " " || key == "Escape") {
			dom.Swallow(event)
		}
	})
}
