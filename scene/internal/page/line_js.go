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
	before, after string // the line as field and editor last agreed on it
}

func newCommandLine() commandLine { return commandLine{Element: dom.ByID("command")} }

// match puts the field over the drawn line, and gives it any change that the game has made.
func (l *commandLine) match(sheet *ui.Sheet, game Game, scale float64) {
	drawn, found := sheet.Named(panel.LineID)
	l.Show(found)
	if !found {
		return
	}
	before, after := game.Line().Line()
	if before != l.before || after != l.after {
		l.before, l.after = before, after
		l.SetSplit(before, after)
	}
	if before != "" {
		const completeButton = 45 // which a tap must get through to
		drawn.Box.Max.X -= sheet.Px(completeButton)
	}
	l.Place(drawn.Box, scale)
}

func (p *Page) listenToLine() {
	p.line.On("input", func(js.Value) { p.readLine() })
	dom.Document().On("selectionchange", func(js.Value) { p.readLine() })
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
	p.readLine()
	f, empty := p.input.KeyDown(event), p.line.Text() == ""
	p.input.ReleaseKeys() // in here, arrows do not walk
	// On an empty line Tab moves on, or there would be no way out by it.
	if event.Get("key").String() == "Tab" && !event.Get("shiftKey").Truthy() && !empty {
		f.Keys = []input.Key{input.Tab}
	}
	forGame := func(key input.Key) bool {
		switch key {
		case input.Enter, input.Tab, input.Up, input.Down, input.Back, input.PageUp, input.PageDown, input.Help, input.Fold:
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
