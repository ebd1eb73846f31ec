package assets

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
)

// MaxOwnSide is the most pixels that an author's own sprite may be wide or high.
const MaxOwnSide = 3 * Tile

// RowError is a mistake in one line of an author's sprite, counted from 0.
type RowError struct {
	Row    int
	Reason string
}

func (e *RowError) Error() string { return e.Reason }

// ParseOwn reads an author's sprite: rows of the palette's letters, and lines such as
// "1=ff8800" that give a letter a colour of its own. Short rows are clear on the right.
func ParseOwn(name string, lines []string) (*Sprite, error) {
	colours, size := map[rune]color.RGBA{'.': {}}, image.Point{}
	for i, letter := range letters {
		colours[letter] = Colour(i).Solid()
	}
	var rows []int
	for i, line := range lines {
		switch line = bare(line); {
		case line == "" || line[0] == '#':
		case strings.Contains(line, "="):
			if !learnColour(colours, line) {
				return nil, &RowError{i, "a colour is one letter and six hexadecimal digits, as in 1=ff8800"}
			}
		default:
			rows, size = append(rows, i), image.Pt(max(size.X, len([]rune(line))), size.Y+1)
		}
		if err := CheckOwnSize(size); err != nil {
			return nil, &RowError{i, err.Error()}
		}
	}
	if len(rows) == 0 {
		return nil, errors.New(`this sprite has no pixels; write its rows below this line, one letter a pixel, and then "end"`)
	}
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	for y, i := range rows {
		for x, letter := range []rune(bare(lines[i])) {
			colour, known := colours[letter]
			if !known {
				return nil, &RowError{i, fmt.Sprintf("%q is not a colour; use one of %s, or . for clear, or add a line such as %c=ff8800", string(letter), letters, letter)}
			}
			pixels.SetRGBA(x, y, colour)
		}
	}
	return &Sprite{Name: name, RGBA: pixels}, nil
}

// bare drops spaces, and a comment that ends the line. The # of "1 = #ff8800" begins none.
func bare(line string) string {
	line, _, _ = strings.Cut(line, " # ")
	return strings.ReplaceAll(line, " ", "")
}

func learnColour(colours map[rune]color.RGBA, line string) bool {
	letter, digits, _ := strings.Cut(line, "=")
	rgb, err := hex.DecodeString(strings.TrimPrefix(digits, "#"))
	if err != nil || len(rgb) != 3 || len([]rune(letter)) != 1 {
		return false
	}
	colours[[]rune(letter)[0]] = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
	return true
}

// CheckOwnSize says why a size is too large for a sprite, if it is.
func CheckOwnSize(size image.Point) error {
	if max(size.X, size.Y) > MaxOwnSide {
		return fmt.Errorf("a sprite can be at most %d pixels wide and high, and this comes to %d by %d; a tile is %d", MaxOwnSide, size.X, size.Y, Tile)
	}
	return nil
}

// OwnFrom makes a sprite of an author's picture. What is more clear than not is clear.
func OwnFrom(name string, painted image.Image) *Sprite {
	pixels := image.NewRGBA(painted.Bounds())
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if c, _ := color.NRGBAModel.Convert(painted.At(x, y)).(color.NRGBA); c.A >= 0x80 {
				pixels.SetRGBA(x, y, color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff})
			}
		}
	}
	return &Sprite{Name: name, RGBA: pixels}
}

// Lines writes a sprite as ParseOwn reads it.
func (s *Sprite) Lines() []string {
	letterOf := map[color.RGBA]rune{{}: '.'}
	var legend, rows []string
	for y := range s.Rect.Dy() {
		row := make([]rune, s.Rect.Dx())
		for x := range row {
			c := s.RGBAAt(x, y)
			if letterOf[c] == 0 {
				letterOf[c] = spareLetter(len(legend))
				legend = append(legend, fmt.Sprintf("%c=%02x%02x%02x", letterOf[c], c.R, c.G, c.B))
			}
			row[x] = letterOf[c]
		}
		rows = append(rows, string(row))
	}
	return slices.Concat(legend, rows)
}

// spareLetter returns the nth of the letters that spell no word of a house file.
func spareLetter(n int) rune {
	const plain, firstIdeograph = "0123456789ABCFGHIJKLQVXYZ", '一'
	if n < len(plain) {
		return rune(plain[n])
	}
	return firstIdeograph + rune(n-len(plain))
}
