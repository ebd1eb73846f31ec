package page

import (
	"context"
	"time"

	"latchkey/scene/internal/page/dom"
	"latchkey/scene/session"
	"latchkey/world/load"
)

// startReview reads, draws and solves the text beside the typing, in that order. The next edit ends it.
func (e *houseEditor) startReview(delay time.Duration) {
	e.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	reviewed := make(chan session.Revision, 2) // a new one, so that no review of an older text is taken up
	e.cancel, e.reviewed, e.unplayed = cancel, reviewed, nil
	e.isReviewing = true
	e.findings.await()
	time.AfterFunc(delay, func() { e.review(ctx, reviewed) })
}

func (e *houseEditor) review(ctx context.Context, reviewed chan<- session.Revision) {
	yield := dom.Yielder(ctx)
	if !yield() {
		return
	}
	_, _ = e.buffer.Source() // completions go by what was last read, and a refusal is reported below
	e.builder.showSelection()
	if !yield() {
		return
	}
	loaded, err := e.load()
	if e.view == buildView && yield() {
		e.builder.draw(loaded, yield)
	}
	if !yield() {
		return
	}
	if err != nil {
		reviewed <- session.Revision{Summary: err.Error()}
		return
	}
	e.findings.list(session.Revision{Diagnostics: loaded.Diagnostics})
	reviewed <- session.Revision{House: loaded}
	if yield() {
		reviewed <- session.ReviewHouse(ctx, loaded)
	}
}

func (e *houseEditor) load() (*load.House, error) {
	return e.buffer.House(e.draft.ID(), e.draft.File())
}

// deliver shows what a review has found in the pane, and in the game unless that has moved on to another house.
func (e *houseEditor) deliver() {
	select {
	case r := <-e.reviewed:
		if r.Summary != "" {
			e.isReviewing = false
			e.findings.report(r)
		}
		e.unplayed = append(e.unplayed, r)
	default:
		e.playback.advance(e.app)
	}
	isPlayingDraft := e.isPlayingDraft()
	if isPlayingDraft && e.isShown() && e.view != playView { // nobody would see it drawn
		return
	}
	for _, r := range e.unplayed {
		if e.isShown() {
			r.Diagnostics = nil // they are under the text, and would bury the game's own words
		}
		if e.isShown() || isPlayingDraft {
			e.app.PlayDraft(e.draft.ID(), r)
			e.foldConsoleIfCrowded()
		}
	}
	e.unplayed = nil
}
