package scene

import (
	"slices"

	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
)

func (p *play) pauseDialog() *dialog {
	a := p.app
	// A phone on its side has no height for pairs.
	width, perRow := 340.0, 2
	if sheet := a.view(); sheet.Bounds.Dy() < sheet.Px(540) && sheet.Bounds.Dx() > sheet.Px(560) {
		width, perRow = 560, 4
	}
	return &dialog{width: width, fill: func(c *ui.Column) {
		c.Say("Paused", ui.Heading(), ui.Centre)
		c.Buttons(ui.Button{Label: "Resume", Primary: true, Press: a.pop})
		for row := range slices.Chunk(p.pauseButtons(), perRow) {
			c.Buttons(row...)
		}
		if len(p.game().House.Creatures) > 0 {
			c.Buttons(p.nightButtons()...)
		}
		c.Buttons(append([]ui.Button{p.verbButton("Restart", world.Restart), {Label: "Title", Press: a.toTitle}}, a.quitButton()...)...)
	}}
}

func (p *play) pauseButtons() []ui.Button {
	a := p.app
	buttons := []ui.Button{p.verbButton("Undo", world.Undo), p.verbButton("Redo", world.Redo), p.verbButton("Hint", world.Hint)}
	if p.game().HasUseFor(world.Map) {
		buttons = append(buttons, p.verbButton("Map", world.Map))
	}
	if series := a.seriesOf(p.session.House.ID); series != nil {
		buttons = append(buttons, a.opener("Levels", func() *dialog { return a.levelsDialog(series) }))
	}
	return slices.Concat(buttons, []ui.Button{
		a.opener("Save", func() *dialog { return p.slotsDialog(world.Save) }),
		a.opener("Load", func() *dialog { return p.slotsDialog(world.Load) }),
		a.opener("Settings", a.settingsDialog), a.opener("Help", a.helpDialog),
	}, a.host.PauseButtons())
}

// verbButton gives a command that needs no object.
func (p *play) verbButton(label string, verb house.Verb) ui.Button {
	repeats := verb == world.Undo && p.game().Undoable() > 0 || verb == world.Wait
	return ui.Button{Label: label, Repeats: repeats, Press: p.app.closing(func() { p.issue(world.Command{Verb: verb}) })}
}

func (a *app) opener(label string, open func() *dialog) ui.Button {
	return ui.Button{Label: label, Press: func() { a.push(open()) }}
}

func (a *app) quitButton() []ui.Button {
	if !a.host.CanQuit() {
		return nil
	}
	return []ui.Button{{Label: "Quit", Press: a.quit}}
}
