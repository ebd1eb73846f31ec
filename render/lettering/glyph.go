//go:build !js

package lettering

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// glyph is a shaped glyph in its place.
type glyph struct {
	shaping.Glyph
	font   *font.Face
	face   Face
	origin position
}

// canPaint reports whether a font has a character as a PNG or an outline. Some have only layers of colour.
func canPaint(from *font.Face, r rune) bool {
	id, has := from.NominalGlyph(r)
	if !has {
		return false
	}
	outline, _ := from.GlyphDataOutline(id)
	return len(outline.Segments) > 0 || pngOf(from, id) != nil || unicode.IsSpace(r)
}

func pngOf(from *font.Face, id font.GID) []byte {
	bitmap, has := from.GlyphDataBitmap(id)
	if !has || bitmap.Format != font.PNG {
		return nil
	}
	return bitmap.Data
}

func (g glyph) paint(dst *image.RGBA, colour color.RGBA) {
	if data := pngOf(g.font, g.GlyphID); data != nil {
		g.paintPNG(dst, data)
	} else if outline, has := g.font.GlyphDataOutline(g.GlyphID); has {
		g.paintOutline(dst, outline, colour)
	}
}

// box returns the pixels that the glyph takes up, to the nearest.
func (g glyph) box() image.Rectangle {
	corner := image.Pt(pixel(g.origin.x+g.face.scaled(g.XBearing)), pixel(g.origin.y-g.face.scaled(g.YBearing)))
	size := image.Pt(pixel(g.face.scaled(g.Width)), pixel(math.Abs(g.face.scaled(g.Height))))
	return image.Rectangle{Max: size}.Add(corner)
}

func (g glyph) paintPNG(dst *image.RGBA, data []byte) {
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return // a damaged font costs only this glyph
	}
	draw.BiLinear.Scale(dst, g.box(), picture, picture.Bounds(), draw.Over, nil)
}

func (g glyph) paintOutline(dst *image.RGBA, outline font.GlyphOutline, colour color.RGBA) {
	const rounding = 2 // pixels by which the box may fall short
	box := g.box().Inset(-rounding).Intersect(dst.Rect)
	if box.Empty() {
		return
	}
	path := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, segment := range outline.Segments {
		a := g.place(segment.Args[0], box)
		b := g.place(segment.Args[1], box)
		c := g.place(segment.Args[2], box)
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(a.X, a.Y)
		case opentype.SegmentOpLineTo:
			path.LineTo(a.X, a.Y)
		case opentype.SegmentOpQuadTo:
			path.QuadTo(a.X, a.Y, b.X, b.Y)
		case opentype.SegmentOpCubeTo:
			path.CubeTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
	path.ClosePath()
	path.Draw(dst, box, image.NewUniform(colour), image.Point{})
}

// place turns a point in the font's units, which run upward, into pixels from the corner of a box.
func (g glyph) place(point font.SegmentPoint, box image.Rectangle) font.SegmentPoint {
	scale := float32(g.face.Size) / float32(g.font.Upem())
	return font.SegmentPoint{
		X: float32(g.origin.x-float64(box.Min.X)) + point.X*scale,
		Y: float32(g.origin.y-float64(box.Min.Y)) - point.Y*scale,
	}
}
