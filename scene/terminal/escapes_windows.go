package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes makes a console obey escape sequences, which it would otherwise print, and reports whether it will.
func enableEscapes(out *os.File) (obeyed bool, restore func() error) {
	const escapes = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	console := windows.Handle(out.Fd())
	var before uint32
	if windows.GetConsoleMode(console, &before) != nil || windows.SetConsoleMode(console, before|escapes) != nil {
		return false, func() error { return nil }
	}
	return true, func() error { return windows.SetConsoleMode(console, before) }
}
