package assets

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"
)

// block is a "sprite" line and the rows of pixels under it.
type block struct {
	line   int
	header []string
	rows   []string
}

func splitBlocks(text string) ([]block, error) {
	var blocks []block
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case strings.HasPrefix(line, "sprite "):
			blocks = append(blocks, block{line: number, header: strings.Fields(line)[1:]})
		case len(blocks) == 0:
			return nil, fmt.Errorf("%d: pixels before the first sprite line", number)
		default:
			last := &blocks[len(blocks)-1]
			last.rows = append(last.rows, line)
		}
	}
	return blocks, nil
}

func (s *Sprites) parse(file, text string) error {
	blocks, err := splitBlocks(text)
	if err != nil {
		return err
	}
	rowsOf := map[string][]string{}
	for _, b := range blocks {
		name := b.header[0]
		if s.byName[name] != nil {
			return fmt.Errorf("%d: %s is in %s already", b.line, name, s.byName[name].file)
		}
		rows, err := derive(b.rows, b.header[1:], rowsOf)
		if err != nil {
			return fmt.Errorf("%d: %s: %w", b.line, name, err)
		}
		pixels, err := paint(rows)
		if err != nil {
			return fmt.Errorf("%d: %s: %w", b.line, name, err)
		}
		rowsOf[name] = rows
		s.byName[name] = &Sprite{Name: name, file: file, RGBA: pixels}
		s.all = append(s.all, s.byName[name])
	}
	return nil
}

// derive applies a header's "from NAME", "mirror" and "swap OLD NEW" in order.
func derive(rows, words []string, earlier map[string][]string) ([]string, error) {
	for len(words) > 0 {
		switch {
		case words[0] == "from" && len(words) > 1:
			rows = earlier[words[1]]
			if rows == nil {
				return nil, fmt.Errorf("no sprite %s stands earlier in this file", words[1])
			}
			words = words[2:]
		case words[0] == "mirror":
			rows = mapPixels(rows, func(row string, x int) byte { return row[len(row)-1-x] })
			words = words[1:]
		case words[0] == "swap" && len(words) > 2 && len(words[1]) == len(words[2]):
			from, to := words[1], words[2]
			rows = mapPixels(rows, func(row string, x int) byte {
				if i := strings.IndexByte(from, row[x]); i >= 0 {
					return to[i]
				}
				return row[x]
			})
			words = words[3:]
		default:
			return nil, fmt.Errorf("cannot read %q: write from NAME, mirror, or swap OLD NEW", strings.Join(words, " "))
		}
	}
	return rows, nil
}

func mapPixels(rows []string, pixel func(row string, x int) byte) []string {
	mapped := make([]string, len(rows))
	for y, row := range rows {
		out := make([]byte, len(row))
		for x := range out {
			out[x] = pixel(row, x)
		}
		mapped[y] = string(out)
	}
	return mapped
}

// colourOfLetter is a table because every game begins by painting a million pixels.
var colourOfLetter = func() (colours [256]color.RGBA) {
	for i := range len(letters) {
		colours[letters[i]] = Colour(i).Solid()
	}
	return colours
}()

func paint(rows []string) (*image.RGBA, error) {
	if len(rows) == 0 {
		return nil, errors.New("it has no pixels")
	}
	pixels := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d is %d wide, but the first is %d", y+1, len(row), len(rows[0]))
		}
		for x := range len(row) {
			colour := colourOfLetter[row[x]]
			if colour.A == 0 && row[x] != '.' {
				return nil, fmt.Errorf("row %d has %q, which is not a colour", y+1, row[x])
			}
			at := pixels.Pix[y*pixels.Stride+4*x:]
			at[0], at[1], at[2], at[3] = colour.R, colour.G, colour.B, colour.A
		}
	}
	return pixels, nil
}
