package poster

import (
	"cmp"
	"image"
	"slices"
	"strings"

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

// namesPen returns the pen for the names on floors that are drawn at a scale.
func namesPen(sheet *image.RGBA, setter *lettering.Setter, scale float64) pen {
	return newPen(sheet, setter, 10+1.5*scale)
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
func (p pen) label(painter *picture.Painter, scene *picture.Scene, box image.Rectangle, scale float64) []picture.Tag {
	padding, rowHeight := image.Pt(5, 2), p.face.Metrics().Height.Ceil()
	whole := picture.Pixels(scene.Game.Plan.Extent(scene.Floor))
	labelling := painter.Labels(scene, whole)
	if scale < 1 {
		labelling.Labels = slices.DeleteFunc(labelling.Labels, func(l picture.Label) bool { return l.Target.Kind != world.ARoom })
	}
	rowsOf := func(l picture.Label) []string {
		if l.Room.Empty() {
			return []string{l.Text}
		}
		space := scaled(l.Room.Size(), scale).Sub(padding.Mul(2))
		return abridged(p.wrap(l.Text, space.X), space.Y/rowHeight)
	}
	tags := labelling.Arrange(picture.Surface{
		Bounds: box.Inset(-margin / 2),
		Locate: func(at image.Point) image.Point { return scaled(at.Sub(whole.Min), scale).Add(box.Min) },
		Measure: func(l picture.Label) (size image.Point) {
			for _, row := range rowsOf(l) {
				size = image.Pt(max(size.X, p.width(row)), size.Y+rowHeight)
			}
			return size.Add(padding.Mul(2))
		},
	})
	for _, tag := range tags {
		draw.Draw(p.sheet, tag.Box, image.NewUniform(assets.Ink.Faded(0xd8)), image.Point{}, draw.Over)
		for i, row := range rowsOf(tag.Label) {
			p.write(row, tag.Box.Min.Add(image.Pt((tag.Box.Dx()-p.width(row))/2, padding.Y+i*rowHeight)), tag.Colour)
		}
	}
	return tags
}

// wrap breaks a name between its words, and within one that is too wide by itself.
func (p pen) wrap(name string, width int) (rows []string) {
	row := ""
	for _, letter := range name {
		if row != "" && letter != ' ' && p.width(row+string(letter)) > width {
			end := cmp.Or(strings.LastIndexByte(row, ' ')+1, len(row))
			rows, row = append(rows, strings.TrimSpace(row[:end])), row[end:]
		}
		row += string(letter)
	}
	return append(rows, row)
}

// abridged leaves out the middle of a name that has too many rows, since its end is often all that tells two rooms apart.
func abridged(rows []string, most int) []string {
	const least = 3
	if most = max(most, least); len(rows) <= most {
		return rows
	}
	return slices.Concat(rows[:most-2], []string{"…"}, rows[len(rows)-1:])
}
