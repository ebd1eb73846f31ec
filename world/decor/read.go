package decor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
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

func (c *Catalogue) readPiece(args []string, theme *Theme) (err error) {
	if len(args) < 2 {
		return errors.New("write piece NAME WxH")
	}
	p := &Piece{Name: args[0], words: vocabulary[*Piece]{}}
	if _, err := fmt.Sscanf(args[1], "%dx%d", &p.Size.X, &p.Size.Y); err != nil {
		return fmt.Errorf("the size %s: %w", args[1], err)
	}
	sprites, words := []string{p.Name}, []string{p.Name}
	for _, arg := range args[2:] {
		switch key, value, _ := strings.Cut(arg, "="); {
		case key == "sprites":
			sprites = strings.Split(value, ",")
		case key == "words":
			words = strings.Split(value, ",")
		case key == "glow" && slices.Contains([]Glow{Warm, Fire, Cool}, Glow(value)):
			p.Glow = Glow(value)
		case key == "flat":
			p.Flat, p.Usual = true, Rug
		case key == "hung":
			p.Hung, p.Usual = true, Hung
		case key == "middle":
			p.Usual = Middle
		case key == "sunken":
			p.Sunken = true
		case key == "mixed":
			p.Mixed = true
		case key == "sole":
			p.sole = true
		case key == "rare":
			p.rare = true
		case key == "larger":
			p.Larger, err = c.earlierPiece(value)
		case key == "window":
			p.IsWindow = true
		case key == "inner":
			p.IsWindow = true
			p.Inner, err = c.earlierPiece(value)
		case key == "top":
			p.Top, err = strconv.Atoi(value)
		case Life(key) == Flickers || Life(key) == Glints:
			p.Life = Life(key)
		default:
			err = fmt.Errorf("%s is not an option of a piece", arg)
		}
		if err != nil {
			return err
		}
	}
	p.Word = house.Name(words[0])
	p.Sprites, err = c.spritesNamed(sprites)
	if err != nil {
		return err
	}
	if c.pieces[p.Name] != nil {
		return fmt.Errorf("there is a piece %s already", p.Name)
	}
	c.pieces[p.Name] = p
	known := c.pieceWords
	if theme != nil {
		known = theme.pieceWords
	}
	for _, word := range words {
		p.words.learn(word, p, true)
		known.learn(word, p, word == p.Name)
	}
	return nil
}

func (c *Catalogue) earlierPiece(name string) (*Piece, error) {
	if c.pieces[name] == nil {
		return nil, fmt.Errorf("no piece %s stands before this one", name)
	}
	return c.pieces[name], nil
}
