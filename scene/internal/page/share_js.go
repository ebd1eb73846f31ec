package page

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"syscall/js"

	"latchkey/scene/internal/incoming"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/link"
	"latchkey/world/load"
	"latchkey/world/plaintext"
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

// followFirstLink opens the house in the address, or else the draft that was open before a reload, or else the one that the site was built with.
func (p *Page) followFirstLink() {
	dom.Window().On("hashchange", func(js.Value) {
		if file, found := p.address.read(); found {
			go p.app.Open(file)
		}
	})
	file, found := p.address.read()
	if !found {
		p.toReopen = rememberedDraft()
	}
	if !found && p.toReopen == "" {
		file, found = readLink(dom.Body().Data("house"))
	}
	if found {
		p.app.Open(file) // in time for the first frame
	}
}

// shelveSiteHouses lists those that the site was built with, if it was built from a folder.
func (p *Page) shelveSiteHouses() {
	var listed []link.Listed
	_ = json.Unmarshal([]byte(dom.Body().Data("shelf")), &listed) // most sites have none
	var shelf []incoming.Shelved
	for _, h := range listed {
		id := load.IDFor(h.File, h.Text)
		read := func() (*load.House, error) { return load.Read(id, h.File, strings.NewReader(h.Text)) }
		shelf = append(shelf, incoming.Shelved{ID: id, Title: h.Title, Author: h.Author, Read: read})
	}
	p.app.Shelve(shelf)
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

// share offers a house as a link, if that would work for someone else, and as a page of its own.
func share(h link.House) {
	const longestForChat, longestForBrowsers = 2000, 1 << 20
	url, note := bareAddress()+"#"+link.Encode(h), "The whole house is in this link. Nothing is uploaded."
	resolved, err := load.Resolve(nil, strings.NewReader(h.Text))
	switch {
	case err != nil:
		url, note = "", "There is nothing to share yet: "+err.Error()+"."
	case location().Get("protocol").String() == "file:":
		url, note = "", "This page is a file on your disk, so a link to it would work for nobody else. Send the web page instead."
	case len(url) > longestForBrowsers:
		url, note = "", "This house is too large for a link. Send the web page instead."
	case slices.Contains([]string{"localhost", "127.0.0.1", "[::1]"}, location().Get("hostname").String()):
		note += " It works only on this computer; for others, send the web page."
	}
	if len(url) > longestForChat {
		note += " It is too long for some chat programs, which would cut it off. The web page is safer."
	}
	if err == nil {
		dom.ByID("share-page").SetData("title", cmp.Or(resolved.Title, load.TitleOf(h.File)))
		dom.ByID("share-page").SetData("house", link.Encode(h))
	}
	dom.ByID("share-note").SetText(plaintext.Printable(note))
	dom.ByID("share-link").Set("value", url)
	dom.ByID("share-link").Show(url != "")
	dom.ByID("share-copy").Show(url != "")
	dom.ByID("share-publish").Show(err == nil)
	dom.ByID("share").Call("showModal")
}

// publish blocks while the game is packed into the page.
func publish(button dom.Element) {
	note := dom.ByID("share-page-note")
	button.With("aria-disabled", "true") // one that is disabled outright loses the focus
	defer button.With("aria-disabled", "false")
	note.SetText("Packing the game…")
	if err := dom.DownloadPage(button.Data("title")+".html", button.Data("title"), button.Data("house")); err != nil {
		note.SetText("The game could not be fetched to go into the page. Check the connection, and try again.")
		return
	}
	note.SetText("Downloaded. For itch.io, upload it as it is, and choose HTML as the kind of project.")
}

func listenToShareDialog() {
	field, page := dom.ByID("share-link"), dom.ByID("share-page")
	page.OnClick(func() {
		if page.Call("getAttribute", "aria-disabled").String() != "true" {
			go publish(page)
		}
	})
	dom.ByID("share").On("close", func(js.Value) { dom.ByID("share-page-note").SetText("") })
	dom.ByID("share-copy").OnClick(func() {
		field.Focus()
		field.Call("select")
		// Unlike navigator.clipboard, this also works on a site without HTTPS.
		if dom.Document().Call("execCommand", "copy").Bool() {
			dom.ByID("share-note").SetText("Copied. Paste it to whoever should play.")
		}
	})
}
