package page

import (
	"strings"
	"syscall/js"

	"latchkey/scene/internal/incoming"
	"latchkey/scene/internal/page/dom"
	"latchkey/world/load"
)

// addressBar is what the page's address holds, and so what a reload would open.
type addressBar struct {
	hasLink bool
	house   *load.House // nil if the link is broken
}

func location() js.Value { return dom.Window().Get("location") }

func history() js.Value { return dom.Window().Get("history") }

func bareAddress() string {
	address, _, _ := strings.Cut(location().Get("href").String(), "#")
	return address
}

func (b *addressBar) read() (file incoming.File, found bool) {
	file, found = readLink(location().Get("hash").String())
	*b = addressBar{found, file.House}
	return file, found
}

// dropLinkUnlessTo moves on from a link to any other house. The browser's Back button returns to it.
func (b *addressBar) dropLinkUnlessTo(id load.ID) {
	if b.hasLink && (b.house == nil || b.house.ID != id) {
		*b = addressBar{}
		history().Call("pushState", string(rememberedDraft()), "", bareAddress())
	}
}

// rememberDraft notes which house is in the editor, or none. The history keeps that over a reload, for this tab alone.
func rememberDraft(id load.ID) { history().Call("replaceState", string(id), "") }

func rememberedDraft() load.ID {
	if state := history().Get("state"); state.Type() == js.TypeString {
		return load.ID(state.String())
	}
	return ""
}
