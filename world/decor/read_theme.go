package decor

import (
	"errors"
	"fmt"
	"slices"

	"latchkey/world/house"
)

var themeKeywords = []string{"theme", "signs", "hints", "borrows", "neighbours", "plain", "unknown", "mentions", "vague", "around", "below", "stand"}

// readThemeLine reads a "theme" line, or a line that adds to the last theme. All kinds have been read by then.
func (c *Catalogue) readThemeLine(l line) (err error) {
	theme := c.themeIn[l.file]
	if theme == nil || len(l.args) == 0 {
		return errors.New("this line belongs under a theme, and needs words")
	}
	switch l.keyword {
	case "signs":
		c.learnClues(l.args, clue{theme, signWeight})
	case "hints":
		c.learnClues(l.args, clue{theme, hintWeight})
	case "borrows":
		kinds, err := c.kindsNamed(l.args)
		for _, kind := range kinds {
			theme.borrowed[kind] = true
		}
		return err
	case "neighbours":
		for _, name := range l.args {
			neighbour := c.themeNamed(house.Name(name))
			if neighbour == nil {
				return fmt.Errorf("there is no theme %s", name)
			}
			theme.neighbours = append(theme.neighbours, neighbour)
		}
	case "plain":
		kinds, err := c.kindsNamed(l.args)
		for _, kind := range kinds {
			theme.plain[kind.setting()] = append(theme.plain[kind.setting()], kind)
		}
		return err
	case "around":
		theme.Around, err = c.surroundingsNamed(l.args)
	case "below":
		c.Below, err = c.surroundingsNamed(l.args)
	case "stand":
		theme.Stand, err = c.earlierPiece(l.args[0])
	case "vague":
		theme.vague = append(theme.vague, l.args...)
	case "unknown":
		theme.usual = setting(l.args[0])
	case "mentions":
		for _, word := range l.args[1:] {
			c.settingWords.learn(word, setting(l.args[0]), false)
		}
	}
	return err
}

func (c *Catalogue) surroundingsNamed(names []string) (Surroundings, error) {
	sprites, err := c.spritesNamed(names)
	if err != nil {
		return Surroundings{}, err
	}
	return Surroundings{sprites[0], sprites[1:]}, nil
}

// beginTheme makes the kinds of a file those of its theme.
func (c *Catalogue) beginTheme(l line) {
	theme := &Theme{
		Name: l.args[0], catalogue: c, words: vocabulary[*Kind]{}, pieceWords: vocabulary[*Piece]{},
		borrowed: map[*Kind]bool{}, plain: map[setting][]*Kind{},
	}
	c.themeIn[l.file] = theme
	if theme.Name == homeTheme {
		c.Themes = slices.Insert(c.Themes, 0, theme)
	} else {
		c.Themes = append(c.Themes, theme)
	}
}

const homeTheme = "house"

func (c *Catalogue) learnClues(words []string, said clue) {
	for _, word := range words {
		c.clues.learn(word, new([]clue), false)
		clues := c.clues[runTogether(word)]
		*clues = append(*clues, said)
	}
}

func (c *Catalogue) kindsNamed(names []string) (kinds []*Kind, err error) {
	for _, name := range names {
		at := slices.IndexFunc(c.Kinds, func(k *Kind) bool { return k.Name == name })
		if at < 0 {
			return kinds, fmt.Errorf("there is no kind %s", name)
		}
		kinds = append(kinds, c.Kinds[at])
	}
	return kinds, nil
}
