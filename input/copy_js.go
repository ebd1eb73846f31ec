package input

import "syscall/js"

// Copy puts text on the clipboard, and reports whether it could. A browser allows it just after a click or a key.
func Copy(text string) bool {
	document := js.Global().Get("document")
	focused, field := document.Get("activeElement"), document.Call("createElement", "textarea")
	field.Set("value", text)
	field.Set("readOnly", true) // or a phone would show its keyboard
	document.Get("body").Call("append", field)
	field.Call("select")
	// Unlike navigator.clipboard, this also works on a site without HTTPS.
	copied := document.Call("execCommand", "copy").Bool()
	field.Call("remove")
	focused.Call("focus")
	return copied
}
