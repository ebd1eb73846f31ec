package scene

import (
	"context"
	"image"
	"strings"
	"syscall/js"
	"time"

	"latchkey/houses"
	"latchkey/render/stage"
	"latchkey/scene/internal/dom"
	"latchkey/scene/link"
	"latchkey/scene/session"
	"latchkey/scene/store"
)

const draftID store.HouseID = "draft"

const draftFile = "my.house"

// houseEditor is the pane in which a house is written. The game beside it
// follows the text, as the desktop's does a watched file.
type houseEditor struct {
	app       *app
	pane      *editorPane
	drive     store.Drive
	cancel    context.CancelFunc // ends the review in hand
	reviewed  chan session.Revision
	revisions chan session.Revision // those that the game has yet to take up
}

func newHouseEditor(a *app) *houseEditor {
	e := &houseEditor{
		app: a, pane: newEditorPane(), drive: store.UserDrive(), cancel: func() {},
		reviewed: make(chan session.Revision, 1), revisions: make(chan session.Revision, 1),
	}
	const pauseInTyping = 300 * time.Millisecond
	e.pane.text.On("input", func(js.Value) { e.changed(pauseInTyping) })
	e.pane.text.On("focus", func(js.Value) { e.foldConsoleIfCrowded() })
	dom.ByID("editor-download").OnClick(func() { dom.Download(draftFile, []byte(e.pane.text.Text())) })
	dom.ByID("editor-share").OnClick(func() { share(link.House{File: draftFile, Text: e.pane.text.Text()}) })
	dom.ByID("editor-close").OnClick(e.close)
	return e
}

func (e *houseEditor) hasFocus() bool { return e.pane.Contains(dom.Focused()) }

// draft returns what was last written, in this visit or an earlier one, or else the starter.
func (e *houseEditor) draft() string {
	if text := e.pane.text.Text(); text != "" {
		return text
	}
	if kept, _ := e.drive.Read(draftFile); len(kept) > 0 {
		return string(kept)
	}
	return houses.Starter()
}

func (e *houseEditor) openDraft() { e.open(e.draft()) }

// openOn edits a house, and asks first if that would lose a draft.
func (e *houseEditor) openOn(h link.House) {
	switch draft := e.draft(); {
	case e.app.playing.session.Home.ID == draftID:
		e.openDraft()
	case draft == houses.Starter() || draft == h.Text:
		e.open(h.Text)
	default:
		e.app.push(e.app.confirmDialog("Replace your draft?", "The editor keeps one house. To keep the one that it has now, download it first.", func() { e.open(h.Text) }))
	}
}

func (e *houseEditor) open(text string) {
	e.app.dialogs, e.app.sheet = nil, nil
	if text != e.pane.text.Text() {
		e.pane.text.SetSplit("", text)
	}
	e.pane.show(true)
	e.changed(0)
}

func (e *houseEditor) close() {
	e.cancel()
	e.pane.show(false)
	if e.app.playing != nil {
		e.app.playing.folded = false
	}
	dom.ByID("game").Focus()
}

// closeUnlessIn keeps the draft from standing beside a house that it does not describe.
func (e *houseEditor) closeUnlessIn(house store.HouseID) {
	if house != draftID && e.pane.isShown() {
		e.close()
	}
}

// changed keeps the draft, and reviews it unless it changes again within a delay.
func (e *houseEditor) changed(delay time.Duration) {
	text := e.pane.text.Text()
	e.pane.number(text)
	e.pane.tellOfKeeping(e.drive.Write(draftFile, []byte(text)))
	e.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	e.cancel = cancel
	time.AfterFunc(delay, func() {
		if ctx.Err() != nil {
			return
		}
		if r := session.Review(ctx, draftID, draftFile, strings.NewReader(text)); ctx.Err() == nil {
			session.Offer(e.reviewed, r)
		}
	})
}

// deliver shows any finished review in the pane and in the game.
func (e *houseEditor) deliver() {
	select {
	case r := <-e.reviewed:
		if e.pane.report(r); r.Home != nil {
			e.drawPlan(r.Home)
			e.play(r)
		}
	default:
	}
}

func (e *houseEditor) drawPlan(home *store.Home) {
	const mostTiles = 200 * 200 // a thumbnail is painted at full size first
	picture := &image.RGBA{}
	if size := home.Plan.Extent(0).Size(); size.X*size.Y <= mostTiles {
		picture = stage.Thumbnail(home.Plan, image.Pt(400, 300))
	}
	dom.ByID("plan").Paint(picture)
}

func (e *houseEditor) play(r session.Revision) {
	a := e.app
	a.Home, a.Revisions = r.Home, e.revisions
	switch game := a.playing; {
	case game == nil || game.session.Home.ID != draftID:
		a.leaveHouse()
		a.enter(newGame(a, r.Home))
	case a.screen != game:
		a.show(game)
	}
	a.playing.watched = true
	e.foldConsoleIfCrowded()
	session.Offer(e.revisions, r)
}

// foldConsoleIfCrowded does for a phone what F2 would.
func (e *houseEditor) foldConsoleIfCrowded() {
	if game := e.app.playing; game != nil && e.pane.crowdsGame() {
		game.folded, e.app.sheet = true, nil
	}
}
