//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"

	"latchkey/houses"
	"latchkey/world/plaintext"
)

type newCommand struct {
	File string `arg:"" help:"The file to write. It must not exist yet."`
}

func (c newCommand) Run() error {
	file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return fileError("write", c.File, err)
	}
	_, err = file.WriteString(houses.Starter())
	err = errors.Join(err, file.Close())
	if err != nil {
		return fileError("write", c.File, err)
	}
	_, err = fmt.Printf("Wrote %s. Open it in any editor, and play it as you write: latchkey --watch %[1]s\n", plaintext.Printable(c.File))
	return err
}
