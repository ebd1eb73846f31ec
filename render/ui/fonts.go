package ui

import (
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"latchkey/render/lettering"
)

// Typeface is one of the game's three.
type Typeface uint8

// The typefaces. Each covers most of Latin, Greek and Cyrillic, and borrows the rest.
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
	typefaces [3]*lettering.Typeface
	setter    lettering.Setter
	faces     map[Font]xfont.Face
	widths    map[measured]int
}

type measured struct {
	font Font
	text string
}

// Face returns the face for a font, which draws the text that the font covers.
func (f *Fonts) Face(font Font) xfont.Face {
	if face := f.faces[font]; face != nil {
		return face
	}
	if f.faces == nil {
		f.faces = map[Font]xfont.Face{}
	}
	const pointsPerInch = 72
	face, _ := opentype.NewFace(f.typeface(font).Font(), &opentype.FaceOptions{Size: float64(font.Size), DPI: pointsPerInch}) // it cannot fail
	f.faces[font] = face
	return f.faces[font]
}

func (f *Fonts) typeface(font Font) *lettering.Typeface {
	if f.typefaces[font.Typeface] == nil {
		ttf := [...][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF}[font.Typeface]
		look := [...]lettering.Look{Regular: lettering.Plain, Bold: lettering.Bold, Mono: lettering.Monospaced}[font.Typeface]
		f.typefaces[font.Typeface] = lettering.NewTypeface(ttf, look)
	}
	return f.typefaces[font.Typeface]
}

func (f *Fonts) covers(line string, font Font) bool { return f.typeface(font).Covers(line) }

func (f *Fonts) setterFace(font Font) lettering.Face {
	return lettering.Face{Typeface: f.typeface(font), Size: float64(font.Size)}
}

// width returns how wide a line of text is.
func (f *Fonts) width(line string, font Font) int {
	const mostKept = 20_000
	width, known := f.widths[measured{font, line}]
	if !known {
		if f.widths == nil || len(f.widths) > mostKept {
			f.widths = map[measured]int{}
		}
		width = f.measure(line, font)
		f.widths[measured{font, line}] = width
	}
	return width
}

func (f *Fonts) measure(line string, font Font) int {
	if !f.covers(line, font) {
		return f.setter.Width(lettering.LineOf(line), f.setterFace(font))
	}
	return xfont.MeasureString(f.Face(font), line).Ceil()
}
