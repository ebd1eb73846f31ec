// Package textpane is the editor's text. A plain textarea takes the typing, and a
// copy that lies under it has the colours, the line numbers and the underlines.
package textpane

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/world/house"
)

// Pane is the text and its copy.
type Pane struct {
	dom.Element
	copy    dom.Element
	text    string // as last followed, since fetching it from the browser is slow
	caret   caret  // as last found in that text, since each key asks several times
	rows    []row
	current dom.Element // the row that is marked, if any
	suggestions
}

type caret struct{ offset, line, column int }

type row struct {
	editor.Row
	element  dom.Element
	mistakes []house.Diagnostic
}

// New takes over the page's elements. It calls complete for what may finish a word, and typed after it has finished one.
func New(complete Completer, typed func()) *Pane {
	p := &Pane{Element: dom.ByID("draft"), copy: dom.ByID("line-numbers")}
	p.On("scroll", func(js.Value) { p.copy.Set("scrollTop", p.Get("scrollTop")) })
	p.OnResize(func() { // as when mistakes are listed under it
		if p.Is(dom.Focused()) {
			line, _ := p.Caret()
			p.Reveal(line)
		}
	})
	p.listenToSuggestions(complete, typed)
	return p
}

// Text returns the text as of the last Follow.
func (p *Pane) Text() string { return p.text }

// SetText shows a text that was not typed here, and lights up for a moment the lines that differ.
func (p *Pane) SetText(text string, highlight bool) {
	if text != p.Text() {
		scrolled := p.Get("scrollTop")
		p.SetSplit("", text)
		p.Set("scrollTop", scrolled)
	}
	p.hideSuggestions()
	for _, written := range p.Follow() {
		if highlight {
			written.Call("animate", map[string]any{"background": []any{"#ffd04f60", "transparent"}}, 1500)
		}
	}
}

// Follow brings the copy up to date with the textarea, and returns the lines that it had to write.
func (p *Pane) Follow() (written []dom.Element) {
	const mostColoured = 3000 // lines
	p.text, p.caret = p.Element.Text(), caret{}
	var wanted []editor.Row
	if strings.Count(p.text, "\n") < mostColoured {
		wanted = editor.Rows(p.text)
	}
	p.Toggle("coloured", wanted != nil)
	start, end := 0, 0
	for start < min(len(wanted), len(p.rows)) && wanted[start] == p.rows[start].Row {
		start++
	}
	for end < min(len(wanted), len(p.rows))-start && wanted[len(wanted)-1-end] == p.rows[len(p.rows)-1-end].Row {
		end++
	}
	if len(wanted) == len(p.rows) {
		return p.rewriteRows(start, wanted[start:len(wanted)-end])
	}
	return p.replaceRows(start, len(p.rows)-end, wanted[start:len(wanted)-end])
}

// rewriteRows keeps each line's element, since a new one has the browser number and lay out all the others again.
func (p *Pane) rewriteRows(start int, wanted []editor.Row) (written []dom.Element) {
	for i, line := range wanted {
		if r := &p.rows[start+i]; r.Row != line {
			r.Row, r.mistakes = line, nil
			r.write()
			written = append(written, r.element)
		}
	}
	return written
}

// replaceRows keeps those rows between start and end that are still wanted, so that only what is new lights up.
func (p *Pane) replaceRows(start, end int, wanted []editor.Row) (written []dom.Element) {
	stale, next := p.rows[start:end], js.Null()
	if end < len(p.rows) {
		next = p.rows[end].element.Value
	}
	fresh := make([]row, len(wanted))
	for i, line := range wanted {
		if at := slices.IndexFunc(stale, func(r row) bool { return r.Row == line }); at >= 0 && line.Text != "" {
			fresh[i] = stale[at]
			stale = slices.Concat(stale[:at], stale[at+1:])
		} else {
			fresh[i] = row{Row: line, element: dom.New("div", "")}
			fresh[i].write()
			written = append(written, fresh[i].element)
		}
		p.copy.Call("insertBefore", fresh[i].element.Value, next)
	}
	for _, gone := range stale {
		gone.element.Call("remove")
	}
	p.rows = slices.Concat(p.rows[:start], fresh, p.rows[end:])
	return written
}

// write gives a row a span for each stretch of one colour and underline.
func (r *row) write() {
	letters := []rune(r.Text)
	classes := make([]string, len(letters))
	add := func(from, to int, class string) {
		for i := max(from-1, 0); i < min(to-1, len(classes)); i++ {
			classes[i] += " " + class
		}
	}
	for _, token := range r.Tokens() {
		add(token.Column, token.End, string(token.Role))
	}
	for _, d := range r.mistakes {
		add(min(d.Column, len(letters)), max(d.End, d.Column+1), string(d.Severity))
	}
	r.element.SetText("")
	for start, i := 0, 1; i <= len(letters); i++ {
		if i == len(letters) || classes[i] != classes[start] {
			r.element.Append(dom.New("span", string(letters[start:i])).WithClass(classes[start]))
			start = i
		}
	}
}

// Underline marks the mistakes of the text as it stands.
func (p *Pane) Underline(diagnostics []house.Diagnostic) {
	const mostALine = 8
	byLine := map[int][]house.Diagnostic{}
	for _, d := range diagnostics {
		if len(byLine[d.Line]) < mostALine {
			byLine[d.Line] = append(byLine[d.Line], d)
		}
	}
	for i := range p.rows {
		if r := &p.rows[i]; !slices.Equal(r.mistakes, byLine[i+1]) {
			r.mistakes = byLine[i+1]
			r.write()
		}
	}
}

// Caret returns where the caret is, counted from 1.
func (p *Pane) Caret() (line, column int) {
	if offset := p.Get("selectionEnd").Int(); p.caret.line == 0 || p.caret.offset != offset {
		before, _ := p.SplitAtCaret(p.text)
		lineStart := strings.LastIndexByte(before, '\n') + 1
		p.caret = caret{offset, 1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[lineStart:])}
	}
	return p.caret.line, p.caret.column
}

// Mark shades a line, or for 0, none.
func (p *Pane) Mark(line int) {
	var wanted dom.Element
	if 0 < line && line <= len(p.rows) {
		wanted = p.rows[line-1].element
		wanted.Toggle("current", true)
	}
	if p.current.Truthy() && !p.current.Is(wanted) {
		p.current.Toggle("current", false)
	}
	p.current = wanted
}

// SelectLine selects a line and brings it into sight. It leaves the focus alone, or a tablet would raise its keyboard.
func (p *Pane) SelectLine(line int) {
	lines := strings.SplitAfter(p.Text(), "\n")
	i := min(max(line, 1), len(lines)) - 1
	p.Select(strings.Join(lines[:i], ""), strings.TrimSuffix(lines[i], "\n"))
	p.Reveal(i + 1)
}

// Reveal scrolls to a line, if it is out of sight.
func (p *Pane) Reveal(line int) {
	if line < 1 || line > len(p.rows) {
		return
	}
	element, height := p.rows[line-1].element, p.Get("clientHeight").Int()
	top := element.Get("offsetTop").Int()
	if shown := top - p.Get("scrollTop").Int(); shown < 0 || shown+element.Get("offsetHeight").Int() > height {
		p.Set("scrollTop", top-height/2)
	}
}
