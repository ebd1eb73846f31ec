package scene

import "syscall/js"

// pixelDensity asks the browser, since the engine asks only once and zoom changes the answer.
func pixelDensity() float64 { return js.Global().Get("devicePixelRatio").Float() }
