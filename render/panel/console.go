package panel

import (
	"image"
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world"
)

// Console is the scrollback of what has been said.
type Console struct {
	entries []*entry
	reply   int  // the index at which the latest reply begins
	back    int  // how far it is scrolled up from the end, in pixels
	fresh   bool // a reply has come since it was last drawn

	scrolled bool // by the player, since the latest reply
	height   int  // of the view, when it was last drawn
}

// entry is a line, with how it was last broken into rows.
type entry struct {
	prose.Line
	runs  []ui.Run
	rows  int
	width int
	font  ui.Font
}

// Print adds a line.
func (c *Console) Print(line prose.Line) {
	const kept = 1000
	if len(c.entries) >= 2*kept {
		c.entries, c.reply = slices.Clone(c.entries[kept:]), max(c.reply-kept, 0)
	}
	// What comes unasked, such as a reload's diagnostics, is a reply of its own.
	if line.Tone == prose.Echo || !c.fresh {
		c.reply = len(c.entries)
	}
	c.entries, c.fresh = append(c.entries, &entry{Line: line}), true
}

// Unlink makes the names so far plain text.
func (c *Console) Unlink() {
	for _, e := range c.entries {
		e.Spans = slices.Clone(e.Spans)
		for i := range e.Spans {
			e.Spans[i].Target = world.Target{}
		}
	}
}

// lastReply is what a folded console shows in place of itself.
func (c *Console) lastReply() string {
	const longest = 140
	c.fresh, c.back = false, 0
	reply := joined(c.entries[c.reply:])
	if at := c.lastWarning(); at >= 0 && len(joined(c.entries[c.reply:at+1])) > longest {
		reply = joined(c.entries[at:])
	}
	if len(reply) > longest {
		return string(reply[:longest]) + "…"
	}
	return string(reply)
}

func joined(entries []*entry) []rune {
	var lines []string
	for _, e := range entries {
		if e.Tone != prose.Echo {
			lines = append(lines, e.String())
		}
	}
	return []rune(strings.Join(lines, " "))
}

// lastWarning returns the index of the latest reply's last line of bad news, such as a blow, or -1.
func (c *Console) lastWarning() int {
	for at := len(c.entries) - 1; at >= c.reply; at-- {
		if c.entries[at].Tone == prose.Refusal {
			return at
		}
	}
	return -1
}

// showReply scrolls to the beginning of the latest reply, or as far past it as keeps a warning in sight.
func (c *Console) showReply(s *ui.Sheet, view image.Rectangle, heightOf func(*entry) int) {
	heightFrom := func(first int) (height int) {
		for _, e := range c.entries[first:] {
			height += heightOf(e)
		}
		return height
	}
	c.back = heightFrom(c.reply) - view.Dy() - s.Px(3)
	c.fresh, c.scrolled = false, false
	if at := c.lastWarning(); at >= 0 {
		toItsEnd, toItsStart := heightFrom(at+1)-s.Px(moreHeight+moreGap), heightFrom(at)-view.Dy()
		c.back = min(c.back, max(toItsEnd, toItsStart))
	}
}

func (c *Console) scroll(pixels int) {
	c.back -= pixels
	c.scrolled = true
}

const moreHeight, moreGap = 22, 4

// height lays an entry out if need be, and returns its height with the gap above it.
func (e *entry) height(s *ui.Sheet, width int, style ui.Style) int {
	if e.Tone == prose.Grid {
		e.runs, e.rows, e.font = []ui.Run{{Text: e.String()}}, 1, s.Font(e.styleIn(s, width, style))
		return e.font.Height()
	}
	if font := s.Font(style); e.width != width || e.font != font {
		parts := make([]string, len(e.Spans))
		for i, span := range e.Spans {
			parts[i] = span.Text
		}
		e.runs, e.rows = s.Wrap(parts, width, style)
		e.width, e.font = width, font
	}
	gap := s.Px(3)
	if e.Tone == prose.Echo {
		gap = s.Px(style.Size * 3 / 4)
	}
	return gap + e.rows*e.font.Height()
}

