package page

import (
	"slices"
	"strings"

	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/scene/internal/page/dom"
)

// screenReader tells a screen reader what is new, and keeps what is old where it can be read again.
type screenReader struct {
	reply, history dom.Element
	unsaid         []string
	words          string // those of the menu on screen
}

func newScreenReader() screenReader {
	return screenReader{reply: dom.ByID("reply"), history: dom.ByID("history")}
}

func (r *screenReader) hear(line prose.Line) {
	const kept = 200
	r.history.Append(dom.New("p", line.String()))
	if r.history.Get("childElementCount").Int() > kept {
		r.history.Get("firstChild").Call("remove")
	}
	if line.Tone != prose.Echo && len(r.unsaid) < kept {
		r.unsaid = append(r.unsaid, line.String())
	}
}

// speak fills the live region with the lines heard since it last did, and the words of a menu that has changed.
func (r *screenReader) speak(menu []string, hushed bool) {
	if words := strings.Join(menu, " "); words != r.words {
		r.words = words
		if words != "" {
			r.unsaid = append(r.unsaid, words)
		}
	}
	if len(r.unsaid) > 0 && !hushed {
		r.reply.SetText("")
		for _, text := range r.unsaid {
			r.reply.Append(dom.New("p", text))
		}
	}
	r.unsaid = nil
}

// wordsOnTop returns the text that is above the last veil, and is no button's label.
func wordsOnTop(sheet *ui.Sheet) (words []string) {
	buttons := sheet.Focusable()
	for _, mark := range sheet.Marks {
		labels := func(c ui.Control) bool { return mark.Box.Overlaps(c.Box) }
		switch {
		case mark.Text == "" && sheet.Bounds.In(mark.Box):
			words = nil
		case mark.Text != "" && !slices.ContainsFunc(buttons, labels):
			words = append(words, mark.Text)
		}
	}
	return words
}
