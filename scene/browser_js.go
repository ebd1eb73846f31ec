package scene

import (
	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/internal/page"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

func newHost(a *app) host { return page.New(pageApp{a}, a.Store) }

// setWindowIcon has nothing to do, since the page names its own icon.
func setWindowIcon() {}

// pageApp is the app as a page sees it.
type pageApp struct{ *app }

func (a pageApp) Update(f input.Frame)               { a.update(f) }
func (a pageApp) View() *ui.Sheet                    { return a.view() }
func (a pageApp) Invalidate()                        { a.sheet = nil }
func (a pageApp) SetFocus(id string)                 { a.focus, a.sheet = id, nil }
func (a pageApp) Activate(c ui.Control)              { a.activate(c) }
func (a pageApp) CloseDialogs()                      { a.closeDialogs() }
func (a pageApp) Complain(heading string, err error) { a.complain(heading, err) }
func (a pageApp) Open(file incoming.File)            { a.incoming <- file }
func (a pageApp) Shelve(houses []incoming.Shelved)   { a.shelve(houses) }
func (a pageApp) Flush()                             { a.flush() }
func (a pageApp) Pause()                             { a.pause() }

func (a pageApp) State() page.State {
	t, onTitle := a.screen.(*title)
	_, inHouse := a.screen.(*play)
	top := a.topDialog()
	state := page.State{
		Density: a.density, Settings: a.settings, InMenu: a.inMenu(), InHouse: inHouse && top == nil,
		InVerbMenu: top != nil && !top.anchor.Empty(), InDemo: onTitle && t.demo != nil,
	}
	if a.showsFocus() {
		state.Focus = a.focus
	}
	return state
}

func (a pageApp) Game() page.Game {
	if a.playing == nil {
		return nil
	}
	return pageGame{a.playing}
}

func (a pageApp) ChangeSettings(change func(*store.Settings)) {
	change(&a.settings)
	a.keepSettings()
	a.sheet = nil
}

func (a pageApp) PlayDraft(id load.ID, r session.Revision) {
	a.edited = id
	switch {
	case r.House == nil && a.isPlaying(id):
		return
	case r.House == nil:
		a.toTitle()
		return
	case !a.isPlaying(id):
		a.startAfresh(r.House)
	case a.screen != a.playing && r.Summary == "": // a late verdict does not take the win card away
		a.show(a.playing)
	}
	a.playing.watched = true
	a.playing.session.Revise(r)
}

// pageGame is a game as a page sees it.
type pageGame struct{ *play }

func (p pageGame) Session() *session.Session { return p.session }
func (p pageGame) Line() *input.Editor       { return &p.editor }
func (p pageGame) Submit(line string)        { p.submit(line) }
func (p pageGame) Typing() bool              { return p.typing }
func (p pageGame) Landmarks() []ui.Control   { return p.landmarks() }
func (p pageGame) Moving() bool              { return p.stage.Backlog() > 0 }
func (p pageGame) FoldConsole(folded bool)   { p.folded, p.app.sheet = folded, nil }

func (p pageGame) SetTyping(typing bool) {
	p.typing = false
	if typing {
		p.startTyping()
	}
	p.app.sheet = nil
}
