//go:build !js

package input

import "github.com/atotto/clipboard"

// Copy puts text on the clipboard, and reports whether it could.
func Copy(text string) bool { return clipboard.WriteAll(text) == nil }
