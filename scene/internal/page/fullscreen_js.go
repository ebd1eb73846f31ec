package page

import (
	"errors"
	"syscall/js"

	"latchkey/scene/internal/page/dom"
	"latchkey/scene/store"
)

// followFullScreen keeps the setting true to the browser, which can refuse full screen or leave it unasked.
func (p *Page) followFullScreen(js.Value) {
	full := dom.Document().Get("fullscreenElement").Truthy()
	if p.app.State().Settings.FullScreen == full {
		return
	}
	p.app.ChangeSettings(func(settings *store.Settings) { settings.FullScreen = full })
	if !dom.Document().Get("fullscreenEnabled").Truthy() {
		p.app.Complain("Full screen", errors.New("this browser does not allow it"))
	}
}
