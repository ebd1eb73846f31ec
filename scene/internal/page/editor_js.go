package page

import (
	"context"
	"slices"
	"syscall/js"
	"time"

	"latchkey/houses"
	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/internal/page/textpane"
	"latchkey/scene/link"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

// houseEditor is where a house is written. The game beside it follows the text, as the desktop's does a watched file.
type houseEditor struct {
	pane    dom.Element
	app     App
	store   *store.Store
	storage *storage

	draft  *editor.Draft // nil until one is opened
	buffer *editor.Buffer
	view   view

	text        *textpane.Pane
	builder     *builder
	findings    *findings
	playback    playback
	isForked    bool // the notice that says so stays while the draft is open
	isReviewing bool
	typedAt     time.Time
	cancel      context.CancelFunc // ends the review in hand
	reviewed    chan session.Revision
	unplayed    []session.Revision // of the text as it stands, until the game is in sight
}

func newHouseEditor(app App, kept *store.Store, storage *storage) *houseEditor {
	e := &houseEditor{pane: dom.ByID("editor"), app: app, store: kept, storage: storage, buffer: editor.NewBuffer(""), cancel: func() {}}
	e.builder, e.findings = newBuilder(e), newFindings(e)
	e.listenToText()
	e.listenToViews()
	dom.Window().On("storage", func(js.Value) { e.followOtherTabs() })
	dom.ByID("editor-download").OnClick(func() { dom.Download(e.draft.File(), []byte(e.draft.Text())) })
	dom.ByID("editor-share").OnClick(func() { share(link.House{File: e.draft.File(), Text: e.draft.Text()}) })
	dom.ByID("editor-close").OnClick(e.closeAndPlay)
	listenToDraftList(e)
	return e
}

func (e *houseEditor) isShown() bool { return e.pane.IsShown() }

func (e *houseEditor) hasFocus() bool {
	return e.isShown() && !dom.ByID("game").Contains(dom.Focused())
}

// openLatest opens the house that was last written, or else a starter.
func (e *houseEditor) openLatest() {
	drafts := e.store.Drafts()
	at := slices.IndexFunc(drafts, func(v store.Version) bool { return !v.Deleted })
	if at < 0 || !e.open(drafts[at].Draft) {
		e.createStarter()
	}
}

// openOn edits a house: itself if it is one of the author's, or else a copy.
func (e *houseEditor) openOn(loaded *load.House) {
	e.showView(playView)
	if !e.open(loaded.ID) {
		e.create(loaded.File, loaded.Text())
	}
}

// openCopy edits a text as a house of the author's, perhaps in the place of a spare one.
func (e *houseEditor) openCopy(file, text string, spare ...string) {
	e.show(editor.OpenCopy(e.store, file, text, spare...))
}

// reopen brings back the house that was being written when the page was reloaded.
func (e *houseEditor) reopen(id load.ID) {
	if draft, found := e.store.Draft(id); found && !draft.Deleted {
		e.showView(buildView)
		e.open(id)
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
	e.setShown(true)
	rememberDraft(draft.ID())
	e.takeUpDraft()
	e.text.Set("scrollTop", 0)
	e.builder.plan.Explain("")
	e.changed(trouble, 0)
	e.storage.secureDrafts()
}

// takeUpDraft begins with a text that was not written here, so there is nothing to undo.
func (e *houseEditor) takeUpDraft() {
	e.tell("")
	if trouble := e.store.DraftTrouble(e.draft.ID()); trouble != nil {
		e.tell(sentence(trouble) + " This is an earlier one.")
	}
	e.isForked = false
	e.builder.abandon()
	e.text.SetText(e.draft.Text(), false)
	e.buffer = editor.NewBuffer(e.text.Text()) // with the line breaks that a textarea has
}

func (e *houseEditor) setShown(shown bool) {
	dom.Element{Value: dom.Document().Get("documentElement")}.Toggle("editing", shown)
	e.pane.Show(shown)
	e.showView(e.view)
	switch {
	case shown && e.view == buildView && dom.IsTouchScreen(): // where a keyboard would cover the plan
		dom.ByID("view-build").Focus()
	case shown:
		e.text.Focus()
	}
}

// closeAndPlay leaves the author in the draft's game, without waiting for the review that would start it.
func (e *houseEditor) closeAndPlay() {
	if e.isReviewing && !e.isPlayingDraft() {
		loaded, _ := e.load() // a text that is no house has no game
		e.app.PlayDraft(e.draft.ID(), session.Revision{House: loaded})
	}
	e.close()
}

func (e *houseEditor) isPlayingDraft() bool {
	game := e.app.Game()
	return game != nil && e.draft != nil && game.Session().House.ID == e.draft.ID()
}

func (e *houseEditor) close() {
	e.setShown(false)
	rememberDraft("")
	e.playback = playback{}
	if game := e.app.Game(); game != nil {
		game.FoldConsole(false)
	}
	dom.ByID("game").Focus()
}

// followHouse keeps the draft from standing beside a house that it does not describe.
func (e *houseEditor) followHouse(left, entered load.ID) {
	if e.isShown() && entered != e.draft.ID() && (entered != "" || left == e.draft.ID()) {
		e.close()
	}
}

// keep stores the text as it stands.
func (e *houseEditor) keep(reviewAfter time.Duration) {
	id := e.draft.ID()
	err := e.draft.Write(e.buffer.Text())
	e.changed(err, reviewAfter)
	if err == nil && e.draft.ID() != id {
		e.tell("Another tab has changed this house, so yours goes on as " + e.draft.File() + ". Both are kept.")
		e.isForked = true
		rememberDraft(e.draft.ID())
	} else if err == nil && !e.isForked {
		e.tell("")
	}
}

func (e *houseEditor) followOtherTabs() {
	if e.isShown() && e.draft.Refresh() {
		e.takeUpDraft()
		e.changed(nil, pauseInTyping)
	}
}

// changed shows how the draft stands, and reviews it unless it changes again within a delay.
func (e *houseEditor) changed(trouble error, delay time.Duration) {
	dom.ByID("editor-name").UpdateText(e.draft.File())
	e.builder.tell("")
	dom.ByID("undo").Set("disabled", !e.buffer.CanUndo())
	dom.ByID("redo").Set("disabled", !e.buffer.CanRedo())
	e.tellOfKeeping(trouble)
	e.playback = playback{}
	e.startReview(delay)
}

func (e *houseEditor) tellOfKeeping(trouble error) {
	if trouble != nil {
		e.storage.unkept = true
		e.tell("The draft cannot be kept: " + trouble.Error() + ". Download it before you leave.")
	}
}

// tell shows a notice, or none.
func (*houseEditor) tell(notice string) { dom.ByID("draft-notice").UpdateText(notice) }
