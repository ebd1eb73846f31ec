package decor

import (
	"cmp"
	"slices"

	"latchkey/world/house"
)

// Scheme is what the names of a house come to.
type Scheme struct {
	Theme *Theme
	Kinds []*Kind // of each room
	Plain []bool  // its name says nothing, so its kind is a guess
}

// SchemeOf gives each room a kind: by its style or name, or else a plain one that takes after its description, its neighbours or the theme.
func (c *Catalogue) SchemeOf(h *house.House) Scheme {
	s := Scheme{c.ThemeOf(h), make([]*Kind, len(h.Rooms)), make([]bool, len(h.Rooms))}
	settings := make([]setting, len(h.Rooms))
	for id := range h.Rooms {
		room := &h.Rooms[id]
		s.Kinds[id] = cmp.Or(s.Theme.styledKind(room.Style), s.Theme.namedKind(room.Name))
		s.Plain[id] = s.Kinds[id] == nil
		if s.Plain[id] {
			settings[id] = cmp.Or(c.settingIn(splitWords(room.Name)), c.settingIn(splitWords(house.Name(room.Text))))
		} else {
			settings[id] = s.Kinds[id].setting()
		}
	}
	spread(h, settings, cmp.Or(s.Theme.usual, indoors))
	for id, room := range h.Rooms {
		if s.Plain[id] {
			kinds := c.plainKinds(s.Theme, settings[id])
			s.Kinds[id] = kinds[Seed(room.Name)%uint64(len(kinds))]
		}
	}
	return s
}

// settingIn goes by words such as "rock" and "sky", if they all agree.
func (c *Catalogue) settingIn(words []string) (agreed setting) {
	for _, word := range words {
		said, _ := c.settingWords.lookUp(word)
		if said != "" && agreed != "" && said != agreed {
			return ""
		}
		agreed = cmp.Or(agreed, said)
	}
	return agreed
}

// spread gives each room of no known setting that of its nearest neighbours. The usual one wins a tie.
func spread(h *house.House, settings []setting, usual setting) {
	var queue []house.RoomID
	others := slices.DeleteFunc([]setting{indoors, rough, outdoors}, func(s setting) bool { return s == usual })
	for _, first := range append([]setting{usual}, others...) {
		for id := range settings {
			if settings[id] == first {
				queue = append(queue, house.RoomID(id))
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, exit := range h.Rooms[from].Exits {
			if to := h.End(exit.Back()).Room; settings[to] == "" && carriesOver(h, exit, settings[from]) {
				settings[to] = settings[from]
				queue = append(queue, to)
			}
		}
	}
}

// carriesOver reports whether a setting goes on past a door. What is behind a shut door, or up or down from the open air, is seldom open air.
func carriesOver(h *house.House, exit house.Exit, from setting) bool {
	bearing := h.End(exit).Dir.Bearing
	isLevel := bearing != house.Up && bearing != house.Down && bearing != house.Nowhere
	return from != outdoors || isLevel && h.Doors[exit.Door].State == house.Open
}

func (c *Catalogue) plainKinds(theme *Theme, wanted setting) []*Kind {
	for _, kinds := range [...][]*Kind{theme.plain[wanted], c.Themes[0].plain[wanted], theme.plain[theme.usual], theme.plain[indoors]} {
		if len(kinds) > 0 {
			return kinds
		}
	}
	return c.Themes[0].plain[indoors]
}
