package scene

import (
	"image"

	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/world/plaintext"
)

// dialog is a card over the screen. Only the top one shows.
type dialog struct {
	width  float64
	anchor image.Rectangle // what it belongs to; empty for the middle of the window
	fill   func(*ui.Column)
	whole  func(*ui.Sheet) // in place of a card

	// These are optional.
	press  func(input.Key, *input.Frame) bool
	handle func(input.Frame)
	keepTo *image.Rectangle       // the part of the window that it stays in, if it fits there
	spares func() image.Rectangle // with keepTo: what it must not cover, even if it then has to scroll
	prefer string                 // the control that has the focus at first
	firm   bool                   // it needs an answer
	atTop  bool                   // so that its first buttons stay under the pointer as its height changes
	isHelp bool                   // F1 closes it

	scroller ui.Scroller
	returnTo string // the focus under it
}

func (a *app) push(d *dialog) {
	d.returnTo = a.focus
	a.dialogs, a.focus, a.sheet = append(a.dialogs, d), d.prefer, nil
}

func (a *app) pop() {
	if d := a.topDialog(); d != nil {
		a.dialogs, a.focus, a.sheet = a.dialogs[:len(a.dialogs)-1], d.returnTo, nil
	}
}

func (a *app) dismiss() {
	if !a.topDialog().firm {
		a.pop()
	}
}

func (a *app) closeDialogs() { a.dialogs, a.focus, a.sheet = nil, "", nil }

// closing returns an action that first closes every dialog.
func (a *app) closing(then func()) func() {
	return func() {
		a.closeDialogs()
		then()
	}
}

func (a *app) topDialog() *dialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return a.dialogs[len(a.dialogs)-1]
}

func (d *dialog) compose(a *app, sheet *ui.Sheet) {
	if d.whole != nil {
		sheet.Marks, sheet.Controls = nil, nil
		d.whole(sheet)
		return
	}
	if d.anchor.Empty() {
		sheet.Cover(0xb0)
	} else {
		sheet.Cover(0)
	}
	sheet.Add(ui.Control{Box: sheet.Bounds, Quiet: true, Press: a.dismiss, Hold: a.dismiss})
	if d.spares != nil {
		d.anchor = d.spares()
	}
	sheet.Card(d.room(sheet), d.width, d.anchor, &d.scroller, d.fill)
}

// room returns the part of the window in which the card is placed.
func (d *dialog) room(sheet *ui.Sheet) image.Rectangle {
	switch {
	case d.atTop:
		window := sheet.Bounds
		return ui.CutTop(&window, sheet.CardHeight(window, d.width, d.fill), 0)
	case d.keepTo == nil:
	case d.spares != nil:
		room, isEnough := sheet.RoomBeside(d.anchor, *d.keepTo, d.width, d.fill)
		if !isEnough {
			room, _ = sheet.RoomBeside(d.anchor, sheet.Bounds, d.width, d.fill)
		}
		return room
	case sheet.Measure(sheet.Px(d.width), d.fill)+sheet.Px(40) < d.keepTo.Dy() && sheet.Px(d.width+40) < d.keepTo.Dx():
		return *d.keepTo
	}
	return sheet.Bounds
}

// yieldsToTyping reports whether letters close the dialog and go to the command line, as they do with a menu of verbs.
func (d *dialog) yieldsToTyping() bool { return d.handle == nil && !d.anchor.Empty() }

// complain shows an error, if there is one.
func (a *app) complain(heading string, err error) {
	if err != nil {
		a.tell(heading, plaintext.Printable(err.Error())+".")
	}
}

func (a *app) tell(heading, message string) {
	a.push(&dialog{width: 440, fill: func(c *ui.Column) {
		c.Say(heading, ui.Heading(), ui.Left)
		c.Say(message, ui.Body(), ui.Left)
		c.Buttons(ui.Button{Label: "OK", Press: a.pop})
	}})
}

// confirm asks before something is done. The focus starts on No, so that a stray Enter does nothing.
func (a *app) confirm(question, detail string, yes func()) {
	a.push(&dialog{width: 360, prefer: "No", fill: func(c *ui.Column) {
		c.Say(question, ui.Heading(), ui.Left)
		c.Say(detail, ui.Body().In(assets.Mist), ui.Left)
		c.Buttons(ui.Button{Label: "Yes", Press: yes}, ui.Button{Label: "No", Press: a.pop})
	}})
}
