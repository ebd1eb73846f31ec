package textpane

import (
	"image"
	"strconv"
	"strings"
	"syscall/js"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
)

// Completer returns the word that a line ends in, and what it may be the beginning of.
type Completer func(upToCaret editor.Row) (typed string, words []string)

// suggestions is the list of completions under the caret.
type suggestions struct {
	list     dom.Element
	complete Completer
	typed    func()
	begun    string
	words    []string
	chosen   int
	steered  bool // an arrow has been used, so Enter takes the word too
}

func (p *Pane) listenToSuggestions(complete Completer, typed func()) {
	p.list, p.complete, p.typed = dom.ByID("suggestions"), complete, typed
	p.On("keydown", p.steer)
	for _, event := range [...]string{"blur", "pointerdown", "wheel"} {
		p.On(event, func(js.Value) { p.hideSuggestions() })
	}
	p.list.On("mousedown", dom.Consume) // or the text would lose the focus
	p.list.On("click", func(event js.Value) {
		if nth, err := strconv.Atoi(dom.Target(event).Data("nth")); err == nil {
			p.accept(nth)
		}
	})
}

// Suggest offers to finish the word that has just been typed.
func (p *Pane) Suggest() {
	p.hideSuggestions()
	line, column := p.Caret()
	if line > len(p.rows) {
		return
	}
	r := p.rows[line-1]
	letters := []rune(r.Text)
	if column <= len(letters) && !strings.ContainsRune(" :;", letters[column-1]) {
		return
	}
	p.begun, p.words = p.complete(editor.Row{Text: string(letters[:min(column-1, len(letters))]), Part: r.Part})
	if len(p.words) == 0 {
		return
	}
	for i, word := range p.words {
		option := dom.New("li", word).With("role", "option").With("id", "suggestion-"+strconv.Itoa(i))
		option.SetData("nth", strconv.Itoa(i))
		p.list.Append(option)
	}
	p.list.Show(true)
	p.placeUnder(r.element, column)
	p.choose(0)
}

// placeUnder goes by the span that the caret is in, since a long line wraps.
func (p *Pane) placeUnder(line dom.Element, column int) {
	span := line.Get("firstChild")
	for left := column - 1; span.Get("nextSibling").Truthy(); span = span.Get("nextSibling") {
		left -= len([]rune(span.Get("textContent").String()))
		if left <= 0 {
			break
		}
	}
	word, paper, size := dom.Element{Value: span}.Box(), p.Box(), p.list.Box().Size()
	corner := image.Pt(min(word.Min.X, paper.Max.X-size.X), word.Max.Y)
	if corner.Y+size.Y > paper.Max.Y {
		corner.Y = word.Min.Y - size.Y
	}
	p.list.Place(image.Rectangle{Max: size}.Add(corner.Sub(paper.Min)), 1)
}

func (p *Pane) hideSuggestions() {
	if p.words != nil {
		p.words, p.steered = nil, false
		p.list.SetText("")
		p.list.Show(false)
		p.list.With("style", "")
		p.Call("removeAttribute", "aria-activedescendant")
	}
}

func (p *Pane) choose(nth int) {
	p.chosen = (nth + len(p.words)) % len(p.words)
	for i := range p.words {
		dom.ByID("suggestion-"+strconv.Itoa(i)).With("aria-selected", strconv.FormatBool(i == p.chosen))
	}
	p.With("aria-activedescendant", "suggestion-"+strconv.Itoa(p.chosen))
}

func (p *Pane) steer(event js.Value) {
	if len(p.words) == 0 || event.Get("isComposing").Truthy() {
		return
	}
	switch key := event.Get("key").String(); {
	case key == "ArrowDown":
		p.choose(p.chosen + 1)
		p.steered = true
	case key == "ArrowUp":
		p.choose(p.chosen - 1)
		p.steered = true
	case key == "Tab" && !event.Get("shiftKey").Truthy(), key == "Enter" && p.steered:
		p.accept(p.chosen)
	case key == "Escape":
		p.hideSuggestions()
	default:
		p.hideSuggestions()
		return
	}
	dom.Consume(event)
}

func (p *Pane) accept(nth int) {
	before, after := p.Split()
	kept := []rune(before)
	kept = kept[:max(len(kept)-len([]rune(p.begun)), 0)]
	scrolled := p.Get("scrollTop")
	p.SetSplit(string(kept)+p.words[nth], after)
	p.Set("scrollTop", scrolled)
	p.typed()
}
