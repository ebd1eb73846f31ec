// Package render paints sheets onto the engine's screen. It reads what the other
// render packages have worked out, and changes nothing.
//
// The screen is not cleared between frames. Only the part where a sheet differs
// from the last is repainted, so a game left alone draws nothing.
package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/render/ui"
)

// Window is what has been painted on the screen, and the textures for painting more.
type Window struct {
	painted  []ui.Mark
	screen   *ebiten.Image
	textures textures
	glyphs   glyphs
	lettered letteredLines
}

// Paint brings the screen up to date with a sheet.
func (w *Window) Paint(screen *ebiten.Image, sheet *ui.Sheet) {
	damage := damageBetween(w.painted, sheet.Marks)
	if w.Lost(screen) {
		w.screen, damage = screen, screen.Bounds()
	}
	if damage.Empty() {
		return
	}
	for _, mark := range sheet.Marks {
		if mark.Bounds().Overlaps(damage) {
			dst := screen.RecyclableSubImage(mark.Clip.Intersect(damage))
			w.paint(dst, mark, sheet.Fonts)
			dst.Recycle()
		}
	}
	w.painted = sheet.Marks
	w.textures.keepOnly(sheet.Marks)
	w.lettered.keepOnly(sheet.Marks)
}

// Lost reports whether the engine has replaced the screen, and so all that was painted on it.
func (w *Window) Lost(screen *ebiten.Image) bool { return screen != w.screen }

// damageBetween returns the pixels in which two lists of marks may differ.
func damageBetween(old, now []ui.Mark) (damage image.Rectangle) {
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now = old[1:], now[1:]
	}
	for _, mark := range slices.Concat(old, now) {
		damage = damage.Union(mark.Bounds())
	}
	return damage
}

func (w *Window) paint(dst *ebiten.Image, m ui.Mark, fonts *ui.Fonts) {
	switch {
	case m.Text != "" && fonts.NeedsLettering(m):
		dst.DrawImage(w.lettered.of(m, fonts), stretched(m.Reach().Size(), m.Reach()))
	case m.Text != "":
		w.glyphs.write(dst, m, fonts)
	case m.Picture != nil:
		options, size := stretched(m.Picture.Rect.Size(), m.Box), m.Picture.Rect.Size()
		if m.Box.Dx()%size.X != 0 || m.Box.Dy()%size.Y != 0 {
			options.Filter = ebiten.FilterLinear
		}
		dst.DrawImage(w.textures.of(m.Picture, m.Version), options)
	default:
		w.fill(dst, m)
	}
}

// fill paints a rounded box as three plain ones and the quarters of a disc.
func (w *Window) fill(dst *ebiten.Image, m ui.Mark) {
	part := func(source *ebiten.Image, box image.Rectangle) {
		if !box.Empty() {
			options := stretched(source.Bounds().Size(), box)
			options.ColorScale.ScaleWithColor(m.Colour)
			dst.DrawImage(source, options)
		}
	}
	b, r, white := m.Box, m.Radius, w.textures.white()
	part(white, image.Rect(b.Min.X, b.Min.Y+r, b.Max.X, b.Max.Y-r))
	if r <= 0 {
		return
	}
	part(white, image.Rect(b.Min.X+r, b.Min.Y, b.Max.X-r, b.Min.Y+r))
	part(white, image.Rect(b.Min.X+r, b.Max.Y-r, b.Max.X-r, b.Max.Y))
	for i, quarter := range w.textures.quarters(r) {
		at := b.Min.Add(image.Pt(i%2*(b.Dx()-r), i/2*(b.Dy()-r)))
		part(quarter, image.Rectangle{at, at.Add(image.Pt(r, r))})
	}
}

func stretched(size image.Point, box image.Rectangle) *ebiten.DrawImageOptions {
	options := &ebiten.DrawImageOptions{}
	options.GeoM.Scale(float64(box.Dx())/float64(size.X), float64(box.Dy())/float64(size.Y))
	options.GeoM.Translate(float64(box.Min.X), float64(box.Min.Y))
	return options
}
