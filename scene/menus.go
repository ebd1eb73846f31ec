package scene

import (
	"slices"

	"latchkey/assets"
	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
)

func (a *app) resumeDialog(saved store.Saved) *dialog {
	g := saved.Game
	return &dialog{name: "resume", width: 400, firm: true, fill: func(c *ui.Column) {
		c.Say(saved.Home.Title(), ui.Heading(), ui.Left)
		c.Say("You have a game here, "+prose.Count(g.Moves(), "move")+" in: "+parse.Name(g, world.Room(g.Player().Room))+".", ui.Body(), ui.Left)
		c.Buttons(
			ui.Button{Label: "Continue", Primary: true, Press: func() { a.enter(continueGame(a, saved)) }},
			ui.Button{Label: "Start afresh", Press: a.pop},
		)
	}}
}

func (p *play) pauseDialog() *dialog {
	a := p.app
	// A phone on its side has no height for pairs.
	width, perRow := 340.0, 2
	if sheet := a.view(); sheet.Bounds.Dy() < sheet.Px(540) && sheet.Bounds.Dx() > sheet.Px(560) {
		width, perRow = 560, 4
	}
	return &dialog{name: "pause", width: width, fill: func(c *ui.Column) {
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
	if series := a.seriesOf(p.session.Home.ID); series != nil {
		buttons = append(buttons, a.opener("Levels", func() *dialog { return a.levelsDialog(series) }))
	}
	return slices.Concat(buttons, []ui.Button{
		a.opener("Save", func() *dialog { return p.slotsDialog(world.Save) }),
		a.opener("Load", func() *dialog { return p.slotsDialog(world.Load) }),
		a.opener("Settings", a.settingsDialog), a.opener("Help", a.helpDialog),
	}, a.host.buttons(p))
}

// verbButton gives a command that needs no object.
func (p *play) verbButton(label string, verb house.Verb) ui.Button {
	return ui.Button{Label: label, Press: p.app.closing(func() { p.issue(world.Command{Verb: verb}) })}
}

func (a *app) opener(label string, open func() *dialog) ui.Button {
	return ui.Button{Label: label, Press: func() { a.push(open()) }}
}

func (a *app) quitButton() []ui.Button {
	if !a.host.canQuit() {
		return nil
	}
	return []ui.Button{{Label: "Quit", Press: a.quit}}
}

// slotsDialog offers three numbered slots, and any saves that were named by typing.
func (p *play) slotsDialog(verb house.Verb) *dialog {
	slots := []store.Summary{{Slot: "1"}, {Slot: "2"}, {Slot: "3"}}
	numbered := len(slots)
	filled := map[store.Slot]bool{}
	for _, kept := range p.app.Store.Slots(p.session.Home.ID) {
		filled[kept.Slot] = true
		if i := slices.IndexFunc(slots, func(s store.Summary) bool { return s.Slot == kept.Slot }); i >= 0 {
			slots[i] = kept
		} else {
			slots = append(slots, kept)
		}
	}
	return &dialog{name: string(verb), width: 400, fill: func(c *ui.Column) {
		c.Say(house.Capitalised(string(verb)), ui.Heading(), ui.Left)
		for i, slot := range slots {
			use := p.app.closing(func() { p.issue(world.Command{Verb: verb, Text: slot.Slot.String()}) })
			b := ui.Button{Label: house.Printable(slot.Slot.String()), Press: use, Detail: slot.Room.Shown() + ", " + prose.Count(slot.Moves, "move")}
			if i < numbered {
				b.Label = "Slot " + b.Label
			}
			switch {
			case !filled[slot.Slot] && verb == world.Load:
				b.Detail, b.Press = "empty", nil
			case !filled[slot.Slot]:
				b.Detail = "empty"
			case slot.Room == "":
				b.Detail = "cannot be read"
			case verb == world.Save:
				b.Press = func() { p.app.push(p.app.confirmDialog("Save over "+b.Label+"?", b.Detail, use)) }
			}
			c.Buttons(b)
		}
		c.Buttons(ui.Button{Label: "Back", Press: p.app.pop})
	}}
}

func (a *app) confirmDialog(question, detail string, yes func()) *dialog {
	return &dialog{name: "confirm", width: 360, fill: func(c *ui.Column) {
		c.Say(question, ui.Heading(), ui.Left)
		c.Say(detail, ui.Body().In(assets.Mist), ui.Left)
		c.Buttons(ui.Button{Label: "Yes", Primary: true, Press: yes}, ui.Button{Label: "No", Press: a.pop})
	}}
}
