package ui

import (
	"image"

	"latchkey/assets"
	"latchkey/render/picture"
)

// Column stacks text and controls from the top down.
type Column struct {
	*Sheet
	box image.Rectangle // Max.Y is where the next row goes
}

// Row takes the next strip, of a height in units.
func (c *Column) Row(units float64) image.Rectangle { return c.take(c.Px(units)) }

func (c *Column) take(height int) image.Rectangle {
	top := c.box.Max.Y
	if top > c.box.Min.Y {
		top += c.Px(7)
	}
	c.box.Max.Y = top + height
	return image.Rect(c.box.Min.X, top, c.box.Max.X, c.box.Max.Y)
}

// Header adds a heading with a button at its right.
func (c *Column) Header(heading string, b Button) {
	row := c.Row(36)
	c.Button(CutRight(&row, c.Px(headerButtonWidth), c.Px(8)), b)
	c.Text(heading, row, Heading(), Left)
}

// FitsHeader reports whether Header would show all of a heading.
func (c *Column) FitsHeader(heading string) bool {
	return c.Width(heading, Heading()) <= c.Dx()-c.Px(headerButtonWidth)-c.Px(8)
}

const headerButtonWidth = 76

// Say adds a paragraph.
func (c *Column) Say(text string, st Style, align Align) {
	if text != "" {
		c.Paragraph(text, c.take(c.ParagraphSize(text, c.box.Dx(), st).Y), st, align)
	}
}

// Pair adds a term and what it means, side by side.
func (c *Column) Pair(term, meaning string) {
	termStyle, meaningStyle := Style{Bold, 14, assets.Ice}, Style{Regular, 14, assets.Paper}
	right := c.box
	left := CutLeft(&right, c.box.Dx()*2/5, c.Px(10))
	row := c.take(max(c.ParagraphSize(term, left.Dx(), termStyle).Y, c.ParagraphSize(meaning, right.Dx(), meaningStyle).Y))
	left.Min.Y, right.Min.Y = row.Min.Y, row.Min.Y
	c.Paragraph(term, left, termStyle, Left)
	c.Paragraph(meaning, right, meaningStyle, Left)
}

// Buttons adds a row of buttons, or more rows if their words need them.
func (c *Column) Buttons(buttons ...Button) {
	gap := c.Px(7)
	needed := -gap
	for _, b := range buttons {
		b.Icon = nil
		needed += c.widthOf(b) + gap
	}
	if needed > c.box.Dx() && len(buttons) > 1 {
		half := (len(buttons) + 1) / 2
		c.Buttons(buttons[:half]...)
		c.Buttons(buttons[half:]...)
		return
	}
	c.ButtonRow(c.Row(buttonHeight), gap, buttons...)
}

// Dx returns the column's width.
func (c *Column) Dx() int { return c.box.Dx() }

// Scroller is the state of something that may be taller than its view.
type Scroller struct {
	offset  int
	focused string
}

// Measure returns the height of what fill would put in a column.
func (s *Sheet) Measure(width int, fill func(*Column)) int {
	return s.rehearse(width, fill).box.Dy()
}

// rehearse fills a column on a blank sheet, from its corner.
func (s *Sheet) rehearse(width int, fill func(*Column)) Column {
	blank := *s
	blank.Marks, blank.Controls = nil, nil
	column := Column{&blank, image.Rect(0, 0, width, 0)}
	fill(&column)
	return column
}

