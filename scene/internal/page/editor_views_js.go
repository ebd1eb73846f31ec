package page

import (
	"strconv"

	"latchkey/scene/internal/page/dom"
)

// view is what stands beside the text. Each has an element of its name, but for the game itself.
type view string

const (
	playView  view = "play"
	buildView view = "build"
	guideView view = "guide"
)

func (e *houseEditor) listenToViews() {
	e.view = playView
	for _, v := range [...]view{playView, buildView, guideView} {
		dom.ByID("view-" + string(v)).OnClick(func() {
			e.showView(v)
			if v == playView {
				dom.ByID("game").Focus()
			}
		})
	}
	dom.ByID("guide").On("click", e.guideClicked)
}

// write is the title screen's way in.
func (e *houseEditor) write() {
	e.showView(buildView)
	e.openLatest()
}

func (e *houseEditor) showView(shown view) {
	isEditing, isNew := e.isShown(), shown != e.view
	e.view = shown
	for _, v := range [...]view{playView, buildView, guideView} {
		dom.ByID("view-"+string(v)).With("aria-pressed", strconv.FormatBool(v == shown))
	}
	dom.ByID("views").Show(isEditing)
	dom.ByID("build").Show(isEditing && shown == buildView)
	dom.ByID("guide").Show(isEditing && shown == guideView)
	dom.ByID("game").Set("inert", isEditing && shown != playView)
	if isEditing && shown != playView {
		e.app.Pause()
	}
	if isEditing && isNew && shown == buildView {
		e.startReview(0)
	}
}

// foldConsoleIfCrowded does for a phone what F2 would, where the pane leaves too little for both a room and the console.
func (e *houseEditor) foldConsoleIfCrowded() {
	const roomyWidth, roomyHeight = 640, 480
	size := dom.Body().Box().Size()
	if game := e.app.Game(); game != nil && e.isShown() && size.X < roomyWidth && size.Y < roomyHeight {
		game.FoldConsole(true)
	}
}
