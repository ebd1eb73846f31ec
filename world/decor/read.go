package decor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/world/house"
)

// line is one statement of a .rooms or .icons file.
type line struct {
	file    string
	number  int
	keyword string
	args    []string
}

func read(fsys fs.FS, sprites *assets.Sprites) *Catalogue {
	c := &Catalogue{
		sprites: sprites, pieces: map[string]*Piece{}, actions: map[house.Verb]Icon{}, rests: map[*assets.Sprite]Rest{},
		kindWords: vocabulary[*Kind]{}, pieceWords: vocabulary[*Piece]{}, iconWords: vocabulary[Icon]{},
		askedWords: vocabulary[Icon]{}, fixedWords: vocabulary[Icon]{},
		themeIn: map[string]*Theme{}, clues: vocabulary[*[]clue]{}, settingWords: vocabulary[setting]{},
	}
	lines := slices.Concat(c.lines(fsys, "icons/*.icons"), c.lines(fsys, "rooms/*.rooms"), c.lines(fsys, "themes/*.rooms"))
	for _, l := range lines {
		if l.keyword == "theme" && len(l.args) == 1 {
			c.beginTheme(l)
		}
	}
	// Pieces come before kinds, which may use those of any file.
	for _, l := range lines {
		if l.keyword == "piece" {
			c.note(l, c.readPiece(l.args, c.themeIn[l.file]))
		}
	}
	for _, l := range lines {
		switch {
		case l.keyword == "piece", slices.Contains(themeKeywords, l.keyword):
		case l.keyword == "icon", l.keyword == "asked", l.keyword == "fixed", l.keyword == "action":
			c.note(l, c.readIcon(l))
		case l.keyword == "rests":
			c.note(l, c.readRests(l.args))
		default:
			c.note(l, c.readKindLine(l))
		}
	}
	for _, kind := range c.Kinds {
		if len(kind.Floors) == 0 || len(kind.Walls) == 0 {
			c.Faults = append(c.Faults, fmt.Errorf("the kind %s needs a floor and a wall", kind.Name))
		}
	}
	for _, l := range lines {
		if slices.Contains(themeKeywords, l.keyword) {
			c.note(l, c.readThemeLine(l))
		}
	}
	return c
}

func (c *Catalogue) lines(fsys fs.FS, pattern string) []line {
	var lines []line
	files, _ := fs.Glob(fsys, pattern) // the pattern is well formed
	for _, file := range files {
		text, err := fs.ReadFile(fsys, file)
		c.note(line{file: file}, err)
		for i, row := range strings.Split(string(text), "\n") {
			row, _, _ = strings.Cut(row, "#")
			if fields := strings.Fields(row); len(fields) > 0 {
				lines = append(lines, line{file, i + 1, fields[0], fields[1:]})
			}
		}
	}
	return lines
}

func (c *Catalogue) note(l line, err error) {
	if err != nil {
		c.Faults = append(c.Faults, fmt.Errorf("%s:%d: %w", l.file, l.number, err))
	}
}

func (c *Catalogue) spritesNamed(names []string) ([]*assets.Sprite, error) {
	sprites := make([]*assets.Sprite, len(names))
	for i, name := range names {
		sprites[i] = c.sprites.Named(name)
		if sprites[i] == nil {
			return nil, fmt.Errorf("there is no sprite %s", name)
		}
	}
	if len(sprites) == 0 {
		return nil, errors.New("a sprite's name is missing")
	}
	return sprites, nil
}

func (c *Catalogue) readIcon(l line) error {
	if len(l.args) == 0 || l.keyword == "action" && len(l.args) != 2 {
		return errors.New("write icon NAME WORD... or action VERB ICON")
	}
	name := l.args[0]
	if l.keyword == "action" {
		name = l.args[1]
	}
	sprites, err := c.spritesNamed([]string{"icon_" + name})
	if err != nil {
		return err
	}
	icon := Icon{name, sprites[0], cmp.Or(c.sprites.Named("icon_"+name+"_open"), sprites[0])}
	if l.keyword == "action" {
		c.actions[house.Verb(l.args[0])] = icon
		return nil
	}
	known := c.iconWords
	switch l.keyword {
	case "asked":
		known = c.askedWords
	case "fixed":
		known = c.fixedWords
	}
	for _, word := range l.args {
		known.learn(word, icon, word == name)
	}
	return nil
}

func (c *Catalogue) readRests(args []string) error {
	if len(args) < 2 || Rest(args[0]) != OnTable && Rest(args[0]) != OnWall {
		return errors.New("write rests table ICON... or rests wall ICON")
	}
	for _, name := range args[1:] {
		sprites, err := c.spritesNamed([]string{"icon_" + name})
		if err != nil {
			return err
		}
		c.rests[sprites[0]] = Rest(args[0])
	}
	return nil
}
