package blocks

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
)

// palette is the colours in which a level is painted, with their letters. White
// is floor, as a clear pixel is. The greys make a whole level, so that a file
// with no colour can be one too.
var palette = map[uint32]rune{
	0xffffff: ' ', 0x000000: '#', 0x404040: '=', 0x808080: '%', 0xa0a0a0: '$', 0xc0c0c0: '.', 0xe0e0e0: '@',
	0x804000: '$', 0x00ffff: '.', 0x008080: '*', 0x0000ff: '@', 0x000080: '+',
	0xff0000: '!', 0x800080: 'O', 0x00ff00: 'X', 0xffff00: 'G', 0xff00ff: 'P', 0xff8000: 'S', 0xff8080: 'L',
	0x008000: '1', 0x808000: '2', 0x800000: '3', 0x8080ff: '4',
}

// ReadPNG returns the rows of a level that is painted one pixel a tile.
func ReadPNG(file io.Reader) ([]string, error) {
	const largestFile = 4 << 20
	var header bytes.Buffer
	file = io.LimitReader(file, largestFile)
	config, err := png.DecodeConfig(io.TeeReader(file, &header))
	if err != nil {
		return nil, fmt.Errorf("it is not a PNG file: %w", err)
	}
	if err := CheckSize(image.Pt(config.Width, config.Height)); err != nil {
		return nil, err
	}
	painted, err := png.Decode(io.MultiReader(&header, file))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	rows := make([]string, config.Height)
	for y := range rows {
		row := make([]rune, config.Width)
		for x := range row {
			c, _ := color.NRGBA64Model.Convert(painted.At(x, y)).(color.NRGBA64)
			rgb := uint32(c.R>>8)<<16 | uint32(c.G>>8)<<8 | uint32(c.B>>8)
			if row[x] = letterFor(rgb); c.A < 0x8000 {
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
func letterFor(rgb uint32) rune {
	const tolerance = 3
	for colour, letter := range palette {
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
