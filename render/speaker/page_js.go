package speaker

import (
	"syscall/js"

	"github.com/ebitengine/oto/v3"
)

// followPage silences the device while the page is hidden, and wakes it at each sign of the
// player: iOS stops it for a call or a locked screen, and may allow it back only during a gesture.
func followPage(device *oto.Context) {
	follow := js.FuncOf(func(js.Value, []js.Value) any {
		// In a browser, neither call can fail.
		if js.Global().Get("document").Get("hidden").Truthy() {
			_ = device.Suspend()
		} else {
			_ = device.Resume()
		}
		return nil
	})
	const capture = true
	for _, event := range [...]string{"visibilitychange", "pageshow", "touchend", "mouseup", "keyup"} {
		js.Global().Call("addEventListener", event, follow, capture)
	}
	follow.Invoke() // the page may have been hidden since the gesture that opened the device
}
