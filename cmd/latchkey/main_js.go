// Command latchkey, built for a browser, is the game that latchkey-web puts in a page.
package main

import (
	"fmt"
	"io"
	"os"

	"latchkey/scene"
	"latchkey/scene/store"
)

// main has no flags in a browser: the page says which house to open.
func main() {
	if err := scene.Run(scene.Config{Store: store.New(store.UserDrive()), Transcript: io.Discard}); err != nil {
		fmt.Fprintln(os.Stderr, "latchkey:", err)
		os.Exit(1)
	}
}
