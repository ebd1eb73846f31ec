package scene

import (
	"image"
	"slices"
	"sync"

	"latchkey/render/stage"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// listing is a house of the title screen. It is laid out and painted when first wanted.
type listing struct {
	id                   load.ID
	title, author, blurb string
	house                func() (*load.House, error)

	painted   bool
	thumbnail *image.RGBA // nil if the house is unplayable or vast
}

func (l *listing) paint() {
	const mostRooms = 150 // a larger house would hold the screen up, for a blur
	l.painted = true
	if loaded, err := l.house(); err == nil && len(loaded.Plan.Rooms) <= mostRooms {
		l.thumbnail = stage.Thumbnail(loaded, image.Pt(256, 192))
	}
}

// shelf is the houses that the title screen lists, in order.
type shelf []*listing

func (s shelf) index(id load.ID) int {
	return slices.IndexFunc(s, func(l *listing) bool { return l.id == id })
}

// find returns the house with an ID, or nil.
func (s shelf) find(id load.ID) *load.House {
	at := s.index(id)
	if at < 0 {
		return nil
	}
	loaded, _ := s[at].house() // one that cannot be read is as good as missing
	return loaded
}

// after returns the house to play after one: the next that is not finished, going round.
func (s shelf) after(id load.ID, records store.Records) *listing {
	at := s.index(id)
	others := slices.Concat(s[at+1:], s[:max(at, 0)])
	for _, l := range others {
		if !records.Houses[l.id].Finished() {
			return l
		}
	}
	return s[(at+1)%len(s)]
}

// shelve lists a class's houses on the title screen, in the place of the shipped houses, the levels and the arcade.
func (a *app) shelve(houses []incoming.Shelved) {
	a.class, a.sheet = nil, nil
	for _, h := range houses {
		title, author := plaintext.Printable(h.Title), plaintext.Printable(h.Author)
		a.class = append(a.class, &listing{id: h.ID, title: title, author: author, house: sync.OnceValues(h.Read)})
	}
}

// listed returns the houses of the title screen.
func (a *app) listed() shelf {
	if a.class != nil {
		return a.class
	}
	return a.shipped.shelf()
}

func (a *app) openListed(l *listing) {
	loaded, err := l.house()
	if err != nil {
		a.complain(l.title+" cannot be played", err)
		return
	}
	a.open(loaded)
}
