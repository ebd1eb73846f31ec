package panel

import (
	"image"

	"latchkey/assets"
	"latchkey/render/ui"
)

// LineID is the ID of the command line's control.
const LineID = "command"

// Line is the command line.
type Line struct {
	Before, After   string // the caret
	Ghost           string // what Tab would add
	Tapped          bool   // there is no Tab key, so completing is by a tap
	Focused         bool
	Press, Complete func()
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
	if l.Ghost != "" {
		tab := ui.CutRight(&inner, s.Px(28), s.Px(6))
		label := "Tab"
		if l.Tapped {
			label = "»"
		}
		s.Text(label, tab, ui.Small().In(assets.Ash), ui.Right)
		s.Add(ui.Control{Box: tab, Quiet: true, Press: l.Complete})
	}
	s.Text(">", ui.CutLeft(&inner, s.Px(18), 0), mono, ui.Left)
	if l.Before+l.After == "" && (thinking || !l.Focused) {
		prompt := "Type a command"
		if thinking {
			prompt = "Thinking of a hint…"
		}
		s.Text(prompt, inner.Add(image.Pt(s.Px(3), 0)), ui.Style{Size: 15, Colour: assets.Dusk}, ui.Left)
	}
	// The line slides left to keep the caret in sight.
	before := []rune(l.Before)
	fitting := max(inner.Dx()/max(s.Width("m", mono), 1)-1, 1)
	before = before[max(0, len(before)-fitting):]
	caret := s.Text(string(before), inner, mono, ui.Left).Max.X
	inner.Min.X = min(caret, inner.Max.X)
	if l.Ghost != "" {
		s.Text(l.Ghost, inner, mono.In(assets.Dusk), ui.Left)
	} else {
		s.Text(l.After, inner, mono, ui.Left)
	}
	if l.Focused {
		s.Fill(image.Rect(caret, box.Min.Y+s.Px(9), caret+s.Px(2), box.Max.Y-s.Px(9)), assets.Gold.Solid(), 0)
	}
}
