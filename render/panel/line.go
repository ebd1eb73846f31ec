package panel

import (
	"cmp"
	"image"

	"latchkey/assets"
	"latchkey/render/ui"
)

// The IDs of the command line's control, and of the buttons inside it.
const (
	LineID     = "command"
	CompleteID = "command complete"
	SendID     = "command send"
)

// Line is the command line.
type Line struct {
	Before, After   string // the caret
	Ghost           string // what Tab would add
	Tapped          bool   // there is no Tab key, so completing and sending are by a tap
	Focused         bool
	Press, Complete func()
	Send            func()
}

func (l Line) draw(s *ui.Sheet, box image.Rectangle, thinking bool) {
	edge := assets.Slate
	if hovered, _ := s.Add(ui.Control{ID: LineID, Label: "Command", Box: box, Press: l.Press, Quiet: true}); l.Focused {
		edge = assets.Gold
	} else if hovered {
		edge = assets.Dusk
	}
	s.Panel(box, assets.Ink, edge, 2, 7)
	mono := ui.Style{Typeface: ui.Mono, Size: 17, Colour: assets.Paper}
	inner := image.Rect(box.Min.X+s.Px(11), box.Min.Y, box.Max.X-s.Px(11), box.Max.Y)
	if l.Tapped && l.Before+l.After != "" {
		l.drawSend(s, ui.CutRight(&box, s.Px(60), 0))
		inner.Max.X = box.Max.X - s.Px(4)
	}
	if l.Ghost != "" {
		tab := ui.CutRight(&inner, s.Px(28), s.Px(6))
		label := "Tab"
		if l.Tapped {
			label = "»"
		}
		s.Text(label, tab, ui.Small().In(assets.Ash), ui.Right)
		s.Add(ui.Control{ID: CompleteID, Box: tab, Quiet: true, Press: l.Complete})
	}
	s.Text(">", ui.CutLeft(&inner, s.Px(18), 0), mono, ui.Left)
	if l.Before+l.After == "" && (thinking || !l.Focused) {
		prompt := "Type a command"
		if thinking {
			prompt = "Thinking of a hint…"
		}
		s.Text(prompt, inner.Add(image.Pt(s.Px(3), 0)), ui.Style{Size: 15, Colour: assets.Dusk}, ui.Left)
	}
	write := l.writeInOrder
	if !s.Covers(l.Before+l.following(), mono) {
		write = l.writeAsOne
	}
	caret := write(s, inner, mono)
	if l.Focused {
		s.Fill(image.Rect(caret, box.Min.Y+s.Px(9), caret+s.Px(2), box.Max.Y-s.Px(9)), assets.Gold.Solid(), 0)
	}
}

func (l Line) drawSend(s *ui.Sheet, box image.Rectangle) {
	s.Add(ui.Control{ID: SendID, Box: box, Quiet: true, Press: l.Send})
	s.Fill(box.Inset(s.Px(5)), assets.Slate.Solid(), 4)
	s.Text("Send", box, ui.Style{Typeface: ui.Bold, Size: 15, Colour: assets.Gold}, ui.Centre)
}

// following returns what is shown after the caret.
func (l Line) following() string { return cmp.Or(l.Ghost, l.After) }

// writeInOrder writes letters of one width, which run from left to right.
func (l Line) writeInOrder(s *ui.Sheet, box image.Rectangle, style ui.Style) (caret int) {
	// The line slides left to keep the caret in sight.
	before := []rune(l.Before)
	fitting := max(box.Dx()/max(s.Width("m", style), 1)-1, 1)
	before = before[max(0, len(before)-fitting):]
	caret = s.Text(string(before), box, style, ui.Left).Max.X
	box.Min.X = min(caret, box.Max.X)
	if l.Ghost != "" {
		style = style.In(assets.Dusk)
	}
	s.Text(l.following(), box, style, ui.Left)
	return caret
}

// writeAsOne writes a line whose letters may join or change places across the caret.
func (l Line) writeAsOne(s *ui.Sheet, box image.Rectangle, style ui.Style) (caret int) {
	const dimming = 0xa8 // leaves about the colour that a ghost has in writeInOrder
	// The room that is spared holds a wide letter after the caret, or an ellipsis.
	before := s.FitEnd(l.Before, box.Dx()-2*s.Width("m", style), style)
	line := s.Fit(before+l.following(), box.Dx(), style)
	written := s.Text(line, box, style, ui.Left)
	caret, rest := s.Split(line, min(len(before), len(line)), style)
	if l.Ghost != "" {
		for _, span := range rest {
			ghost := image.Rect(span.Left, 0, span.Right, written.Dy())
			s.Fill(ghost.Add(written.Min), assets.Ink.Faded(dimming), 0)
		}
	}
	return box.Min.X + caret
}
