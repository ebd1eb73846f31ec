// Package page is the host of the game in a browser. Its elements are in cmd/latchkey-web/page/index.html.
//
// The engine's canvas only shows the game. Input comes from real elements that
// lie over it, and each event updates the app at once: so events keep their order
// at any frame rate, and a tap can raise a keyboard or a file picker, which
// browsers allow only while it is being handled.
package page

import (
	"syscall/js"

	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/store"
	"latchkey/world/load"
)

// Page is the document round the game.
type Page struct {
	app          App
	store        *store.Store
	root         dom.Element
	input        input.Browser
	pressed      dom.Element // what had the focus when the key that is down was pressed
	line         commandLine
	buttons      buttons
	screenReader screenReader
	storage      *storage
	editor       *houseEditor
	class        *classTable
	address      addressBar
	house        load.ID // the one being played, or ""
	toReopen     load.ID // a draft, until the first tick
	title        string
	// mirroring is set while the page is made to match a sheet. The focus events
	// that this causes are not the player's doing.
	mirroring bool
}

// New takes over the document for an app.
func New(app App, kept *store.Store) *Page {
	p := &Page{app: app, store: kept, root: dom.ByID("game"), line: newCommandLine(), buttons: newButtons(), screenReader: newScreenReader()}
	p.storage = newStorage(app, kept)
	p.editor = newHouseEditor(app, kept, p.storage)
	p.class = newClassTable(app)
	if dom.IsTouchScreen() {
		p.input.Use(input.Touch) // or a phone would be told of mice and dropped files until its first tap
	}
	p.ignoreRepeats()
	p.listenForAbsence()
	p.listenToPointers()
	p.listenToKeys()
	p.listenToLine()
	p.listenToButtons()
	p.listenForFiles()
	listenToShareDialog()
	dom.Document().On("fullscreenchange", p.followFullScreen)
	p.shelveSiteHouses()
	p.followFirstLink()
	dom.Window().Emit("latchkey-started")
	return p
}

// listenForAbsence pauses the game and keeps it, since a phone may end a hidden page without a word.
func (p *Page) listenForAbsence() {
	leave := func(js.Value) {
		if !p.mirroring {
			p.app.Pause()
		}
	}
	dom.Window().On("blur", leave)
	dom.Window().On("pagehide", func(js.Value) { p.app.Flush() })
	dom.ByID("draft").On("focus", leave)
	dom.Document().On("visibilitychange", func(event js.Value) {
		if dom.Document().Get("hidden").Truthy() {
			leave(event)
		}
	})
}

// send updates the app with the frame of one event.
func (p *Page) send(f input.Frame) {
	p.app.Update(f)
	if len(f.Keys)+len(f.Repeats)+len(f.Text) > 0 || len(f.Gestures) > 0 && f.Gestures[0].Kind == input.Tap {
		p.app.View() // the focus must be in its place before the next event
	}
}

// inHouse returns the game, if it has the screen with no dialog over it.
func (p *Page) inHouse() (game Game, ok bool) { return p.app.Game(), p.app.State().InHouse }

func (p *Page) density() float64 { return p.app.State().Density }

// Deliver adds to a tick's input what comes of holding still, and shows any finished review of the draft.
func (p *Page) Deliver(f *input.Frame) {
	p.input.Sustain(f, p.density())
	if p.toReopen != "" { // the app is not whole when the page is made
		p.editor.reopen(p.toReopen)
		p.toReopen = ""
	}
	p.editor.deliver()
}

// Mirror makes the page's elements match a sheet.
func (p *Page) Mirror(sheet *ui.Sheet) {
	state, game := p.app.State(), p.app.Game()
	if state.InDemo {
		return // a screen reader keeps the menu while the robot plays
	}
	p.mirroring = true
	defer func() { p.mirroring = false }()
	controls, words := sheet.Focusable(), []string(nil)
	if state.InHouse {
		controls = append(game.Landmarks(), controls...)
	} else if !state.InVerbMenu {
		words = wordsOnTop(sheet)
	}
	p.buttons.match(controls, state.Density)
	p.line.match(sheet, game, state.Density)
	p.screenReader.speak(words, p.editor.hasFocus())
	p.root.Call("toggleAttribute", "data-moving", state.InHouse && game.Moving())
	p.steerFocus()
	p.updateTitle(game)
	p.followHouse(game)
	p.editor.watchFlags(game)
}

// followHouse puts away what belonged to a house that the player has left.
func (p *Page) followHouse(game Game) {
	left := p.house
	p.house = ""
	if game != nil {
		p.house = game.Session().House.ID
	}
	if p.house != left {
		p.address.dropLinkUnlessTo(p.house)
		p.editor.followHouse(left, p.house)
	}
}

func (p *Page) updateTitle(game Game) {
	title := "Latchkey"
	if game != nil {
		title = game.Session().House.Title() + " · " + title
	}
	if p.title == "" {
		dom.Window().Emit("latchkey-drawn")
	}
	if p.title != title {
		p.title = title
		dom.Document().Set("title", title)
	}
}

// Announce gives a line to screen readers.
func (p *Page) Announce(line prose.Line) { p.screenReader.hear(line) }

// TitleButtons returns what the page adds to the title screen.
func (p *Page) TitleButtons() []ui.Button {
	return p.withClassButton(openButton(), ui.Button{Label: "Write a house", Press: p.editor.write}, ui.Button{Label: "Results", Press: p.downloadResults})
}

// withClassButton adds the way back to a table of files, once there is one.
func (p *Page) withClassButton(buttons ...ui.Button) []ui.Button {
	if len(p.class.rows) == 0 {
		return buttons
	}
	return append(buttons, ui.Button{Label: "Checked files", Press: p.class.open})
}

// PauseButtons returns what the page adds to the pause menu.
func (p *Page) PauseButtons() []ui.Button {
	return p.withClassButton(
		ui.Button{Label: "Download save", Press: p.downloadSave},
		openButton(),
		ui.Button{Label: "Share link", Press: p.shareHouse},
		ui.Button{Label: "Edit house", Press: func() { p.editor.openOn(p.app.Game().Session().Newest()) }},
	)
}

// DescribeStorage says how safely games are kept, and offers them as a file.
func (p *Page) DescribeStorage(c *ui.Column) {
	if !p.storage.persistent {
		c.Say("This browser may clear these if you stay away.", ui.Small(), ui.Centre)
	}
	c.Buttons(ui.Button{Label: "Download everything", Press: p.storage.downloadEverything})
}

// CanQuit is false: a page is closed, not quit.
func (*Page) CanQuit() bool { return false }
