package scene

import (
	"image"
	"slices"

	"latchkey/houses"
	"latchkey/render/stage"
	"latchkey/scene/session"
	"latchkey/scene/store"
)

// shelf holds the shipped houses, each laid out and painted when first wanted.
type shelf struct {
	homes      map[string]*store.Home
	thumbnails map[string]*image.RGBA
	levels     *session.Series
}

func (s *shelf) campaign() *session.Series {
	if s.levels == nil {
		s.levels = session.Campaign()
	}
	return s.levels
}

func (s *shelf) home(h houses.House) *store.Home {
	if s.homes[h.Name] == nil {
		home, err := session.Shipped(h)
		if err != nil {
			panic(err) // the house is embedded, and tested
		}
		if s.homes == nil {
			s.homes = map[string]*store.Home{}
		}
		s.homes[h.Name] = home
	}
	return s.homes[h.Name]
}

// paintNext paints one missing thumbnail, so that no frame waits for them all.
// It reports whether there was one.
func (s *shelf) paintNext() bool {
	for _, h := range houses.All() {
		if s.thumbnails[h.Name] == nil {
			if s.thumbnails == nil {
				s.thumbnails = map[string]*image.RGBA{}
			}
			s.thumbnails[h.Name] = stage.Thumbnail(s.home(h).Plan, image.Pt(256, 192))
			return true
		}
	}
	return false
}

// after returns the shipped house to play after one: the next that is not finished, going round.
func after(id store.HouseID, records store.Records) houses.House {
	all := houses.All()
	at := slices.IndexFunc(all, func(h houses.House) bool { return store.HouseID(h.Name) == id })
	others := slices.Concat(all[at+1:], all[:max(at, 0)])
	for _, h := range others {
		if !records.Houses[store.HouseID(h.Name)].Finished() {
			return h
		}
	}
	return others[0]
}
