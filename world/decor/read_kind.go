package decor

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

// readKindLine reads a "kind" line, or a line that adds to the last kind.
func (c *Catalogue) readKindLine(l line) (err error) {
	if l.keyword == "kind" && len(l.args) == 1 {
		kind := &Kind{Name: l.args[0], Least: image.Pt(7, 5), Most: image.Pt(8, 6), Ground: Wood}
		c.Kinds = append(c.Kinds, kind)
		if kind.Theme = c.themeIn[l.file]; kind.Theme != nil {
			kind.Theme.Kinds = append(kind.Theme.Kinds, kind)
		}
		c.wordsFor(kind).learn(strings.TrimPrefix(kind.Name, kind.prefix()), kind, true)
		return nil
	}
	if len(c.Kinds) == 0 {
		return errors.New("this line belongs under a kind")
	}
	switch kind, rest := c.Kinds[len(c.Kinds)-1], strings.Join(l.args, " "); l.keyword {
	case "names":
		for _, word := range l.args {
			c.wordsFor(kind).learn(word, kind, false)
		}
	case "outdoors":
		kind.Outdoors = true
	case "rough":
		kind.Rough = true
	case "buried":
		kind.Buried = true
	case "underground":
		err = c.standInUnderground(kind, l.args)
	case "inner":
		_, err = c.spritesNamed([]string{rest})
		kind.InnerWall = c.sprites.Named(rest)
	case "size":
		_, err = fmt.Sscanf(rest, "%d-%d %d-%d", &kind.Least.X, &kind.Most.X, &kind.Least.Y, &kind.Most.Y)
	case "floor":
		kind.Floors, err = c.spritesNamed(l.args)
	case "wall":
		kind.Walls, err = c.spritesNamed(l.args)
	case "cap":
		_, err = c.spritesNamed([]string{rest})
		kind.Cap = c.sprites.Named(rest)
	case "steps":
		kind.Ground = Ground(rest)
		if !slices.Contains([]Ground{Wood, Stone, Soft, Grass}, kind.Ground) {
			err = fmt.Errorf("%s is not a kind of ground", rest)
		}
	case "put", "fill", "extra":
		err = c.readGroup(kind, l)
	default:
		err = fmt.Errorf("%s is not a statement", l.keyword)
	}
	return err
}

// standInUnderground has a kind take the place of some earlier ones on a floor that is underground.
func (c *Catalogue) standInUnderground(kind *Kind, names []string) error {
	others, err := c.kindsNamed(names)
	for _, other := range others {
		other.Below = kind
	}
	return err
}

func (c *Catalogue) readGroup(kind *Kind, l line) error {
	places := []Place{North, Head, South, Side, Corner, Middle, Aisle, Loose, Hung, Rug, Scatter}
	if len(l.args) < 2 || !slices.Contains(places, Place(l.args[0])) {
		return fmt.Errorf("write %s PLACE PIECE..., where PLACE is one of %v", l.keyword, places)
	}
	group := Group{Place: Place(l.args[0]), Fill: l.keyword == "fill", Extra: l.keyword == "extra"}
	for _, arg := range l.args[1:] {
		names, optional := strings.CutSuffix(arg, "?")
		choice := Choice{Optional: optional}
		for name := range strings.SplitSeq(names, "|") {
			piece := c.pieces[name]
			if piece == nil {
				return fmt.Errorf("there is no piece %s", name)
			}
			if piece.Hung != (group.Place == Hung) || piece.Flat != (group.Place == Rug || group.Place == Scatter) {
				return fmt.Errorf("%s cannot go in the place %s: check its flat or hung option", name, group.Place)
			}
			if !group.Extra {
				piece.Usual = cmp.Or(piece.Usual, group.Place)
			}
			choice.Pieces = append(choice.Pieces, piece)
		}
		group.Choices = append(group.Choices, choice)
	}
	kind.Recipe = append(kind.Recipe, group)
	return nil
}

func (c *Catalogue) wordsFor(kind *Kind) vocabulary[*Kind] {
	if kind.Theme != nil {
		return kind.Theme.words
	}
	return c.kindWords
}

// prefix is what the name of a theme's kind begins with.
func (k *Kind) prefix() string {
	if k.Theme == nil {
		return ""
	}
	return k.Theme.Name + "_"
}
