package scene

import (
	"errors"
	"path"
	"strings"
	"syscall/js"

	"latchkey/scene/internal/dom"
	"latchkey/scene/link"
)

func houseOf(game *play) link.House {
	// A save from a desktop has its whole path, which is nobody else's business.
	file := path.Base(strings.ReplaceAll(game.session.Home.File, `\`, "/"))
	return link.House{File: file, Text: game.game().House.Text}
}

// followFirstLink opens the house in the address, or else the one that the site was built with.
func (p *page) followFirstLink() {
	dom.Window().On("hashchange", func(js.Value) {
		if got, found := p.address.read(); found {
			p.arrive(func() arrival { return got })
		}
	})
	got, found := p.address.read()
	if !found {
		got, found = readLink(dom.Body().Data("house"))
	}
	if found {
		p.app.arrivals <- got // in time for the first frame
	}
}

func readLink(fragment string) (got arrival, found bool) {
	h, err := link.Decode(fragment)
	if err != nil {
		return arrival{err: err}, !errors.Is(err, link.ErrNoHouse)
	}
	return readArrival(h.File, strings.NewReader(h.Text)), true
}

// share shows the link to a house.
func share(h link.House) {
	const longestForMessages, longestForBrowsers = 8000, 1 << 20
	url, note := bareAddress()+"#"+link.Encode(h), "The whole house is in this link. Nothing is uploaded."
	switch {
	case len(url) > longestForBrowsers:
		url, note = "", "This house is too large for a link. Send its file instead."
	case location().Get("protocol").String() == "file:":
		note += " It points at this file on your disk, so others must put the part from # on after the address of their own copy."
	case len(url) > longestForMessages:
		note += " It is long, and some apps will cut it off. If so, send the file."
	}
	dom.ByID("share-note").SetText(note)
	dom.ByID("share-link").Set("value", url)
	dom.ByID("share-link").Show(url != "")
	dom.ByID("share-copy").Show(url != "")
	dom.ByID("share").Call("showModal")
}

func listenToShareDialog() {
	field := dom.ByID("share-link")
	dom.ByID("share-copy").OnClick(func() {
		field.Focus()
		field.Call("select")
		// Unlike navigator.clipboard, this also works on a site without HTTPS.
		if dom.Document().Call("execCommand", "copy").Bool() {
			dom.ByID("share-note").SetText("Copied. Paste it to whoever should play.")
		}
	})
}
