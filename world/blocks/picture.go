package blocks

import (
	"fmt"
	"image"
	"image/color"
)

// palette returns the colours in which a level is painted, with their letters.
func palette() map[uint32]rune {
	letters := map[uint32]rune{0x008000: '1', 0x808000: '2', 0x800000: '3', 0x8080ff: '4'}
	for _, p := range pieces() {
		for _, colour := range p.colours {
			letters[colour] = rune(p.letter)
		}
	}
	return letters
}

// RowsOf returns the rows of a level that is painted one pixel a tile.
func RowsOf(painted image.Image) ([]string, error) {
	corner, size := painted.Bounds().Min, painted.Bounds().Size()
	rows, letters := make([]string, size.Y), palette()
	for y := range rows {
		row := make([]rune, size.X)
		for x := range row {
			c, _ := color.NRGBA64Model.Convert(painted.At(corner.X+x, corner.Y+y)).(color.NRGBA64)
			rgb := uint32(c.R>>8)<<16 | uint32(c.G>>8)<<8 | uint32(c.B>>8)
			row[x] = letterFor(rgb, letters)
			if c.A < 0x8000 {
				row[x] = ' '
			} else if row[x] == 0 {
				return nil, fmt.Errorf("the pixel at x %d, y %d is #%06x, which is not a colour of the palette", x, y, rgb)
			}
		}
		rows[y] = string(row)
	}
	return rows, nil
}

// letterFor allows for the small errors that colour profiles and 16-bit rounding leave.
func letterFor(rgb uint32, letters map[uint32]rune) rune {
	const tolerance = 3
	for colour, letter := range letters {
		near := true
		for shift := 0; shift < 24; shift += 8 {
			off := int(rgb>>shift&0xff) - int(colour>>shift&0xff)
			near = near && max(off, -off) <= tolerance
		}
		if near {
			return letter
		}
	}
	return 0
}
