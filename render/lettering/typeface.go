package lettering

import (
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
)

// Look is what a borrowed glyph should have in common with its neighbours.
type Look uint8

// The looks.
const (
	Plain Look = iota
	Bold
	Monospaced
)

// Typeface is a font that is embedded in the game.
type Typeface struct {
	ttf    []byte
	look   Look
	font   *sfnt.Font
	buffer sfnt.Buffer
}

// NewTypeface reads an embedded font.
func NewTypeface(ttf []byte, look Look) *Typeface {
	font, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the font is embedded
	}
	return &Typeface{ttf: ttf, look: look, font: font}
}

// Font returns the font, for drawing the text that it covers.
func (t *Typeface) Font() *sfnt.Font { return t.font }

// Covers reports whether the font has every glyph of a text, which then needs no Setter.
func (t *Typeface) Covers(text string) bool {
	for _, r := range text {
		if r >= utf8.RuneSelf && !t.has(r) {
			return false
		}
	}
	return true
}

func (t *Typeface) has(r rune) bool {
	glyph, err := t.font.GlyphIndex(&t.buffer, r)
	return err == nil && glyph != 0
}

// Face is a typeface at a size in pixels.
type Face struct {
	Typeface *Typeface
	Size     float64
}
