package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"latchkey/assets"
)

type sheetCommand struct {
	File   string `arg:"" optional:"" type:"existingfile" help:"One sprite file to draw, in place of all the embedded ones."`
	Match  string `help:"Draw only the sprites whose names contain this."`
	Scale  int    `default:"3" help:"Screen pixels to a sprite's pixel."`
	Width  int    `default:"1600" help:"The sheet's width."`
	Output string `short:"o" default:"sheet.png" help:"The PNG file to write."`
}

func (c sheetCommand) Run() error {
	sprites, err := c.sprites()
	if err != nil {
		return err
	}
	var entries []entry
	for _, sprite := range sprites.All() {
		if strings.Contains(sprite.Name, c.Match) {
			entries = append(entries, entry{sprite.Name, sprite.RGBA})
		}
	}
	return writePNG(c.Output, contactSheet(entries, c.Scale, c.Width))
}

func (c sheetCommand) sprites() (*assets.Sprites, error) {
	if c.File == "" {
		return assets.Standard(), nil
	}
	return assets.Read(os.DirFS(filepath.Dir(c.File)), filepath.Base(c.File))
}

// entry is one captioned picture on a contact sheet.
type entry struct {
	caption string
	picture image.Image
}

// sheetGap is the space round each picture, in pixels of the sheet.
const sheetGap = 10

func contactSheet(entries []entry, scale, width int) image.Image {
	const gap, captionHeight = sheetGap, 16
	face := basicfont.Face7x13
	places := make([]image.Rectangle, len(entries))
	at, bottom := image.Pt(gap, gap), 0
	for i, e := range entries {
		size := e.picture.Bounds().Size().Mul(scale)
		cell := max(size.X, face.Advance*len(e.caption))
		if at.X > gap && at.X+cell > width {
			at = image.Pt(gap, bottom)
		}
		places[i] = image.Rectangle{Max: size}.Add(at).Add(image.Pt(0, captionHeight))
		at.X += cell + gap
		bottom = max(bottom, places[i].Max.Y+gap)
	}

	sheet := image.NewRGBA(image.Rect(0, 0, width, max(bottom, gap)))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(assets.Dusk), image.Point{}, draw.Src)
	pen := font.Drawer{Dst: sheet, Src: image.NewUniform(assets.Paper), Face: face}
	for i, e := range entries {
		draw.NearestNeighbor.Scale(sheet, places[i], e.picture, e.picture.Bounds(), draw.Over, nil)
		pen.Dot = fixed.P(places[i].Min.X, places[i].Min.Y-4)
		pen.DrawString(e.caption)
	}
	return sheet
}
