package picture

import (
	"image"
	"image/color"

	"latchkey/assets"
	"latchkey/world/plan"
)

// canvas has the few pixel operations that the painter needs. They run on every
// pixel of every frame, so they work on rows of bytes directly.
type canvas struct{ *image.RGBA }

func (c canvas) row(r image.Rectangle, y int) []byte {
	return c.Pix[c.PixOffset(r.Min.X, y):][:4*r.Dx()]
}

func (c canvas) fill(r image.Rectangle, colour color.RGBA) {
	r = r.Intersect(c.Rect)
	if r.Empty() {
		return
	}
	first := c.row(r, r.Min.Y)
	for i := 0; i < len(first); i += 4 {
		first[i], first[i+1], first[i+2], first[i+3] = colour.R, colour.G, colour.B, colour.A
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.row(r, y), first)
	}
}

// tile repeats a sprite over r, with one copy's corner at origin.
func (c canvas) tile(r image.Rectangle, sprite *assets.Sprite, origin image.Point) {
	r = r.Intersect(c.Rect)
	if r.Empty() {
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		from := image.Pt(r.Min.X, y).Sub(origin).Mod(sprite.Rect)
		source := canvas{sprite.RGBA}.row(sprite.Rect, from.Y)
		row := c.row(r, y)
		for n := copy(row, source[4*from.X:]); n < len(row); {
			n += copy(row[n:], source)
		}
	}
}

// shade multiplies the pixels of r by a tint.
func (c canvas) shade(r image.Rectangle, t tint) {
	r = r.Intersect(c.Rect)
	if r.Empty() {
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(r, y)
		for i := 0; i < len(row); i += 4 {
			t.apply(row[i:], row[i:])
		}
	}
}

// fray repeats a sprite over r under a tint, wholly at its top and fading to nothing at its foot.
func (c canvas) fray(r image.Rectangle, sprite *assets.Sprite, light tint) {
	shown := r.Intersect(c.Rect)
	var lit [3]byte
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row, part := c.row(shown, y), 256*(r.Max.Y-1-y)/r.Dy()
		for x := shown.Min.X; x < shown.Max.X; x++ {
			from := image.Pt(x, y).Mod(sprite.Rect)
			light.apply(lit[:], sprite.Pix[sprite.PixOffset(from.X, from.Y):])
			mix(row[4*(x-shown.Min.X):], color.RGBA{R: lit[0], G: lit[1], B: lit[2]}, part)
		}
	}
}

// mix moves a pixel toward a colour, by a part out of 256.
func mix(pixel []byte, to color.RGBA, part int) {
	pixel[0] = uint8((int(to.R)*part + int(pixel[0])*(256-part)) >> 8)
	pixel[1] = uint8((int(to.G)*part + int(pixel[1])*(256-part)) >> 8)
	pixel[2] = uint8((int(to.B)*part + int(pixel[2])*(256-part)) >> 8)
}

// illuminate puts each pixel of r under the light that falls on it.
func (c canvas) illuminate(r image.Rectangle, l lighting) {
	r = r.Intersect(c.Rect).Intersect(l.lamps.bounds)
	if r.Empty() {
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, rays := c.row(r, y), l.lamps.rays[l.lamps.offset(r.Min.X, y):][:r.Dx()]
		for x := range rays {
			pixel, ray := row[4*x:4*x+3], &rays[x]
			pixel[0] = lit(pixel[0], ray.tint[0], ray.haze[0], l.level[0])
			pixel[1] = lit(pixel[1], ray.tint[1], ray.haze[1], l.level[1])
			pixel[2] = lit(pixel[2], ray.tint[2], ray.haze[2], l.level[2])
		}
	}
}

// lit is one channel under a ray. Haze lifts dark values most, so nothing overflows.
func lit(value, tint, haze, level uint8) uint8 {
	tinted := uint32(value) * uint32(tint) >> 7
	return uint8((tinted + (0xff-tinted)*uint32(haze)>>8) * uint32(level) >> 7)
}

// stamp draws a sprite's opaque pixels, each under the tint that light gives it.
func (c canvas) stamp(sprite *assets.Sprite, at image.Point, mirrored bool, light func(x, y int, pixel []byte) tint) {
	r := sprite.Rect.Add(at).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, source := c.row(r, y), canvas{sprite.RGBA}.row(sprite.Rect, y-at.Y)
		for x := r.Min.X; x < r.Max.X; x++ {
			column := x - at.X
			if mirrored {
				column = sprite.Rect.Dx() - 1 - column
			}
			if pixel := source[4*column:]; pixel[3] != 0 {
				light(x, y, pixel).apply(row[4*(x-r.Min.X):], pixel)
			}
		}
	}
}

// rim draws a line round the outside of a sprite, at an opacity out of 256.
func (c canvas) rim(sprite *assets.Sprite, at image.Point, mirrored bool, colour assets.Colour, opacity int) {
	opaque := func(x, y int) bool {
		x -= at.X
		if mirrored {
			x = sprite.Rect.Dx() - 1 - x
		}
		return sprite.RGBAAt(x, y-at.Y).A != 0
	}
	ink := colour.Solid()
	r := sprite.Rect.Add(at).Inset(-1).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if opaque(x, y) || !opaque(x-1, y) && !opaque(x+1, y) && !opaque(x, y-1) && !opaque(x, y+1) {
				continue
			}
			mix(c.Pix[c.PixOffset(x, y):], ink, opacity)
		}
	}
}

// wash lays a sprite over what is there, at an opacity out of 256.
func (c canvas) wash(sprite *assets.Sprite, at image.Point, mirrored bool, opacity int) {
	for p := range plan.TilesOf(sprite.Rect.Add(at).Intersect(c.Rect)) {
		column := p.X - at.X
		if mirrored {
			column = sprite.Rect.Dx() - 1 - column
		}
		if colour := sprite.RGBAAt(column, p.Y-at.Y); colour.A != 0 {
			mix(c.Pix[c.PixOffset(p.X, p.Y):], colour, opacity)
		}
	}
}
