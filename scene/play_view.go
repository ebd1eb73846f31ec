package scene

import (
	"fmt"
	"image"
	"slices"

	"latchkey/input"
	"latchkey/input/parse"
	"latchkey/render/panel"
	"latchkey/render/picture"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/blocks"
	"latchkey/world/house"
)

func (p *play) compose(sheet *ui.Sheet) {
	content := p.panelContent()
	p.panel.Draw(sheet, content)

	view := panel.Vitals(sheet, p.panel.Stage, p.game(), p.verbButton("", world.ShowStatus).Press, p.nightButtons()...)
	view = panel.Tally(sheet, view, p.game())
	p.stage.Frame(view, sheet.Unit)
	tooltip, pointed := p.pointedAt(sheet)
	p.stage.Hover(pointed.Target)
	p.stage.Draw(sheet, view)
	marked := p.stage.DrawMarks(sheet, content.Marks)
	avoid := append(p.panel.DrawOverStage(sheet, content), marked...)
	banner := p.drawTip(sheet)
	tooltipBox := panel.TooltipBox(sheet, tooltip, pointed.Box, p.panel.Stage)
	p.labels = p.stage.DrawLabels(sheet, append(avoid, banner, tooltipBox)...)
	panel.Tooltip(sheet, tooltip, tooltipBox)
	p.stage.DrawFlights(sheet, p.panel.Pocket)
}

func (p *play) panelContent() panel.Content {
	mapOrRestart := p.verbButton("Map", world.Map)
	if !p.game().HasUseFor(world.Map) {
		mapOrRestart = p.verbButton("Restart", world.Restart)
	}
	content := panel.Content{
		Game: p.game(), Stage: p.stage, Title: p.title(), Line: p.commandLine(),
		Folded: p.folded, Thinking: p.session.Thinking(), Marks: p.session.Marks(),
		Buttons: []ui.Button{
			p.verbButton("Undo", world.Undo), p.verbButton("Hint", world.Hint), mapOrRestart,
			p.app.opener("Menu", p.pauseDialog),
		},
		Unfold:    func() { p.folded = false },
		OpenMap:   p.verbButton("Map", world.Map).Press,
		Offer:     p.offer,
		Follow:    p.follow,
		CanFollow: p.canFollow,
	}
	if p.tipInPanel {
		content.Tip = p.advice()
	}
	return content
}

func (p *play) commandLine() panel.Line {
	line := panel.Line{
		Focused: p.typing, Tapped: p.app.device == input.Touch,
		Press:    p.startTyping,
		Complete: func() { p.editor.Press(input.Tab) },
		Send:     func() { p.submit(p.editor.Submit()) },
	}
	line.Before, line.After = p.editor.Line()
	if p.typing {
		line.Ghost = p.editor.Ghost()
	}
	return line
}

// drawTip writes any tip over the house, and returns its box. Once a tip has
// covered a door or a thing, it and all later ones go above the console.
func (p *play) drawTip(sheet *ui.Sheet) image.Rectangle {
	advice := p.advice()
	if advice == "" || len(p.app.dialogs) > 0 || p.tipInPanel && !p.folded {
		return image.Rectangle{}
	}
	box := panel.Banner(sheet, p.panel.Stage, advice)
	isCovered := func(c ui.Control) bool { return c.Box.Overlaps(box) }
	if !p.tipInPanel && p.stage.Backlog() == 0 && slices.ContainsFunc(p.landmarks(), isCovered) {
		p.tipInPanel, p.changed = true, true
	}
	return box
}

// title names the house, and its place among any levels.
func (p *play) title() string {
	loaded := p.session.House
	if series := p.app.seriesOf(loaded.ID); series != nil && series.InOrder {
		return fmt.Sprintf("%d of %d: %s", series.Find(loaded.ID)+1, len(series.Levels), loaded.Title())
	}
	return loaded.Title()
}

// advice is the tip for a newcomer: to the game, or to a room of blocks until they move in it.
func (p *play) advice() string {
	switch b := p.game().BlockRooms().Board(p.game().Player().Room); {
	case p.app.away && p.game().BlockRooms().Ticking() && !p.app.settings.TurnsWait:
		return "Paused. The laser waits until you move."
	case p.game().BlockRooms().OnBoard() && b.Player == b.Entry && b.Progress <= max(b.Level.Laser, 0)*blocks.Column:
		return blockAdvice(p.app.device, p.typing)
	case b != nil || p.app.settings.Taught:
		return ""
	}
	return p.tips.advice(p.app.device, p.typing)
}

func (p *play) canFollow(span prose.Span) bool {
	if t := span.Target; t.Kind == world.ARoom {
		return p.game().Seen(t.Room) && t.Room != p.game().Player().Room
	}
	return span.Command != "" || p.canReach(span.Target)
}

// pointedAt returns what the mouse is over, or without one what the player
// faces, and a tooltip on what using it will do.
func (p *play) pointedAt(sheet *ui.Sheet) (tooltip string, pick picture.Pick) {
	g, how := p.game(), "click"
	_, overControl := sheet.At(sheet.Pointer, func(ui.Control) bool { return true })
	switch {
	case len(p.app.dialogs) > 0 || g.IsOver() || p.stage.Backlog() > 0 || overControl:
		return "", pick
	case p.app.device == input.Mouse:
		pick = p.pick(sheet.Pointer)
	case p.app.device == input.Touch:
		return p.explained.text, picture.Pick{Box: p.explained.about}
	case p.typing:
		return "", pick
	default:
		pick = picture.Pick{Room: g.Player().Room, Target: g.Ahead()}
		pick.Box = p.boxOf(pick.Target).Union(p.stage.PlayerBox()) // the tooltip must hide neither
		how = map[input.Device]string{input.Keyboard: "Space", input.Gamepad: "A"}[p.app.device]
	}
	switch {
	case pick.Room == house.NoRoom:
	case pick.Room != g.Player().Room:
		return parse.Name(g, world.Room(pick.Room)) + " · click to go there", pick
	case pick.Target.Kind == world.ATile:
		return p.explain(pick), pick
	case p.canReach(pick.Target):
		return describe(g, pick.Target) + " · " + how + " to " + outcome(g, pick.Target), pick
	}
	return "", picture.Pick{}
}

// landmarks returns the room's doors and items as controls, for those who do not go by the picture.
func (p *play) landmarks() (controls []ui.Control) {
	g := p.game()
	for _, t := range p.things() {
		if box, found := p.stage.Locate(t); found {
			controls = append(controls, ui.Control{
				ID: parse.Spell(g, world.Command{Object: t}), Label: describe(g, t) + " · " + outcome(g, t),
				Box: box, Clip: p.panel.Stage, Press: func() { p.follow(prose.Span{Target: t}, image.Rectangle{}) },
			})
		}
	}
	if self := world.Self(); p.hasOwnMenu() {
		controls = append(controls, ui.Control{
			ID: parse.Name(g, self), Label: describe(g, self) + " · " + outcome(g, self),
			Box: p.stage.PlayerBox(), Clip: p.panel.Stage, Press: func() { p.use(self) },
		})
	}
	return controls
}
