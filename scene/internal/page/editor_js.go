package page

import (
	"context"
	"image"
	"slices"
	"strings"
	"syscall/js"
	"time"

	"latchkey/houses"
	"latchkey/render/stage"
	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/link"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

// houseEditor is the pane in which a house is written. The game beside it
// follows the text, as the desktop's does a watched file.
type houseEditor struct {
	app      App
	store    *store.Store
	storage  *storage
	pane     *editorPane
	draft    *editor.Draft      // nil until one is opened
	cancel   context.CancelFunc // ends the review in hand
	reviewed chan session.Revision
}

const pauseInTyping = 300 * time.Millisecond

func newHouseEditor(app App, kept *store.Store, storage *storage) *houseEditor {
	e := &houseEditor{app: app, store: kept, storage: storage, pane: newEditorPane(), cancel: func() {}, reviewed: make(chan session.Revision, 1)}
	e.pane.text.On("input", func(js.Value) { e.write() })
	e.pane.text.On("focus", func(js.Value) { e.foldConsoleIfCrowded() })
	dom.Window().On("storage", func(js.Value) { e.followOtherTabs() })
	dom.ByID("editor-download").OnClick(func() { dom.Download(e.draft.File(), []byte(e.draft.Text())) })
	dom.ByID("editor-share").OnClick(func() { share(link.House{File: e.draft.File(), Text: e.draft.Text()}) })
	dom.ByID("editor-close").OnClick(e.close)
	listenToDraftList(e)
	return e
}

func (e *houseEditor) hasFocus() bool { return e.pane.Contains(dom.Focused()) }

// openLatest opens the house that was last written, or else a starter.
func (e *houseEditor) openLatest() {
	drafts := e.store.Drafts()
	at := slices.IndexFunc(drafts, func(v store.Version) bool { return !v.Deleted })
	if at < 0 || !e.open(drafts[at].Draft) {
		e.createStarter()
	}
}

// openOn edits a house: itself if it is one of the author's, or else a new copy.
func (e *houseEditor) openOn(loaded *load.House) {
	if !e.open(loaded.ID) {
		e.create(loaded.File, loaded.Text())
	}
}

// open brings a draft back if it was deleted, and reports whether there is one.
func (e *houseEditor) open(id load.ID) bool {
	draft, found := editor.Open(e.store, id)
	if found {
		e.show(draft, draft.SetDeleted(false))
	}
	return found
}

func (e *houseEditor) createStarter() { e.create("my.house", houses.Starter()) }

func (e *houseEditor) create(file, text string) { e.show(editor.Create(e.store, file, text)) }

func (e *houseEditor) show(draft *editor.Draft, trouble error) {
	e.draft = draft
	e.app.CloseDialogs()
	e.pane.setText(draft.Text())
	e.pane.show(true)
	e.changed(trouble, 0)
	e.storage.secureDrafts()
}

func (e *houseEditor) close() {
	e.pane.show(false)
	if game := e.app.Game(); game != nil {
		game.FoldConsole(false)
	}
	dom.ByID("game").Focus()
}

// followHouse keeps the draft from standing beside a house that it does not describe.
func (e *houseEditor) followHouse(left, entered load.ID) {
	if e.pane.isShown() && entered != e.draft.ID() && (entered != "" || left == e.draft.ID()) {
		e.close()
	}
}

func (e *houseEditor) write() {
	id := e.draft.ID()
	err := e.draft.Write(e.pane.text.Text())
	e.changed(err, pauseInTyping)
	if err == nil && e.draft.ID() != id {
		e.pane.tell("Another tab has changed this house, so yours goes on as " + e.draft.File() + ". Both are kept.")
	}
}

func (e *houseEditor) followOtherTabs() {
	if e.pane.isShown() && e.draft.Refresh() {
		e.pane.setText(e.draft.Text())
		e.changed(nil, pauseInTyping)
	}
}

// changed shows how the draft stands, and reviews it unless it changes again within a delay.
func (e *houseEditor) changed(trouble error, delay time.Duration) {
	id, file, text := e.draft.ID(), e.draft.File(), e.draft.Text()
	e.pane.describe(file, text)
	e.tellOfKeeping(trouble)
	e.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	reviewed := make(chan session.Revision, 1) // a new one, so that no review of an older text is taken up
	e.cancel, e.reviewed = cancel, reviewed
	time.AfterFunc(delay, func() {
		if ctx.Err() == nil {
			reviewed <- session.Review(ctx, nil, id, file, strings.NewReader(text))
		}
	})
}

func (e *houseEditor) tellOfKeeping(trouble error) {
	if trouble != nil {
		e.storage.unkept = true
		e.pane.tell("The draft cannot be kept: " + trouble.Error() + ". Download it before you leave.")
	} else if e.storage.unkept {
		e.pane.tell("")
	}
}

// deliver shows any finished review in the pane, and in the game unless that has moved on to another house.
func (e *houseEditor) deliver() {
	select {
	case r := <-e.reviewed:
		e.pane.report(r)
		e.drawPlan(r.House)
		if game := e.app.Game(); e.pane.isShown() || game != nil && game.Session().House.ID == e.draft.ID() {
			e.app.PlayDraft(e.draft.ID(), r)
			e.foldConsoleIfCrowded()
		}
	default:
	}
}

func (e *houseEditor) drawPlan(loaded *load.House) {
	const mostTiles = 200 * 200 // a thumbnail is painted at full size first
	if loaded == nil {
		return
	}
	picture := &image.RGBA{}
	if size := loaded.Plan.Extent(0).Size(); size.X*size.Y <= mostTiles {
		picture = stage.Thumbnail(loaded, image.Pt(400, 300))
	}
	dom.ByID("plan").Paint(picture)
}

// foldConsoleIfCrowded does for a phone what F2 would.
func (e *houseEditor) foldConsoleIfCrowded() {
	if game := e.app.Game(); game != nil && e.pane.crowdsGame() {
		game.FoldConsole(true)
	}
}
