package page

import (
	"io/fs"
	"strings"
	"syscall/js"
	"time"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/internal/page/textpane"
)

const pauseInTyping = 250 * time.Millisecond

func (e *houseEditor) listenToText() {
	complete := func(row editor.Row) (string, []string) {
		source, _ := e.buffer.LastRead()
		return editor.Completions(row, source)
	}
	e.text = textpane.New(complete, func() { e.typed("insertText") })
	e.text.On("input", func(event js.Value) { e.typed(event.Get("inputType").String()) })
	e.text.On("focus", func(js.Value) { e.foldConsoleIfCrowded() })
	for _, kind := range [...]string{"keyup", "pointerup"} {
		e.text.On(kind, func(js.Value) { e.followCaret() })
	}
	// Go runs a review between any two handlers of a key, so the first of them puts it off.
	dom.Window().Capture("keydown", func(event js.Value) {
		if e.isReviewing && dom.Target(event).Is(e.text.Element) {
			e.startReview(pauseInTyping)
		}
	})
	dom.ByID("undo").OnClick(func() { e.step(e.buffer.Undo) })
	dom.ByID("redo").OnClick(func() { e.step(e.buffer.Redo) })
	for _, pane := range [...]dom.Element{e.pane, dom.ByID("views"), dom.ByID("build")} {
		pane.On("keydown", e.shortcut)
		pane.On("beforeinput", e.undoFromMenu)
	}
}

// typed takes up what the textarea now has. One undo takes back a line's worth, or what came since a pause.
func (e *houseEditor) typed(inputType string) {
	const pause = time.Second
	isLetters := inputType == "insertText" || inputType == "insertCompositionText"
	if time.Since(e.typedAt) > pause || !isLetters && !strings.HasPrefix(inputType, "deleteContent") {
		e.buffer.EndGesture()
	}
	e.typedAt = time.Now()
	e.text.Follow()
	e.buffer.Set(e.text.Text(), "typing")
	e.keep(pauseInTyping)
	e.followCaret()
	if isLetters {
		e.text.Suggest()
	}
}

func (e *houseEditor) followCaret() {
	line, _ := e.text.Caret()
	e.text.Mark(line)
	if line == e.buffer.Line {
		return
	}
	e.buffer.Line = line
	if _, isCurrent := e.buffer.LastRead(); isCurrent { // or the review will see to it
		e.builder.showSelection()
	}
}

// shortcut goes by key codes, which name the Latin letter on any layout.
func (e *houseEditor) shortcut(event js.Value) {
	isCommand := (event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()) && !event.Get("altKey").Truthy()
	switch code := event.Get("keyCode").Int(); {
	case isCommand && (code == 'Y' || code == 'Z' && event.Get("shiftKey").Truthy()):
		e.step(e.buffer.Redo)
	case isCommand && code == 'Z':
		e.step(e.buffer.Undo)
	case event.Get("key").String() == "F2":
		e.builder.renameAt(e.text.Caret())
	default:
		return
	}
	dom.Consume(event)
}

// undoFromMenu stands in for the browser's own undo, which knows nothing of clicks.
func (e *houseEditor) undoFromMenu(event js.Value) {
	steps := map[string]func() (int, bool){"historyUndo": e.buffer.Undo, "historyRedo": e.buffer.Redo}
	if step := steps[event.Get("inputType").String()]; step != nil {
		dom.Consume(event)
		e.step(step)
	}
}

func (e *houseEditor) step(undoOrRedo func() (caret int, stepped bool)) {
	caret, stepped := undoOrRedo()
	if !stepped {
		return
	}
	e.builder.stopTyping()
	e.text.SetText(e.buffer.Text(), true)
	e.text.Select(e.buffer.Text()[:caret], "")
	e.text.Mark(e.buffer.Line)
	e.text.Reveal(e.buffer.Line)
	e.keep(0)
}

// selectLine selects a line of the text, and what it declares.
func (e *houseEditor) selectLine(line int) {
	e.builder.tell("")
	e.buffer.Line = line
	e.text.Mark(line)
	if line > 0 {
		e.text.SelectLine(line)
	}
	e.builder.showSelection()
}

// addPictures takes pictures that came with no house. It blocks while they are read.
func (e *houseEditor) addPictures(folder fs.FS) {
	buffer, text := e.buffer, e.buffer.Text()
	change, err := buffer.WithPictures(folder)
	switch {
	case e.buffer != buffer || buffer.Text() != text:
		e.tell("The text has changed meanwhile. Drop the picture again.")
	case err != nil:
		e.tell(sentence(err))
	default:
		e.builder.apply(change, nil)
	}
}
