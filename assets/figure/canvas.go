package figure

import (
	"image"
	"image/color"
	"image/draw"
	"iter"

	"latchkey/assets"
)

// canvas is a picture whose pixels are opaque or clear. Only lay and erase change one.
type canvas struct{ *image.RGBA }

func newCanvas(width, height int) canvas {
	return canvas{image.NewRGBA(image.Rect(0, 0, width, height))}
}

func (c canvas) points() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := range c.Rect.Dy() {
			for x := range c.Rect.Dx() {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func (c canvas) at(p image.Point) color.RGBA { return c.RGBAAt(p.X, p.Y) }

func (c canvas) isSolid(p image.Point) bool { return c.at(p).A != 0 }

func (c canvas) lay(top canvas, at image.Point) {
	draw.Draw(c.RGBA, top.Rect.Add(at), top.RGBA, image.Point{}, draw.Over)
}

func (c canvas) erase(area image.Rectangle) {
	draw.Draw(c.RGBA, area, image.Transparent, image.Point{}, draw.Src)
}

// generate returns a canvas with a colour for each point.
func generate(size image.Point, colourAt func(image.Point) color.RGBA) canvas {
	c := newCanvas(size.X, size.Y)
	for p := range c.points() {
		c.SetRGBA(p.X, p.Y, colourAt(p))
	}
	return c
}

func (c canvas) cut(area image.Rectangle) canvas {
	return generate(area.Size(), func(p image.Point) color.RGBA { return c.at(p.Add(area.Min)) })
}

func (c canvas) mirrored() canvas {
	return generate(c.Rect.Size(), func(p image.Point) color.RGBA { return c.RGBAAt(c.Rect.Dx()-1-p.X, p.Y) })
}

// withRows returns the given rows, in that order.
func (c canvas) withRows(rows []int) canvas {
	return generate(image.Pt(c.Rect.Dx(), len(rows)), func(p image.Point) color.RGBA { return c.RGBAAt(p.X, rows[p.Y]) })
}

// outlined adds ink to every clear pixel that touches a solid one.
func (c canvas) outlined() canvas {
	return generate(c.Rect.Size(), func(p image.Point) color.RGBA {
		if c.isSolid(p) {
			return c.at(p)
		}
		for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if c.isSolid(p.Add(step)) {
				return assets.Ink.Solid()
			}
		}
		return color.RGBA{}
	})
}

// doubled is twice the size, with its corners rounded off by the Scale2x rule.
func (c canvas) doubled() canvas {
	return generate(c.Rect.Size().Mul(2), func(p image.Point) color.RGBA {
		source := p.Div(2)
		across := image.Pt(p.X%2*2-1, 0)
		along := image.Pt(0, p.Y%2*2-1)
		beside := c.at(source.Add(across))
		isCorner := beside == c.at(source.Add(along))
		isThin := beside == c.at(source.Sub(across)) || beside == c.at(source.Sub(along))
		if isCorner && !isThin {
			return beside
		}
		return c.at(source)
	})
}

// trimmed drops clear rows from the top, and clear columns from both sides alike, down to a tile's width.
func (c canvas) trimmed() canvas {
	size := c.Rect.Size()
	top, side := size.Y, (size.X-assets.Tile)/2
	for p := range c.points() {
		if c.isSolid(p) {
			top = min(top, p.Y)
			side = min(side, p.X, size.X-1-p.X)
		}
	}
	return c.cut(image.Rect(side, top, size.X-side, size.Y))
}
