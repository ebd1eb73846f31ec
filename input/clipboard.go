//go:build !js

package input

import "github.com/atotto/clipboard"

// readClipboard returns nothing if there is no clipboard to read.
func readClipboard() string {
	text, _ := clipboard.ReadAll()
	return text
}
