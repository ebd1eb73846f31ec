package scene

import (
	"image"
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/render/ui"
)

// levelRow is a level in the list. It grows as tall as its words need, so that none is cut off on a phone.
type levelRow struct {
	id, name         string
	credit, progress string
	won, isNext      bool
	open             func() // nil if it is locked
}

func (r levelRow) add(c *ui.Column) {
	const margin, padding, badge = 12, 9, 30
	nameStyle := ui.Style{Typeface: ui.Bold, Size: 15, Colour: assets.Paper}
	note, room := joined(r.credit, r.progress), c.Dx()-c.Px(2*margin)-c.Px(badge)
	nameSize, noteSize := c.ParagraphSize(r.name, room, nameStyle), image.Point{}
	if note != "" {
		noteSize = c.ParagraphSize(note, room, ui.Small())
	}
	sideBySide := nameSize.X+c.Px(margin)+noteSize.X <= room
	height := nameSize.Y
	if !sideBySide {
		height += noteSize.Y
	}
	box := c.Row(float64(height)/c.Unit + 2*padding)
	if r.open == nil {
		c.Panel(box, assets.Night, assets.Slate, 1, 7)
		nameStyle.Colour = assets.Dusk
	} else {
		hovered, focused := c.Add(ui.Control{ID: r.id, Label: joined(r.name, note), Box: box, Press: r.open})
		c.Plate(box, hovered, focused)
	}
	if r.isNext {
		nameStyle.Colour = assets.Gold
	}
	words := image.Rect(0, 0, room, height).Add(box.Min).Add(image.Pt(c.Px(margin), c.Px(padding)))
	if r.won {
		side := image.Pt(c.Px(badge), c.Px(badge))
		c.Sprite(assets.Standard().Named("badge_won"), ui.Centred(side, image.Rect(words.Max.X, box.Min.Y, box.Max.X, box.Max.Y)))
	}
	c.Paragraph(r.name, ui.CutTop(&words, nameSize.Y, 0), nameStyle, ui.Left)
	if sideBySide {
		c.Text(note, image.Rect(words.Min.X, box.Min.Y, words.Max.X, box.Max.Y), ui.Small(), ui.Right)
	} else if note != "" {
		c.Paragraph(note, words, ui.Small(), ui.Left)
	}
}

// joined puts commas between the parts that are not empty.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