// styleIn returns the style of an entry. A row of a grid is never broken, and shrinks to fit.
func (e *entry) styleIn(s *ui.Sheet, width int, usual ui.Style) ui.Style {
	if e.Tone != prose.Grid {
		return usual
	}
	const widthOfLetter = 0.65 // of its size
	return ui.Style{Typeface: ui.Mono, Size: min(13, float64(width)/s.Unit/widthOfLetter/float64(len(e.String())+1))}
}

func (c *Console) draw(s *ui.Sheet, content Content, view image.Rectangle, style ui.Style) {
	heightOf := func(e *entry) int { return e.height(s, view.Dx(), style) }
	if c.fresh || view.Dy() != c.height && !c.scrolled {
		c.showReply(s, view, heightOf)
	}
	c.height = view.Dy()
	// Only as much is laid out as the view reaches back to.
	first, height := len(c.entries), 0
	for ; first > 0 && height < max(c.back, 0)+view.Dy(); first-- {
		height += heightOf(c.entries[first-1])
	}
	c.back = max(min(c.back, height-view.Dy()), 0)
	s.Add(ui.Control{Box: view, Quiet: true, Scroll: c.scroll})
	y := min(view.Max.Y+c.back-height, view.Min.Y)
	rows := view
	if c.back > s.Font(style).Height()/2 {
		strip := ui.CutBottom(&rows, s.Px(moreHeight), s.Px(moreGap))
		s.Button(ui.CutRight(&strip, s.Px(62), 0), ui.Button{Label: "more", Primary: true, Press: func() { c.scroll(rows.Dy() * 3 / 4) }})
	}
	s.Within(image.Rect(s.Clip.Min.X, view.Min.Y, s.Clip.Max.X, view.Max.Y), func() {
		for _, e := range c.entries[first:] {
			y += heightOf(e)
			e.draw(s, content, image.Pt(view.Min.X, y-e.rows*e.font.Height()), rows, style)
		}
	})
	unmeasured := first * s.Font(style).Height()
	s.ScrollBar(view, height+unmeasured-view.Dy()-c.back, height+unmeasured)
}

func (e *entry) draw(s *ui.Sheet, content Content, corner image.Point, view image.Rectangle, style ui.Style) {
	style = e.styleIn(s, view.Dx(), style)
	for _, run := range e.runs {
		top := corner.Y + run.Row*e.font.Height()
		// A row is shown whole or not at all, so that none is cut through.
		if slack := e.font.Height() / 5; top < view.Min.Y-slack || top+e.font.Height() > view.Max.Y+slack {
			continue
		}
		span := e.Spans[run.Part]
		row := image.Rect(corner.X+run.X, top, s.Bounds.Max.X, top+e.font.Height())
		box := s.TextOf(run, row, style.In(colourOf(e.Tone, span)), ui.Left)
		if !content.CanFollow(span) {
			continue
		}
		link := ui.Control{Box: box, Quiet: true, Press: func() { content.Follow(span, box) }}
		if span.Target.Kind&(world.ADoor|world.AnItem) != 0 {
			link.Hold = func() { content.Offer(span.Target, box) }
		}
		if hovered, _ := s.Add(link); hovered {
			s.Fill(ui.CutBottom(&image.Rectangle{box.Min, box.Max}, max(s.Px(1), 1), 0), colourOf(e.Tone, span).Solid(), 0)
		}
	}
}

func colourOf(tone prose.Tone, span prose.Span) assets.Colour {
	switch {
	case span.Target.Kind == world.AnItem:
		return assets.Gold
	case span.Target.Kind == world.ADoor || span.Command != "":
		return assets.Ice
	case span.Target.Kind == world.ACreature:
		return assets.Coral
	case span.Target.Kind == world.ARoom:
		return assets.Lime
	}
	return [...]assets.Colour{
		prose.Plain: assets.Paper, prose.Story: assets.Sand, prose.Refusal: assets.Rose,
		prose.Echo: assets.Ash, prose.Aside: assets.Mist, prose.Triumph: assets.Lime,
		prose.Grid: assets.Paper, prose.GridKey: assets.Mist,
	}[tone]
}
