package ui

import (
	"bytes"
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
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
	sources [3]*text.GoTextFaceSource
	faces   map[Font]*text.GoTextFace
	widths  map[measured]int
}

type measured struct {
	font Font
	text string
}

// Face returns the engine's face for a font.
func (f *Fonts) Face(font Font) *text.GoTextFace {
	if face := f.faces[font]; face != nil {
		return face
	}
	if f.sources[font.Typeface] == nil {
		source, err := text.NewGoTextFaceSource(bytes.NewReader([...][]byte{goregular.TTF, gobold.TTF, gomono.TTF}[font.Typeface]))
		if err != nil {
			panic(err) // the fonts are embedded
		}
		f.sources[font.Typeface] = source
	}
	if f.faces == nil {
		f.faces = map[Font]*text.GoTextFace{}
	}
	f.faces[font] = &text.GoTextFace{Source: f.sources[font.Typeface], Size: float64(font.Size)}
	return f.faces[font]
}

// Width returns how wide a line of text is.
func (f *Fonts) Width(line string, font Font) int {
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
