// Command latchkey-art draws contact sheets of the game's art, for people who
// work on it.
package main

import (
	"bytes"
	"image"
	"image/png"
	"os"

	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Sheet  sheetCommand  `cmd:"" help:"Draw every sprite with its name."`
		Rooms  roomsCommand  `cmd:"" help:"Draw each kind of room, furnished and lit."`
		People peopleCommand `cmd:"" help:"Draw a person of each role, with their portrait."`
		Themes themesCommand `cmd:"" help:"Draw three rooms of each theme."`
	}
	ctx := kong.Parse(&commands, kong.Description("Draws contact sheets of Latchkey's art."))
	ctx.FatalIfErrorf(ctx.Run())
}

func writePNG(path string, picture image.Image) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
