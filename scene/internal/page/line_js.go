package page

import (
	"slices"
	"syscall/js"

	"latchkey/input"
	"latchkey/render/panel"
	"latchkey/render/ui"
	"latchkey/scene/internal/page/dom"
)

// commandLine is a real text field that lies, invisible, over the drawn one. The
// browser edits it, so paste, input methods and a phone's keyboard all work, and
// the game's editor follows.
type commandLine struct {
	dom.Element
	form, send    dom.Element
	before, after string // the line as field and editor last agreed on it
}

func newCommandLine() commandLine {
	return commandLine{Element: dom.ByID("command"), form: dom.ByID("command-form"), send: dom.ByID("send")}
}

// match puts the field over the drawn line, and gives it any change that the game has made.
func (l *commandLine) match(sheet *ui.Sheet, game Game, scale float64) {
	drawn, found := sheet.Named(panel.LineID)
	l.form.Show(found)
	if !found {
		return
	}
	before, after := game.Line().Line()
	if before != l.before || after != l.after {
		l.before, l.after = before, after
		l.SetSplit(before, after)
	}
	for _, id := range [...]string{panel.CompleteID, panel.SendID} {
		if button, found := sheet.Named(id); found {
			drawn.Box.Max.X = min(drawn.Box.Max.X, button.Box.Min.X) // a tap must get through to it
		}
	}
	l.Place(drawn.Box, scale)
	send, _ := sheet.Named(panel.SendID)
	l.send.Place(reachable(send.Box), scale)
}

func (p *Page) listenToLine() {
	// Only the browser knows whether an Enter sends the line or belongs to an input method. It sends
	// a form by clicking its button, even in a sandboxed frame, where no submit event would follow.
	p.line.send.On("click", p.sendLine)
	p.line.form.On("submit", p.sendLine)
	p.line.send.On("mousedown", dom.Consume) // the field keeps the focus, and a phone its keyboard
	p.line.On("input", func(js.Value) { p.readLine() })
	dom.Document().On("selectionchange", func(js.Value) {
		if dom.Focused().Is(p.line.Element) { // or each key in the editor would lay the page out once more
			p.readLine()
		}
	})
	p.line.On("focus", func(js.Value) {
		if game, inHouse := p.inHouse(); inHouse && !p.mirroring {
			game.SetTyping(true)
		}
	})
	p.line.On("blur", func(js.Value) {
		// When the whole window loses the focus, the field is still the one to come back to.
		if game, inHouse := p.inHouse(); inHouse && !p.mirroring && !dom.Focused().Is(p.line.Element) {
			game.SetTyping(false)
		}
	})
}

func (p *Page) sendLine(event js.Value) {
	dom.Consume(event)
	if game, inHouse := p.inHouse(); inHouse {
		p.readLine()
		game.SetTyping(true)
		p.send(input.Frame{Keys: []input.Key{input.Enter}})
	}
}

// readLine gives the game's editor any change that the browser has made.
func (p *Page) readLine() {
	before, after := p.line.Split()
	if game, inHouse := p.inHouse(); inHouse && (before != p.line.before || after != p.line.after) {
		game.Line().Set(before, after)
		p.line.before, p.line.after = before, after
		p.app.Invalidate()
	}
}

// lineKeyDown gives the game those keys that a text field has no use for.
func (p *Page) lineKeyDown(event js.Value) {
	// isComposing does not say this: Android sets it for plain words, and Safari clears it a key too soon.
	const takenByInputMethod = 229
	if event.Get("keyCode").Equal(js.ValueOf(takenByInputMethod)) {
		return
	}
	p.readLine()
	f, empty := p.input.FieldKeyDown(event), p.line.Text() == ""
	// On an empty line Tab moves on, or there would be no way out by it.
	if event.Get("key").String() == "Tab" && !event.Get("shiftKey").Truthy() && !empty {
		f.Keys = []input.Key{input.Tab}
	}
	forGame := func(key input.Key) bool {
		switch key {
		case input.Tab, input.Up, input.Down, input.Back, input.PageUp, input.PageDown, input.Help, input.Fold:
			return true
		default:
			return empty && (key == input.Undo || key == input.Redo)
		}
	}
	if slices.ContainsFunc(slices.Concat(f.Keys, f.Repeats), forGame) {
		dom.Consume(event)
		p.send(f)
	}
}
