package scene

import (
	"image"
	"slices"

	"latchkey/houses"
	"latchkey/render/stage"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

// shippedHouses holds the shipped houses, each laid out and painted when first wanted.
type shippedHouses struct {
	houses     map[string]*load.House
	thumbnails map[string]*image.RGBA
	levels     *session.Series
}

func (s *shippedHouses) campaign() *session.Series {
	if s.levels == nil {
		s.levels = session.Campaign()
	}
	return s.levels
}

func (s *shippedHouses) house(h houses.House) *load.House {
	if s.houses[h.Name] == nil {
		loaded, err := session.Shipped(h)
		if err != nil {
			panic(err) // the house is embedded, and tested
		}
		if s.houses == nil {
			s.houses = map[string]*load.House{}
		}
		s.houses[h.Name] = loaded
	}
	return s.houses[h.Name]
}

// find returns the shipped house or level with an ID, or nil.
func (s *shippedHouses) find(id load.ID) *load.House {
	if at := s.campaign().Find(id); at >= 0 {
		level, _ := s.campaign().Levels[at].House() // it is embedded, and tested
		return level
	}
	for _, h := range houses.All() {
		if load.ID(h.Name) == id {
			return s.house(h)
		}
	}
	return nil
}

// paintNext paints one missing thumbnail, so that no frame waits for them all.
// It reports whether there was one.
func (s *shippedHouses) paintNext() bool {
	for _, h := range houses.All() {
		if s.thumbnails[h.Name] == nil {
			if s.thumbnails == nil {
				s.thumbnails = map[string]*image.RGBA{}
			}
			s.thumbnails[h.Name] = stage.Thumbnail(s.house(h), image.Pt(256, 192))
			return true
		}
	}
	return false
}

// nextHouse returns the shipped house to play after one: the next that is not finished, going round.
func nextHouse(id load.ID, records store.Records) houses.House {
	all := houses.All()
	at := slices.IndexFunc(all, func(h houses.House) bool { return load.ID(h.Name) == id })
	others := slices.Concat(all[at+1:], all[:max(at, 0)])
	for _, h := range others {
		if !records.Houses[load.ID(h.Name)].Finished() {
			return h
		}
	}
	return others[0]
}