// Scrolled shows a column in a view, and keeps the focused control in sight.
func (s *Sheet) Scrolled(view image.Rectangle, state *Scroller, fill func(*Column)) {
	whole := s.rehearse(view.Dx(), fill)
	for _, c := range whole.Controls {
		if c.ID == s.Focus && c.ID != state.focused {
			state.offset = min(max(state.offset, c.Box.Max.Y-view.Dy()), c.Box.Min.Y)
		}
	}
	state.focused = s.Focus
	state.offset = max(min(state.offset, whole.box.Dy()-view.Dy()), 0)
	s.Add(Control{Box: view, Quiet: true, Scroll: func(pixels int) { state.offset += pixels }})
	s.Within(image.Rect(s.Clip.Min.X, view.Min.Y, s.Clip.Max.X, view.Max.Y), func() {
		top := view.Min.Y - state.offset
		fill(&Column{s, image.Rect(view.Min.X, top, view.Max.X, top)})
	})
	s.ScrollBar(view, state.offset, whole.box.Dy())
	if state.offset+s.Px(12) < whole.box.Dy()-view.Dy() {
		s.pointDown(image.Pt((view.Min.X+view.Max.X)/2, view.Max.Y+s.Px(2)))
	}
}

// Card shows a column on a panel of its own, of a width in units. It is in the
// middle of a box, or beside an anchor if that is not empty.
func (s *Sheet) Card(within image.Rectangle, units float64, anchor image.Rectangle, state *Scroller, fill func(*Column)) {
	room, padding := within.Inset(s.Px(cardMargin)), s.Px(cardPadding)
	if !anchor.Empty() {
		padding = s.Px(10)
	}
	width := min(s.Px(units), room.Dx())
	box := Centred(image.Pt(width, min(s.Measure(width-2*padding, fill)+2*padding, room.Dy())), room)
	if !anchor.Empty() {
		at := image.Pt(anchor.Max.X+s.Px(6), anchor.Min.Y)
		if at.X+width > room.Max.X {
			at.X = anchor.Min.X - s.Px(6) - width
		}
		box = picture.Inside(box.Add(at.Sub(box.Min)), room)
	}
	s.Fill(box.Add(image.Pt(0, s.Px(4))).Inset(-s.Px(2)), assets.Ink.Faded(0x80), 14)
	s.Panel(box, assets.Night, assets.Dusk, 2, 12)
	s.Add(Control{Box: box, Quiet: true, Press: func() {}})
	s.Scrolled(box.Inset(padding), state, fill)
}

const cardMargin, cardPadding = 8, 18

// CardHeight returns how tall a space must be to hold a card with no anchor, unscrolled.
func (s *Sheet) CardHeight(within image.Rectangle, units float64, fill func(*Column)) int {
	margin, padding := s.Px(cardMargin), s.Px(cardPadding)
	return s.Measure(min(s.Px(units), within.Dx()-2*margin)-2*padding, fill) + 2*(margin+padding)
}

// RoomBeside returns the side of a box, within some bounds, that shows the most of a card, and whether that is all of it.
// Of two that show as much, it is the one that squeezes the card less.
func (s *Sheet) RoomBeside(box, within image.Rectangle, units float64, fill func(*Column)) (room image.Rectangle, isEnough bool) {
	const narrowest = 280
	right, left, below, above := within, within, within, within
	right.Min.X, left.Max.X = max(box.Max.X, within.Min.X), min(box.Min.X, within.Max.X)
	below.Min.Y, above.Max.Y = max(box.Max.Y, within.Min.Y), min(box.Min.Y, within.Max.Y)
	room, most := within, 0.0
	for _, side := range [...]image.Rectangle{right, left, below, above} {
		if side.Dx() < min(s.Px(narrowest), within.Dx()) {
			continue
		}
		part := min(float64(side.Dy())/float64(s.CardHeight(side, units, fill)), 1)
		if isWider := min(side.Dx(), s.Px(units)) > room.Dx(); part > most || part == most && isWider {
			room, most = side, part
		}
	}
	return room, most == 1
}

// pointDown draws a small arrow under a point, to say that there is more below.
func (s *Sheet) pointDown(from image.Point) {
	const rows = 4
	step := max(s.Px(2), 1)
	for i := range rows {
		half := (rows - i) * step
		s.Fill(image.Rect(-half, i*step, half, (i+1)*step).Add(from), assets.Gold.Solid(), 0)
	}
}
