package scene

import (
	"errors"
	"path"
	"strings"
	"syscall/js"

	"latchkey/scene/dom"
	"latchkey/scene/link"
)

func houseOf(game *play) link.House {
	// A save from a desktop has its whole path, which is nobody else's business.
	file := path.Base(strings.ReplaceAll(game.session.Home.File, `\`, "/"))
	return link.House{File: file, Text: game.game().House.Text}
}

func location() js.Value { return dom.Window().Get("location") }

// followFirstLink opens the house in the address, or else the one that the site was built with.
func (p *page) followFirstLink() {
	dom.Window().On("hashchange", func(js.Value) {
		if got, found := readLink(location().Get("hash").String()); found {
			p.arrive(func() arrival { return got })
		}
	})
	for _, fragment := range [...]string{location().Get("hash").String(), dom.Body().Data("house")} {
		if got, found := readLink(fragment); found {
			p.app.arrivals <- got // in time for the first frame
			return
		}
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
	address, _, _ := strings.Cut(location().Get("href").String(), "#")
	url, note := address+"#"+link.Encode(h), "The whole house is in this link. Nothing is uploaded."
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
