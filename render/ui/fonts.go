package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// Typeface is one of the game's three.
type Typeface uint8

// The typefaces. Each covers Latin, Greek and Cyrillic.
const (
	Regular Typeface = iota
	Bold
	Mono
)

// Font is a typeface at a size in device pixels.
type Font struct {
	Typeface Typeface
	Size     int
}

// Height is the height of one line.
func (f Font) Height() int { return f.Size * 4 / 3 }

// Fonts measures text, and holds the faces to draw it with.
type Fonts struct {
	sources [3]*opentype.Font
	faces   map[Font]text.Face
	widths  map[measured]int
}

type measured struct {
	font Font
	text string
}

// Face returns the engine's face for a font.
func (f *Fonts) Face(font Font) text.Face {
	if face := f.faces[font]; face != nil {
		return face
	}
	if f.sources[font.Typeface] == nil {
		source, err := opentype.Parse([...][]byte{goregular.TTF, gobold.TTF, gomono.TTF}[font.Typeface])
		if err != nil {
			panic(err) // the fonts are embedded
		}
		f.sources[font.Typeface] = source
	}
	if f.faces == nil {
		f.faces = map[Font]text.Face{}
	}
	// The engine's own faces bring a shaper that these scripts do not need, and that the browser would have to download.
	const pointsPerInch = 72
	face, _ := opentype.NewFace(f.sources[font.Typeface], &opentype.FaceOptions{Size: float64(font.Size), DPI: pointsPerInch}) // it cannot fail
	f.faces[font] = text.NewGoXFace(face)
	return f.faces[font]
}

// width returns how wide a line of text is.
func (f *Fonts) width(line string, font Font) int {
	const mostKept = 20_000
	width, known := f.widths[measured{font, line}]
	if !known {
		if f.widths == nil || len(f.widths) > mostKept {
			f.widths = map[measured]int{}
		}
		width = int(math.Ceil(text.AdvanceAt(line, len(line), f.Face(font))))
		f.widths[measured{font, line}] = width
	}
	return width
}
