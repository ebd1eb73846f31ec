package stage

import (
	"image"
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
)

// tagging is labels on small dark plates, each at its place on the screen.
type tagging struct {
	tags   []picture.Tag
	plates map[world.Target]plate
}

// How wide a room's name may be, in percent of the room.
const withinRoom, overWalls = 100, 160

// arrangeTags places labels on a surface, whose Measure it supplies.
func arrangeTags(sheet *ui.Sheet, labels picture.Labelling, on picture.Surface, nameWidth int) tagging {
	on.Bounds = on.Bounds.Inset(sheet.Px(2))
	plates := map[world.Target]plate{}
	on.Measure = func(label picture.Label) image.Point {
		switch label.Target.Kind {
		case world.ARoom:
			plates[label.Target] = roomPlate(sheet, label.Text, on.Locate(label.Room.Max).Sub(on.Locate(label.Room.Min)), nameWidth)
		case world.ACreature:
			plates[label.Target] = usualPlate(sheet).cut(label.Text, min(sheet.Px(252), on.Bounds.Dx()))
		default:
			plates[label.Target] = usualPlate(sheet).cut(label.Text, min(sheet.Px(162), on.Bounds.Dx()))
		}
		return plates[label.Target].size
	}
	return tagging{labels.Arrange(on), plates}
}

// write adds the plates first and then all the text, which the engine can draw in two batches.
func (t tagging) write(sheet *ui.Sheet) {
	for _, tag := range t.tags {
		sheet.Fill(tag.Box, assets.Ink.Faded(0xd8), 5)
	}
	for _, tag := range t.tags {
		t.plates[tag.Target].write(tag.Box, tag.Colour)
	}
}

// plate is a label's words as they are to be written.
type plate struct {
	sheet   *ui.Sheet
	style   ui.Style
	padding image.Point
	text    string
	size    image.Point
}

func usualPlate(sheet *ui.Sheet) plate {
	style := ui.Style{Typeface: ui.Bold, Size: 13}
	return plate{sheet: sheet, style: style, padding: image.Pt(sheet.Px(6), (sheet.Px(20)-sheet.Font(style).Height())/2)}
}

func smallPlate(sheet *ui.Sheet) plate {
	return plate{sheet: sheet, style: ui.Style{Typeface: ui.Bold, Size: 10}, padding: image.Pt(sheet.Px(2), sheet.Px(1))}
}

// roomPlate fits a name to a room of some size on the screen: in rows, then in smaller letters, then as wide as it may be, then without its middle.
func roomPlate(sheet *ui.Sheet, name string, room image.Point, nameWidth int) plate {
	const leastRoom, leastPlate = 30, 68 // units
	usual, small := usualPlate(sheet), smallPlate(sheet)
	if room.X < sheet.Px(leastRoom) { // not all can be named, so let some be legible
		return usual.abridged(name, sheet.Px(leastPlate))
	}
	for _, p := range [...]plate{usual, small} {
		if p, fits := p.wrapped(name, room); fits {
			return p
		}
	}
	if p, fits := small.wrapped(name, image.Pt(room.X*nameWidth/100, room.Y)); fits {
		return p
	}
	return small.abridged(name, room.X)
}

func (p plate) rowHeight() int { return p.sheet.Font(p.style).Height() }

// cut sets one row, and leaves out as much of its end as a width demands.
func (p plate) cut(text string, width int) plate {
	p.text = p.sheet.Fit(text, width-2*p.padding.X, p.style)
	p.size = image.Pt(p.sheet.Width(p.text, p.style), p.rowHeight()).Add(p.padding.Mul(2))
	return p
}

// abridged is like cut, but keeps a short last word, which is often all that tells two rooms apart.
func (p plate) abridged(name string, width int) plate {
	inner, space := width-2*p.padding.X, strings.LastIndexByte(name, ' ')
	if space < 0 || p.sheet.Width(name, p.style) <= inner {
		return p.cut(name, width)
	}
	left := inner - p.sheet.Width(name[space:], p.style)
	if left < inner/3 {
		return p.cut(name, width)
	}
	return p.cut(p.sheet.Fit(name[:space], left, p.style)+name[space:], width)
}

// wrapped sets a name in rows, and reports whether they fit a space with no word broken.
func (p plate) wrapped(name string, space image.Point) (_ plate, fits bool) {
	const mostRows = 4
	inner := space.X - 2*p.padding.X
	rows := p.sheet.ParagraphSize(name, inner, p.style)
	p.text, p.size = name, rows.Add(p.padding.Mul(2))
	isBroken := func(word string) bool { return p.sheet.Covers(word, p.style) && p.sheet.Width(word, p.style) > inner }
	return p, rows.Y <= mostRows*p.rowHeight() && p.size.Y <= space.Y && !slices.ContainsFunc(strings.Fields(name), isBroken)
}

func (p plate) write(box image.Rectangle, colour assets.Colour) {
	box = image.Rectangle{box.Min.Add(p.padding), box.Max.Sub(p.padding)}
	if box.Dy() > p.rowHeight() {
		p.sheet.Paragraph(p.text, box, p.style.In(colour), ui.Centre)
	} else {
		p.sheet.Text(p.text, box, p.style.In(colour), ui.Centre)
	}
}
