package decor

import (
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/world/house"
)

// Theme is a setting, such as a spaceship. It has kinds of room of its own, and its own reading of a word.
type Theme struct {
	Name   string
	Kinds  []*Kind
	Around Surroundings
	Stand  *Piece // brought in to hold a small thing, where a room has no table

	usual      setting // of a room of which nothing is known
	catalogue  *Catalogue
	words      vocabulary[*Kind]
	pieceWords vocabulary[*Piece]
	vague      []string            // last words of a name that say less than those before them
	borrowed   map[*Kind]bool      // the common kinds that suit it
	neighbours []*Theme            // whose kinds it takes for names that it does not know
	plain      map[setting][]*Kind // for rooms whose names say nothing
}

// Surroundings are what lies round the rooms: a ground, and things strewn over it.
type Surroundings struct {
	Ground *assets.Sprite
	Strewn []*assets.Sprite
}

// clue is what a word in a name says for a theme.
type clue struct {
	theme  *Theme
	weight int
}

// A sign belongs to one setting, as an airlock does. A hint is shared, as a deck is.
const hintWeight, signWeight = 1, 3

// themeNamed returns the theme of a name, or nil.
func (c *Catalogue) themeNamed(name house.Name) *Theme {
	if at := slices.IndexFunc(c.Themes, func(t *Theme) bool { return house.Key(t.Name) == name.Key() }); at >= 0 {
		return c.Themes[at]
	}
	return nil
}

// ThemeOf returns the theme that a house states, or else the one that its names say most for.
func (c *Catalogue) ThemeOf(h *house.House) *Theme {
	const mostRoomsAsked, roomsPerVote = 500, 3
	if stated := c.themeNamed(h.Theme); stated != nil {
		return stated
	}
	home, rooms := c.Themes[0], h.Rooms[:min(len(h.Rooms), mostRoomsAsked)]
	votes, hasSign := map[*Theme]int{}, map[*Theme]bool{}
	for _, room := range rooms {
		for _, clue := range c.cluesIn(room.Name) {
			votes[clue.theme] += clue.weight
			hasSign[clue.theme] = hasSign[clue.theme] || clue.weight == signWeight
		}
	}
	best := home
	for _, theme := range c.Themes {
		if hasSign[theme] && votes[theme] > votes[best] && votes[theme]*roomsPerVote >= len(rooms) {
			best = theme
		}
	}
	return best
}

// cluesIn counts a common room that points nowhere else as a hint of a house.
func (c *Catalogue) cluesIn(name house.Name) []clue {
	words := headWords(name)
	found, common := c.clues.find(words), c.kindWords.find(words)
	switch {
	case found.ok() && !common.beats(found.span):
		return *found.value
	case common.ok() && common.value.setting() == indoors:
		return []clue{{c.Themes[0], hintWeight}}
	}
	return nil
}

func (c *Catalogue) themeNames() string {
	names := make([]string, len(c.Themes))
	for i, theme := range c.Themes {
		names[i] = theme.Name
	}
	return strings.Join(names, ", ")
}
