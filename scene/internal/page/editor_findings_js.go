package page

import (
	"fmt"
	"slices"

	"latchkey/render/prose"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/session"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
	"latchkey/world/solve"
)

// findings is the verdict and the mistakes, under the text.
type findings struct {
	element  dom.Element
	editor   *houseEditor
	buttons  *dom.Buttons
	listed   string // the text that the list is of
	solution []string
}

func newFindings(e *houseEditor) *findings {
	f := &findings{element: dom.ByID("diagnostics"), editor: e}
	f.buttons = dom.NewButtons(f.element)
	dom.ByID("play-solution").OnClick(func() { e.playBack(f.solution) })
	return f
}

// await dims what was found of an earlier text.
func (*findings) await() {
	dom.ByID("findings").With("aria-busy", "true")
	dom.ByID("play-solution").Set("disabled", true)
}

func (f *findings) report(r session.Revision) {
	f.solution = r.Solution
	dom.ByID("findings").With("aria-busy", "false")
	dom.ByID("verdict").UpdateText(plaintext.Capitalised(r.Summary) + ".")
	dom.ByID("play-solution").Show(len(r.Solution) > 0)
	dom.ByID("play-solution").Set("disabled", false)
	f.list(r)
}

// list puts errors first, and then dead ends, so that no run of small warnings hides them.
func (f *findings) list(r session.Revision) {
	const mostListed = 100
	deadEndAt := func(d house.Diagnostic) int {
		return slices.IndexFunc(r.DeadEnds, func(end solve.DeadEnd) bool { return end.Source == d.Span })
	}
	rank := func(d house.Diagnostic) int {
		switch {
		case d.Severity == house.Error:
			return 0
		case deadEndAt(d) >= 0:
			return 1
		}
		return 2
	}
	ranked := slices.Clone(r.Diagnostics)
	slices.SortStableFunc(ranked, func(a, b house.Diagnostic) int { return rank(a) - rank(b) })
	f.listed = f.editor.buffer.Text()
	f.editor.text.Underline(r.Diagnostics)
	f.buttons.Clear()
	f.element.SetText("")
	for _, d := range ranked[:min(len(ranked), mostListed)] {
		item := f.item(d)
		if at := deadEndAt(d); at >= 0 {
			item.Append(f.buttons.New("Show me", fmt.Sprintf("Play into the dead end of line %d", d.Line), func() { f.editor.playBack(r.DeadEnds[at].Commands) }))
		}
		f.element.Append(item)
	}
	if rest := len(ranked) - mostListed; rest > 0 {
		f.element.Append(dom.New("li", "And "+prose.Count(rest, "other")+"."))
	}
}

func (f *findings) item(d house.Diagnostic) dom.Element {
	e, item, words := f.editor, dom.New("li", ""), fmt.Sprintf("Line %d, %s: %s", d.Line, d.Severity, d.Message)
	item.Append(f.buttons.New(words, words, func() {
		e.text.Focus()
		e.selectLine(d.Line)
	}).WithClass(string(d.Severity)))
	if d.Mend != (syntax.Edit{}) {
		item.Append(f.buttons.New("Mend", fmt.Sprintf("Mend line %d", d.Line), func() {
			if source, err := e.buffer.Source(); err == nil && f.listed == e.buffer.Text() {
				e.builder.apply(source.Mend(d), nil)
			}
		}))
	}
	return item
}
