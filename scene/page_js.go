package scene

import (
	"syscall/js"

	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/scene/internal/dom"
	"latchkey/scene/store"
)

// page is the host of a game in a browser. Its elements are in cmd/latchkey-web/page/index.html.
//
// The engine's canvas only shows the game. Input comes from real elements that
// lie over it, and each event updates the app at once: so events keep their order
// at any frame rate, and a tap can raise a keyboard or a file picker, which
// browsers allow only while it is being handled.
type page struct {
	app      *app
	root     dom.Element
	input    input.Browser
	line     commandLine
	twins    twins
	narrator narrator
	editor   *houseEditor
	address  addressBar
	house    store.HouseID // the one being played, or ""
	title    string
	// mirroring is set while the page is made to match a sheet. The focus events
	// that this causes are not the player's doing.
	mirroring bool
}

func newHost(a *app) host {
	p := &page{app: a, root: dom.ByID("game"), line: newCommandLine(), twins: newTwins(), narrator: newNarrator(), editor: newHouseEditor(a)}
	if dom.Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		p.input.Use(input.Touch) // or a phone would be told of mice and dropped files until its first tap
	}
	p.listenToPointers()
	p.listenToKeys()
	p.listenToLine()
	p.listenToTwins()
	p.listenForFiles()
	listenToShareDialog()
	dom.Document().On("fullscreenchange", p.followFullScreen)
	// A phone may end a hidden page without a word.
	dom.Window().On("pagehide", p.flush)
	dom.Document().On("visibilitychange", p.flush)
	p.followFirstLink()
	dom.Window().Emit("latchkey-started")
	return p
}

func (p *page) flush(js.Value) {
	if c, atCabinet := p.app.screen.(*cabinet); atCabinet {
		c.keepScore()
	}
	if p.app.playing != nil {
		p.app.playing.session.Flush()
	}
}

// send updates the app with the frame of one event.
func (p *page) send(f input.Frame) {
	p.app.update(f)
	if len(f.Keys)+len(f.Repeats)+len(f.Text) > 0 || len(f.Gestures) > 0 && f.Gestures[0].Kind == input.Tap {
		p.app.view() // the focus must be in its place before the next event
	}
}

// inHouse returns the game, if it has the screen with no dialog over it.
func (p *page) inHouse() (game *play, ok bool) {
	_, onScreen := p.app.screen.(*play)
	return p.app.playing, onScreen && !p.app.inMenu()
}

func (p *page) deliver(f *input.Frame) {
	p.input.Sustain(f, p.app.density)
	p.editor.deliver()
}

func (p *page) mirror(sheet *ui.Sheet) {
	if t, onTitle := p.app.screen.(*title); onTitle && t.demo != nil {
		return // a screen reader keeps the menu while the robot plays
	}
	p.mirroring = true
	defer func() { p.mirroring = false }()
	controls, words := sheet.Focusable(), []string(nil)
	game, inHouse := p.inHouse()
	if inHouse {
		controls = append(game.landmarks(), controls...)
	} else if d := p.app.topDialog(); d == nil || d.anchor.Empty() {
		words = wordsOnTop(sheet)
	}
	p.twins.match(controls, p.app.density)
	p.line.match(sheet, game, p.app.density)
	p.narrator.speak(words, p.editor.hasFocus())
	p.root.Call("toggleAttribute", "data-moving", inHouse && game.stage.Backlog() > 0)
	p.steerFocus()
	p.entitle()
	p.followHouse()
}

// followHouse puts away what belonged to a house that the player has left.
func (p *page) followHouse() {
	var house store.HouseID
	if p.app.playing != nil {
		house = p.app.playing.session.Home.ID
	}
	if house != p.house {
		p.house = house
		p.address.dropLinkUnlessTo(house)
		p.editor.closeUnlessIn(house)
	}
}

func (p *page) entitle() {
	title := "Latchkey"
	if p.app.playing != nil {
		title = p.app.playing.session.Home.Title() + " · " + title
	}
	if p.title == "" {
		dom.Window().Emit("latchkey-drawn")
	}
	if p.title != title {
		p.title = title
		dom.Document().Set("title", title)
	}
}

func (p *page) announce(line prose.Line) { p.narrator.hear(line) }

func (p *page) buttons(game *play) []ui.Button {
	open := ui.Button{Label: "Open a file", Press: pickFile}
	if game == nil {
		return []ui.Button{open, {Label: "Write a house", Press: p.editor.openDraft}, {Label: "Results", Press: p.downloadResults}}
	}
	return []ui.Button{
		{Label: "Download save", Press: func() { downloadSave(game) }},
		open,
		{Label: "Share link", Press: func() { share(houseOf(game)) }},
		{Label: "Edit house", Press: func() { p.editor.openOn(houseOf(game)) }},
	}
}

func (*page) canQuit() bool { return false }
