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
	"latchkey/render/picture"
	"latchkey/world"
)

// pen writes on the sheet in one size.
type pen struct {
	sheet *image.RGBA
	face  font.Face
}

func newPen(sheet *image.RGBA, size float64) pen {
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // the font is embedded
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		panic(err)
	}
	return pen{sheet, face}
}

func (p pen) write(text string, corner image.Point, colour assets.Colour) {
	dot := fixed.P(corner.X, corner.Y+p.face.Metrics().Ascent.Ceil())
	(&font.Drawer{Dst: p.sheet, Src: image.NewUniform(colour), Face: p.face, Dot: dot}).DrawString(text)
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
		size := image.Pt(font.MeasureString(p.face, l.Text).Ceil(), p.face.Metrics().Height.Ceil()).Add(padding.Mul(2))
		return image.Rectangle{Max: size}.Add(scaled(place.Sub(whole.Min), scale)).Add(box.Min).Sub(size.Div(2))
	})
	for _, tag := range tags {
		draw.Draw(p.sheet, tag.Box, image.NewUniform(assets.Ink.Faded(0xd8)), image.Point{}, draw.Over)
		p.write(tag.Text, tag.Box.Min.Add(padding), tag.Colour)
	}
}
