package main

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/load"
	"latchkey/world/plan"
)

type roomsCommand struct {
	Kinds  []string `arg:"" optional:"" help:"The kinds or themes to draw; all of them if none is named."`
	Each   int      `default:"3" help:"How many rooms of each kind."`
	Scale  int      `default:"3" help:"Screen pixels to a sprite's pixel."`
	Width  int      `default:"1600" help:"The sheet's width."`
	Output string   `short:"o" default:"rooms.png" help:"The PNG file to write."`
}

// sampleDoors are the doors of the sample rooms, in turn.
var sampleDoors = [...]string{
	"door N-S closed %[1]s A\ndoor E-W open %[1]s B\nitem key %[1]s MOVE\n",
	"door S-N open %[1]s A\ndoor W-E locked %[1]s B\n",
	"door N-S open %[1]s A\ndoor W-E closed %[1]s B\ndoor S-N locked %[1]s C\ndoor U-D open %[1]s D\nitem note %[1]s MOVE\n",
}

func (c roomsCommand) Run() error {
	kinds, err := c.kinds()
	if err != nil {
		return err
	}
	var entries []entry
	for _, kind := range kinds {
		for n := range c.Each {
			room, err := sampleRoom(kind, n)
			if err != nil {
				return err
			}
			entries = append(entries, entry{kind.Name, room})
		}
	}
	return writeRooms(c.Output, contactSheet(entries, c.Scale, c.Width))
}

func (c roomsCommand) kinds() (kinds []*decor.Kind, err error) {
	if len(c.Kinds) == 0 {
		return decor.Standard().Kinds, nil
	}
	for _, name := range c.Kinds {
		before := len(kinds)
		for _, kind := range decor.Standard().Kinds {
			if kind.Name == name || kind.Theme != nil && kind.Theme.Name == name {
				kinds = append(kinds, kind)
			}
		}
		if len(kinds) == before {
			return nil, fmt.Errorf("%q is not a kind of room, or a theme with kinds of its own", name)
		}
	}
	return kinds, nil
}

// writeRooms writes a sheet, and then reports the lines of the .rooms files that could not be used for it.
func writeRooms(path string, sheet image.Image) error {
	if err := writePNG(path, sheet); err != nil {
		return err
	}
	return errors.Join(decor.Standard().Faults...)
}

// sampleHouse starts in the nth room of a kind. The earlier ones are there too,
// since rooms take their kind's looks in turn.
func sampleHouse(kind string, n int) string {
	var text strings.Builder
	for i := range n + 1 {
		fmt.Fprintf(&text, "room %s_%d style=%[1]s\n", kind, i)
	}
	fmt.Fprintf(&text, sampleDoors[n%len(sampleDoors)]+"start %[1]s\n", fmt.Sprintf("%s_%d", kind, n))
	return text.String()
}

func sampleRoom(kind *decor.Kind, n int) (image.Image, error) {
	text := sampleHouse(kind.Name, n)
	if kind.Theme != nil {
		text += "theme " + kind.Theme.Name + "\n"
	}
	loaded, err := load.Read("sample", "sample.house", strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	p, game := loaded.Plan, world.New(loaded)
	sheet := image.NewRGBA(picture.Pixels(plan.Walled(p.Rooms[p.House.Start].Area)))
	picture.NewPainter(p).Paint(sheet, &picture.Scene{
		Game: game, Lit: p.House.Start, Fading: p.House.Start,
		Player: &picture.Figure{At: game.Player().Tile.Mul(assets.Tile), Facing: plan.South},
	})
	return sheet, nil
}
