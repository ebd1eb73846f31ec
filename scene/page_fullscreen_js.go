package scene

import (
	"errors"
	"syscall/js"

	"latchkey/scene/internal/dom"
)

// followFullScreen keeps the setting true to the browser, which can refuse full screen or leave it unasked.
func (p *page) followFullScreen(js.Value) {
	a, full := p.app, dom.Document().Get("fullscreenElement").Truthy()
	if a.settings.FullScreen == full {
		return
	}
	a.settings.FullScreen, a.sheet = full, nil
	a.keepSettings()
	if !dom.Document().Get("fullscreenEnabled").Truthy() {
		a.complain("Full screen", errors.New("this browser does not allow it"))
	}
}
