package page

import (
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"latchkey/render/prose"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/session"
	"latchkey/world/plaintext"
)

// editorPane is the elements of the house editor.
type editorPane struct {
	dom.Element
	text, numbers, diagnostics dom.Element
	numbered                   []string
}

func newEditorPane() *editorPane {
	p := &editorPane{dom.ByID("editor"), dom.ByID("draft"), dom.ByID("line-numbers"), dom.ByID("diagnostics"), nil}
	p.text.On("scroll", func(js.Value) { p.numbers.Set("scrollTop", p.text.Get("scrollTop")) })
	p.diagnostics.On("click", func(event js.Value) {
		if line, err := strconv.Atoi(dom.Target(event).Data("line")); err == nil {
			p.selectLine(line)
		}
	})
	return p
}

func (p *editorPane) show(shown bool) {
	dom.Document().Get("documentElement").Get("classList").Call("toggle", "editing", shown)
	p.Show(shown)
	if shown {
		p.text.Focus()
	}
}

func (p *editorPane) isShown() bool { return !p.Get("hidden").Truthy() }

// crowdsGame reports whether the pane leaves too little for both a room and the console.
func (p *editorPane) crowdsGame() bool {
	const roomyWidth, roomyHeight = 640, 480
	game := dom.Body()
	return p.isShown() && game.Get("clientWidth").Int() < roomyWidth && game.Get("clientHeight").Int() < roomyHeight
}

// number copies the text's lines to where the style sheet numbers them, touching only those that changed.
func (p *editorPane) number(text string) {
	const mostNumbered = 5000
	lines, rows := strings.Split(text, "\n"), p.numbers.Get("children")
	lines = lines[:min(len(lines), mostNumbered)]
	for i, line := range lines {
		if i >= len(p.numbered) {
			p.numbers.Append(dom.New("div", line))
		} else if line != p.numbered[i] {
			rows.Index(i).Set("textContent", line)
		}
	}
	for range len(p.numbered) - len(lines) {
		p.numbers.Get("lastChild").Call("remove")
	}
	p.numbered = lines
}

// setText leaves the caret, and the browser's own undo, alone if the text is the same.
func (p *editorPane) setText(text string) {
	p.tell("")
	if text != p.text.Text() {
		p.text.SetSplit("", text)
	}
}

func (p *editorPane) describe(file, text string) {
	dom.ByID("editor-name").SetText(file)
	p.number(text)
}

// tell shows a notice about how the draft is kept, or none.
func (*editorPane) tell(notice string) {
	if shown := dom.ByID("draft-notice"); shown.Get("textContent").String() != notice { // or a screen reader would say it at each key
		shown.SetText(notice)
	}
}

func (p *editorPane) report(r session.Revision) {
	const mostListed = 100
	dom.ByID("verdict").SetText(plaintext.Capitalised(r.Summary) + ".")
	p.diagnostics.SetText("")
	for _, d := range r.Diagnostics[:min(len(r.Diagnostics), mostListed)] {
		button, item := dom.New("button", fmt.Sprintf("Line %d, %s: %s", d.Line, d.Severity, d.Message)), dom.New("li", "")
		button.Set("className", string(d.Severity))
		button.SetData("line", strconv.Itoa(d.Line))
		item.Append(button)
		p.diagnostics.Append(item)
	}
	if rest := len(r.Diagnostics) - mostListed; rest > 0 {
		p.diagnostics.Append(dom.New("li", "And "+prose.Count(rest, "other")+"."))
	}
}

// selectLine selects a line, counted from 1, and brings it to the middle of the pane.
func (p *editorPane) selectLine(number int) {
	lines := strings.SplitAfter(p.text.Text(), "\n")
	i := min(max(number, 1), len(lines)) - 1
	p.text.Focus()
	p.text.Select(strings.Join(lines[:i], ""), strings.TrimSuffix(lines[i], "\n"))
	if i < len(p.numbered) {
		p.text.Set("scrollTop", p.numbers.Get("children").Index(i).Get("offsetTop").Int()-p.text.Get("clientHeight").Int()/2)
	}
}
