//go:build !windows

package terminal

import "os"

// enableEscapes reports whether a terminal obeys escape sequences, as one that has a name does.
func enableEscapes(*os.File) (obeyed bool, restore func() error) {
	return os.Getenv("TERM") != "", func() error { return nil }
}
