package decor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/assets/figure"
	"latchkey/world/house"
)

// Picture is one choice among the game's art.
type Picture struct {
	Word        house.Name // a name that gets it
	Sprite      *assets.Sprite
	IsFurniture bool
	words       []string // that a search finds it by
}

// Matches reports whether a search finds the picture.
func (p Picture) Matches(search string) bool {
	wanted := runTogether(search)
	return slices.ContainsFunc(p.words, func(word string) bool { return strings.Contains(word, wanted) })
}

// ThingPictures lists the icons, and then the furniture that suits a theme, each by its name.
func (t *Theme) ThingPictures() []Picture {
	c := t.catalogue
	icons, pieces := map[string]*Picture{}, map[*Piece]*Picture{}
	for word, icon := range c.iconWords {
		if icons[icon.Name] == nil {
			icons[icon.Name] = &Picture{Word: house.Name(icon.Name), Sprite: icon.Sprite}
		}
		icons[icon.Name].words = append(icons[icon.Name].words, word)
	}
	for _, known := range [...]vocabulary[*Piece]{c.pieceWords, t.pieceWords} {
		for word, piece := range known {
			if pieces[piece] == nil {
				pieces[piece] = &Picture{Word: piece.Word, Sprite: piece.Sprites[0], IsFurniture: true}
			}
			pieces[piece].words = append(pieces[piece].words, word)
		}
	}
	// A picture whose own name gets another one could not be had by choosing it.
	maps.DeleteFunc(icons, func(_ string, p *Picture) bool { return c.IconOf(&house.Item{Name: p.Word}).Sprite != p.Sprite })
	maps.DeleteFunc(pieces, func(piece *Piece, p *Picture) bool { return t.PieceOf(&house.Item{Name: p.Word, Fixed: true}) != piece })
	return slices.Concat(byWord(icons), byWord(pieces))
}

func byWord[K comparable](pictures map[K]*Picture) (sorted []Picture) {
	for _, p := range pictures {
		sorted = append(sorted, *p)
	}
	slices.SortFunc(sorted, func(a, b Picture) int { return cmp.Compare(a.Word, b.Word) })
	return sorted
}

// PersonPictures lists the roles.
func PersonPictures() (pictures []Picture) {
	for _, r := range roles {
		standing := LookOf(&house.Item{Name: house.Name(r.name)}).Sprite(figure.Pose{Facing: figure.South})
		pictures = append(pictures, Picture{Word: house.Name(r.name), Sprite: standing, words: strings.Fields(r.name + " " + r.words)})
	}
	return pictures
}

// PictureWord returns a word that icon= could use for the picture that an item has by its name or icon=, or "" if it has none.
func (c *Catalogue) PictureWord(h *house.House, item *house.Item) house.Name {
	if c.IsFigure(item) || item.Art.Sprite != nil {
		return ""
	}
	if piece := c.ThemeOf(h).PieceOf(item); piece != nil {
		return piece.Word
	}
	named := house.Item{Name: item.Name, Icon: item.Icon}
	return house.Name(c.IconOf(&named).Name)
}
