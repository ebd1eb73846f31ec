package page

import (
	"errors"
	"strings"
	"syscall/js"

	"latchkey/scene/internal/incoming"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/link"
	"latchkey/world/load"
)

// shareHouse shares the house being played, or if it is a draft, its newest text.
func (p *Page) shareHouse() {
	loaded := p.app.Game().Session().Newest()
	if draft, found := p.store.Draft(loaded.ID); found {
		share(link.House{File: draft.File, Text: draft.Text})
		return
	}
	// A save from a desktop has its whole path, which is nobody else's business.
	share(link.House{File: load.BaseName(loaded.File), Text: loaded.Text()})
}

// followFirstLink opens the house in the address, or else the one that the site was built with.
func (p *Page) followFirstLink() {
	dom.Window().On("hashchange", func(js.Value) {
		if file, found := p.address.read(); found {
			go p.app.Open(file)
		}
	})
	file, found := p.address.read()
	if !found {
		file, found = readLink(dom.Body().Data("house"))
	}
	if found {
		p.app.Open(file) // in time for the first frame
	}
}

func readLink(fragment string) (file incoming.File, found bool) {
	h, err := link.Decode(fragment)
	if err != nil {
		return incoming.File{Err: err}, !errors.Is(err, link.ErrNoHouse)
	}
	file = incoming.Read(h.File, strings.NewReader(h.Text))
	file.Published = true
	return file, true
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
