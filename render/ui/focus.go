package ui

import (
	"image"
	"math"
	"slices"

	"latchkey/world/plan"
)

// At returns the topmost control at a point that passes a test.
func (s *Sheet) At(p image.Point, can func(Control) bool) (Control, bool) {
	for _, c := range slices.Backward(s.Controls) {
		if p.In(c.Visible()) && can(c) {
			return c, true
		}
	}
	return Control{}, false
}

// Focusable returns the controls that the focus can rest on, in order.
func (s *Sheet) Focusable() []Control {
	return slices.DeleteFunc(slices.Clone(s.Controls), func(c Control) bool { return c.Quiet })
}

// Named returns the control with an ID.
func (s *Sheet) Named(id string) (Control, bool) {
	if i := slices.IndexFunc(s.Controls, func(c Control) bool { return c.ID == id && id != "" }); i >= 0 {
		return s.Controls[i], true
	}
	return Control{}, false
}

// Cycle returns the ID of the control some places after one, going round.
func (s *Sheet) Cycle(from string, by int) string {
	controls := s.Focusable()
	if len(controls) == 0 {
		return ""
	}
	at := slices.IndexFunc(controls, func(c Control) bool { return c.ID == from })
	if at < 0 {
		return controls[0].ID
	}
	return controls[(at+by+len(controls))%len(controls)].ID
}

// Toward returns the ID of the nearest control in a heading from one. Where
// there is none it goes on in order, so that arrows alone reach everything.
func (s *Sheet) Toward(from string, heading plan.Heading) string {
	step := heading.Step()
	start, found := s.Named(from)
	best, least := s.Cycle(from, step.X+step.Y), math.MaxInt
	for _, c := range s.Focusable() {
		a, b := start.Box, c.Box
		gapX, gapY := max(b.Min.X-a.Max.X, a.Min.X-b.Max.X), max(b.Min.Y-a.Max.Y, a.Min.Y-b.Max.Y)
		ahead, aside := gapX, gapY
		if step.X == 0 {
			ahead, aside = gapY, gapX
		}
		away := b.Min.Sub(a.Min)
		if cost := ahead + 3*max(aside, 0); found && ahead >= 0 && away.X*step.X+away.Y*step.Y > 0 && cost < least {
			best, least = c.ID, cost
		}
	}
	return best
}
