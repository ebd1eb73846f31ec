package lettering

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"syscall/js"
)

// pen writes with a canvas, so that the browser finds the fonts and shapes the text.
type pen struct {
	context  js.Value
	families map[*Typeface]string
}

func (p *pen) advance(part Line, face Face) float64 {
	p.open()
	p.choose(face, part.Direction)
	return p.context.Call("measureText", part.Text).Get("width").Float()
}

func (p *pen) draw(dst *image.RGBA, dot position, part Line, face Face, colour color.RGBA) {
	if dst.Rect.Empty() {
		return // a canvas refuses to be read then
	}
	p.open()
	p.clear(dst.Rect.Size())
	p.choose(face, part.Direction)
	p.context.Set("fillStyle", fmt.Sprintf("rgb(%d,%d,%d)", colour.R, colour.G, colour.B))
	p.context.Call("fillText", part.Text, dot.x-float64(dst.Rect.Min.X), dot.y-float64(dst.Rect.Min.Y))

	written := image.NewNRGBA(dst.Rect)
	pixels := p.context.Call("getImageData", 0, 0, dst.Rect.Dx(), dst.Rect.Dy())
	js.CopyBytesToGo(written.Pix, pixels.Get("data"))
	draw.Draw(dst, dst.Rect, written, dst.Rect.Min, draw.Over)
}

func (p *pen) open() {
	if p.families != nil {
		return
	}
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	p.context = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	p.families = map[*Typeface]string{}
}

// clear empties the canvas by giving it a size, which also resets its font.
func (p *pen) clear(size image.Point) {
	canvas := p.context.Get("canvas")
	canvas.Set("width", size.X)
	canvas.Set("height", size.Y)
}

func (p *pen) choose(face Face, direction Direction) {
	weight, generic := face.Typeface.look.css()
	p.context.Set("font", fmt.Sprintf("%s %gpx %s, %s", weight, face.Size, p.family(face.Typeface), generic))
	p.context.Set("direction", [...]string{LeftToRight: "ltr", RightToLeft: "rtl"}[direction])
	p.context.Set("textAlign", "left")
	p.context.Set("textRendering", "geometricPrecision") // unhinted, as the game's other text is
}

// family lends a typeface to the browser, so that the letters that it has keep their look.
func (p *pen) family(typeface *Typeface) string {
	if name, lent := p.families[typeface]; lent {
		return name
	}
	name := fmt.Sprint("latchkey", len(p.families))
	ttf := js.Global().Get("Uint8Array").New(len(typeface.ttf))
	js.CopyBytesToJS(ttf, typeface.ttf)
	weight, _ := typeface.look.css()
	font := js.Global().Get("FontFace").New(name, ttf, map[string]any{"weight": weight})
	js.Global().Get("document").Get("fonts").Call("add", font)
	p.families[typeface] = name
	return name
}

func (l Look) css() (weight, generic string) {
	switch l {
	case Bold:
		return "bold", "sans-serif"
	case Monospaced:
		return "normal", "monospace"
	default:
		return "normal", "sans-serif"
	}
}
