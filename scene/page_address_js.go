package scene

import (
	"strings"
	"syscall/js"

	"latchkey/scene/internal/dom"
	"latchkey/scene/store"
)

// addressBar is what the page's address holds, and so what a reload would open.
type addressBar struct {
	hasLink bool
	house   store.HouseID // "" if the link is broken
}

func location() js.Value { return dom.Window().Get("location") }

func bareAddress() string {
	address, _, _ := strings.Cut(location().Get("href").String(), "#")
	return address
}

func (b *addressBar) read() (got arrival, found bool) {
	got, found = readLink(location().Get("hash").String())
	if *b = (addressBar{hasLink: found}); got.Home != nil {
		b.house = got.Home.ID
	}
	return got, found
}

// dropLinkUnlessTo moves on from a link to any other house. The browser's Back button returns to it.
func (b *addressBar) dropLinkUnlessTo(house store.HouseID) {
	if b.hasLink && b.house != house {
		*b = addressBar{}
		dom.Window().Get("history").Call("pushState", nil, "", bareAddress())
	}
}
