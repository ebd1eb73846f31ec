package poster

import (
	"image"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"latchkey/assets"
	"latchkey/render/lettering"
	"latchkey/render/picture"
	"latchkey/world"
)

// pen writes on the sheet in one size.
type pen struct {
	sheet *image.RGBA
	face  font.Face // for the text that the typeface covers

	setter     *lettering.Setter // for the rest
	setterFace lettering.Face
}

func newPen(sheet *image.RGBA, setter *lettering.Setter, size float64) pen {
	typeface := lettering.NewTypeface(gomedium.TTF, lettering.Plain)
	face, err := opentype.NewFace(typeface.Font(), &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		panic(err)
	}
	return pen{sheet, face, setter, lettering.Face{Typeface: typeface, Size: size}}
}

func (p pen) width(text string) int {
	if !p.setterFace.Typeface.Covers(text) {
		return p.setter.Width(lettering.LineOf(text), p.setterFace)
	}
	return font.MeasureString(p.face, text).Ceil()
}

func (p pen) write(text string, corner image.Point, colour assets.Colour) {
	dot := corner.Add(image.Pt(0, p.face.Metrics().Ascent.Ceil()))
	if !p.setterFace.Typeface.Covers(text) {
		p.setter.Draw(p.sheet, dot, lettering.LineOf(text), p.setterFace, colour.Solid())
		return
	}
	drawer := font.Drawer{Dst: p.sheet, Src: image.NewUniform(colour), Face: p.face, Dot: fixed.P(dot.X, dot.Y)}
	drawer.DrawString(text)
}

// label names the rooms of a floor, and their items and odd doors if there is space.
func (p pen) label(painter *picture.Painter, scene *picture.Scene, box image.Rectangle, scale float64) {
	padding := image.Pt(5, 2)
	whole := picture.Pixels(scene.Game.Plan.Extent(scene.Floor))
	labels := painter.Labels(scene, whole)
	if scale < 1 {
		labels = slices.DeleteFunc(labels, func(l picture.Label) bool { return l.Target.Kind != world.ARoom })
	}
	tags := picture.Arrange(labels, box.Inset(-margin/2), nil, func(l picture.Label, place image.Point) image.Rectangle {
		size := image.Pt(p.width(l.Text), p.face.Metrics().Height.Ceil()).Add(padding.Mul(2))
		return image.Rectangle{Max: size}.Add(scaled(place.Sub(whole.Min), scale)).Add(box.Min).Sub(size.Div(2))
	})
	for _, tag := range tags {
		draw.Draw(p.sheet, tag.Box, image.NewUniform(assets.Ink.Faded(0xd8)), image.Point{}, draw.Over)
		p.write(tag.Text, tag.Box.Min.Add(padding), tag.Colour)
	}
}
