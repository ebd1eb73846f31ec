package render

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/math/fixed"

	"latchkey/render/ui"
)

// glyphs holds a texture for each letter that has been drawn. The engine's own text
// package does the same, but brings a shaper and an SVG renderer that the browser would have to download.
type glyphs map[glyphKey]glyph

type glyphKey struct {
	font   ui.Font
	letter rune
	shift  fixed.Int26_6 // from a whole pixel, in quarters
}

type glyph struct {
	texture *ebiten.Image // nil for a space
	corner  image.Point   // from the dot
	advance fixed.Int26_6
}

// write draws a line of text that its font covers.
func (g *glyphs) write(dst *ebiten.Image, m ui.Mark, fonts *ui.Fonts) {
	const quarters = 0b110000
	face, x, previous := fonts.Face(m.Font), fixed.I(m.Box.Min.X), rune(-1)
	baseline := m.Box.Min.Y + fonts.Baseline(m)
	options := &ebiten.DrawImageOptions{}
	options.ColorScale.ScaleWithColor(m.Colour)
	for _, letter := range m.Text {
		if previous >= 0 {
			x += face.Kern(previous, letter)
		}
		drawn := g.of(glyphKey{m.Font, letter, x & quarters}, fonts)
		if drawn.texture != nil {
			options.GeoM.Reset()
			options.GeoM.Translate(float64(x.Floor()+drawn.corner.X), float64(baseline+drawn.corner.Y))
			dst.DrawImage(drawn.texture, options)
		}
		x, previous = x+drawn.advance, letter
	}
}

func (g *glyphs) of(key glyphKey, fonts *ui.Fonts) glyph {
	const mostKept = 8000 // a window that is resized goes through many sizes
	if kept, found := (*g)[key]; found {
		return kept
	}
	if *g == nil || len(*g) >= mostKept {
		*g = glyphs{} // the engine frees a texture that is dropped
	}
	box, mask, maskCorner, advance, _ := fonts.Face(key.font).Glyph(fixed.Point26_6{X: key.shift}, key.letter)
	drawn := glyph{corner: box.Min, advance: advance}
	if !box.Empty() {
		pixels := image.NewRGBA(image.Rectangle{Max: box.Size()})
		draw.DrawMask(pixels, pixels.Rect, image.White, image.Point{}, mask, maskCorner, draw.Src)
		drawn.texture = ebiten.NewImageFromImage(pixels)
	}
	(*g)[key] = drawn
	return drawn
}
