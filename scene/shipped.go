package scene

import (
	"sync"

	"latchkey/houses"
	"latchkey/scene/session"
	"latchkey/world/load"
)

// shippedHouses holds the shipped houses and levels, each read when first wanted.
type shippedHouses struct {
	houses shelf
	levels *session.Series
}

func (s *shippedHouses) campaign() *session.Series {
	if s.levels == nil {
		s.levels = session.Campaign()
	}
	return s.levels
}

func (s *shippedHouses) shelf() shelf {
	if s.houses != nil {
		return s.houses
	}
	for _, h := range houses.All() {
		read := func() (*load.House, error) { return session.Shipped(h) }
		s.houses = append(s.houses, &listing{id: load.ID(h.Name), title: h.Title(), blurb: h.Blurb, house: sync.OnceValues(read)})
	}
	return s.houses
}

// find returns the shipped house or level with an ID, or nil.
func (s *shippedHouses) find(id load.ID) *load.House {
	if at := s.campaign().Find(id); at >= 0 {
		level, _ := s.campaign().Levels[at].House() // it is embedded, and tested
		return level
	}
	return s.shelf().find(id)
}
