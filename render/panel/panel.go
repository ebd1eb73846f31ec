// Package panel draws what surrounds the house during play: the console, the
// command line, what is held, the minimap and the buttons.
package panel

import (
	"fmt"
	"image"
	"strings"

	"latchkey/assets"
	"latchkey/render/prose"
	"latchkey/render/stage"
	"latchkey/render/ui"
	"latchkey/world"
)

// Content is what the panel shows, and what its controls do.
type Content struct {
	Game     *world.Game
	Stage    *stage.Stage
	Title    string
	Tip      string // above the console
	Line     Line
	Buttons  []ui.Button
	Folded   bool
	Thinking bool
	Marks    []world.Target // what a hint points at

	Unfold, OpenMap func()
	Offer           func(world.Target, image.Rectangle)
	Follow          func(prose.Span, image.Rectangle)
	CanFollow       func(prose.Span) bool
}

// Panel is the state of the panel between sheets.
type Panel struct {
	Console Console
	// Stage is the part of the last sheet that was left for the house.
	Stage image.Rectangle

	pockets pockets
	minimap minimap
	headed  bool // it has a header, with the minimap in it
}

// Draw lays the panel beside the stage, or below it in a tall window.
func (p *Panel) Draw(s *ui.Sheet, c Content) {
	p.Stage, p.headed = s.Bounds, false
	if c.Folded {
		p.pockets.boxes, p.pockets.row = nil, ui.Centred(image.Pt(1, 1), image.Rect(0, s.Bounds.Max.Y, s.Bounds.Max.X, s.Bounds.Max.Y))
		return
	}
	size := s.Bounds.Size()
	var box image.Rectangle
	margin, padding := s.Px(4), s.Px(9)
	beside := size.X >= s.Px(560) && size.X*10 > size.Y*11
	if beside {
		box = ui.CutRight(&p.Stage, min(max(size.X*35/100, s.Px(290)), s.Px(460)), 0)
		if size.Y >= s.Px(560) {
			margin, padding = s.Px(12), s.Px(16)
		}
	} else {
		share := 54 // percent
		if !c.Game.HasUseFor(world.Holding) && !c.Line.Focused {
			share = 30 // there is little to read, and a board needs the room
		} else if len(c.Game.House.Creatures) > 0 {
			share = 46 // the vitals take their strip from the stage
		}
		box = ui.CutBottom(&p.Stage, min(max(size.Y*share/100, s.Px(200)), s.Px(460), size.Y*4/5), 0)
	}
	s.Fill(box, assets.Ink.Solid(), 0)
	s.Panel(box.Inset(margin), assets.Night, assets.Slate, 2, 12)
	box = box.Inset(margin + padding)
	p.headed = beside && box.Dy() >= s.Px(500)
	p.fill(s, c, box)
}

// fill gives each part its strip. A short panel, as over a phone's keyboard,
// keeps the console and the command line and lets the rest go.
func (p *Panel) fill(s *ui.Sheet, c Content, box image.Rectangle) {
	gap := s.Px(7)
	if p.headed {
		gap = s.Px(10)
		p.header(s, c, ui.CutTop(&box, s.Px(58), gap))
		s.Fill(ui.CutTop(&box, max(s.Px(1.5), 1), gap), assets.Slate.Solid(), 0)
	}
	cramped := c.Line.Focused && box.Dy() < s.Px(260)
	if !cramped {
		s.ButtonRow(ui.CutBottom(&box, s.Px(38), gap), s.Px(7), c.Buttons...)
	}
	if !p.headed && !cramped && c.Game.BlockRooms().Board(c.Game.Player().Room) != nil {
		standing(s, c, ui.CutTop(&box, s.Px(18), s.Px(4)), ui.Small().In(assets.Gold))
	}
	switch {
	case !c.Game.HasUseFor(world.Holding):
	case p.headed:
		p.pockets.draw(s, c, ui.CutBottom(&box, s.Px(72), s.Px(3)))
		s.Text("HOLDING", ui.CutBottom(&box, s.Px(17), gap), ui.Style{Typeface: ui.Bold, Size: 12, Colour: assets.Ash}, ui.Left)
	case box.Dy() >= s.Px(170) && !cramped:
		p.pockets.draw(s, c, ui.CutBottom(&box, s.Px(54), gap))
	}
	c.Line.draw(s, ui.CutBottom(&box, s.Px(40), gap), c.Thinking)
	writeTip(s, &box, c.Tip)
	style := ui.Body()
	if !p.headed {
		style.Size = 15
	}
	p.Console.draw(s, c, box, style)
}

func (p *Panel) header(s *ui.Sheet, c Content, box image.Rectangle) {
	if c.Game.HasUseFor(world.Map) {
		p.minimap.draw(s, c, ui.CutRight(&box, s.Px(78), s.Px(10)))
	}
	name, style := roomName(c.Game), ui.Heading()
	if s.Width(name, style) > box.Dx() {
		style.Size = 18
	}
	s.Text(name, ui.CutTop(&box, s.Px(34), 0), style, ui.Left)
	standing(s, c, box, ui.Small().In(assets.Ash))
}

// standing writes the house's title, and how far the game has come.
func standing(s *ui.Sheet, c Content, box image.Rectangle, small ui.Style) {
	tally := " · " + tally(c.Game)
	title := s.Fit(c.Title, box.Dx()-s.Width(tally, small)-1, small)
	if s.Covers(title, small) {
		s.Text(strings.TrimPrefix(title+tally, " · "), box, small, ui.Left)
		return
	}
	// In one line, a right-to-left title would take the tally's first number for its own.
	box.Min.X = s.Text(title, box, small, ui.Left).Max.X
	s.Text(tally, box, small, ui.Left)
}

func roomName(g *world.Game) string { return g.House.Rooms[g.Player().Room].Name.Shown() }

func tally(g *world.Game) string {
	seen, of := g.RoomsSeen()
	if of == 1 {
		return prose.Count(g.Moves(), "move")
	}
	return fmt.Sprintf("%d of %s · %s", seen, prose.Count(of, "room"), prose.Count(g.Moves(), "move"))
}

// DrawOverStage adds what a panel with no header, or a folded one, shows over
// the house. It returns the boxes that labels must keep clear of.
func (p *Panel) DrawOverStage(s *ui.Sheet, c Content) (taken []image.Rectangle) {
	if p.headed || p.Stage.Dy() < s.Px(160) {
		return nil
	}
	corner := p.Stage.Inset(s.Px(6))
	top := ui.CutTop(&corner, s.Px(42), s.Px(6))
	if c.Game.HasUseFor(world.Map) {
		minimap := ui.CutRight(&top, s.Px(56), s.Px(6))
		s.Fill(minimap, assets.Night.Faded(0xe0), 6)
		p.minimap.draw(s, c, minimap.Inset(s.Px(3)))
		taken = append(taken, minimap)
	}
	if !c.Folded {
		return taken
	}
	unfold := ui.CutRight(&top, s.Px(84), s.Px(6))
	s.Button(unfold, ui.Button{Label: "Console", Press: c.Unfold})
	if reply := p.Console.lastReply(); reply != "" {
		taken = append(taken, caption(s, p.Stage, reply, assets.Slate, false))
	}
	return append(taken, unfold)
}
