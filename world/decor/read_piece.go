package decor

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"latchkey/world/house"
)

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
		case key == "door" || key == "drawer":
			var at, size image.Point
			_, err = fmt.Sscanf(value, "%dx%d+%d+%d", &size.X, &size.Y, &at.X, &at.Y)
			p.Opening = Opening{Box: image.Rectangle{Max: size}.Add(at), IsDrawer: key == "drawer"}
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
