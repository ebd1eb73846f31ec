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
	settings := make([]Setting, len(h.Rooms))
	for id := range h.Rooms {
		room := &h.Rooms[id]
		if s.Kinds[id] = c.namedKind(s.Theme, room); s.Kinds[id] != nil {
			settings[id] = s.Kinds[id].setting()
		} else {
			s.Plain[id], settings[id] = true, cmp.Or(c.settingIn(splitWords(room.Name)), c.settingIn(splitWords(house.Name(room.Text))))
		}
	}
	spread(h, settings, cmp.Or(s.Theme.usual, Indoors))
	for id, room := range h.Rooms {
		if s.Plain[id] {
			kinds := c.plainKinds(s.Theme, settings[id])
			s.Kinds[id] = kinds[Seed(room.Name)%uint64(len(kinds))]
		}
	}
	return s
}

// namedKind prefers the theme's reading of a name. A style may ask for any kind at all.
func (c *Catalogue) namedKind(theme *Theme, room *house.Room) *Kind {
	if styled := c.styledKind(theme, room.Style); styled != nil {
		return styled
	}
	head := headWords(room.Name)
	kind := cmp.Or(c.kindMeant(theme, head), c.kindCalled(theme, splitWords(room.Name)))
	if kind != nil && kind.setting() == Indoors && c.settingIn(theme.foreignWords(head)) == Underground {
		return nil // a rocky chamber is no bedroom
	}
	if kind == nil && len(head) > 0 {
		return c.misspeltKind(theme, head[len(head)-1])
	}
	return kind
}

// kindMeant looks past a vague last word to a kind of the same setting: a cryo_vault is for sleepers, not for cargo.
func (c *Catalogue) kindMeant(theme *Theme, words []string) *Kind {
	kind, last := c.kindCalled(theme, words), len(words)-1
	if kind == nil || !slices.Contains(theme.vague, words[last]) || kind != c.kindCalled(theme, words[last:]) {
		return kind
	}
	if earlier := c.kindCalled(theme, words[:last]); earlier != nil && earlier.setting() == kind.setting() {
		return earlier
	}
	return kind
}

func (c *Catalogue) kindCalled(theme *Theme, words []string) *Kind {
	own, common := theme.words.find(words), c.kindWords.find(words)
	isBetter := common.beats(own.span) || common.ok() && own.inCompound && !common.inCompound // a warehouse is no house
	if isBetter && theme.suits(common.value) {
		return common.value
	}
	return own.value
}

// foreignWords leaves out the words that the theme reads in its own way: a spaceship's tunnel is not of rock.
func (t *Theme) foreignWords(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		kind, isOwn := t.words.lookUp(word)
		return isOwn && kind.setting() == Indoors
	})
}

func (t *Theme) suits(common *Kind) bool { return t.Name == homeTheme || t.borrowed[common] }

// misspeltKind allows a letter that is doubled, a pair that is not, or two that changed places. Other slips too often make other words.
func (c *Catalogue) misspeltKind(theme *Theme, word string) *Kind {
	const shortest, longest = 5, 20
	for i := 1; i < len(word) && len(word) >= shortest && len(word) <= longest; i++ {
		swapped, doubled := word[:i-1]+word[i:i+1]+word[i-1:i]+word[i+1:], word[:i+1]+word[i:]
		if word[i] == word[i-1] {
			swapped = word[:i] + word[i+1:]
		}
		for _, meant := range [...]string{swapped, doubled} {
			if own, common := theme.words[meant], c.kindWords[meant]; own != nil || common != nil && theme.suits(common) {
				return cmp.Or(own, common)
			}
		}
	}
	return nil
}

func (c *Catalogue) styledKind(theme *Theme, style house.Name) *Kind {
	if style == "" {
		return nil
	}
	if at := slices.IndexFunc(c.Kinds, func(k *Kind) bool { return house.Name(k.Name).Key() == style.Key() }); at >= 0 {
		return c.Kinds[at]
	}
	for _, words := range [...]vocabulary[*Kind]{c.kindWords, theme.words} {
		if found := words.find(splitWords(style)); found.ok() {
			return found.value
		}
	}
	return nil
}

// settingIn goes by words such as "rock" and "sky", if they all agree.
func (c *Catalogue) settingIn(words []string) (setting Setting) {
	for _, word := range words {
		if said, ok := c.settingWords.lookUp(word); ok && setting != "" && said != setting {
			return ""
		} else if ok {
			setting = said
		}
	}
	return setting
}

// spread gives each room of no known setting that of its nearest neighbours. The usual one wins a tie.
func spread(h *house.House, settings []Setting, usual Setting) {
	var queue []house.RoomID
	others := slices.DeleteFunc([]Setting{Indoors, Underground, OpenAir}, func(s Setting) bool { return s == usual })
	for _, first := range append([]Setting{usual}, others...) {
		for id, setting := range settings {
			if setting == first {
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
func carriesOver(h *house.House, exit house.Exit, setting Setting) bool {
	bearing := h.End(exit).Dir.Bearing
	isLevel := bearing != house.Up && bearing != house.Down && bearing != house.Nowhere
	return setting != OpenAir || isLevel && h.Doors[exit.Door].State == house.Open
}

func (c *Catalogue) plainKinds(theme *Theme, setting Setting) []*Kind {
	for _, kinds := range [...][]*Kind{theme.plain[setting], c.Themes[0].plain[setting], theme.plain[theme.usual], theme.plain[Indoors]} {
		if len(kinds) > 0 {
			return kinds
		}
	}
	return c.Themes[0].plain[Indoors]
}
