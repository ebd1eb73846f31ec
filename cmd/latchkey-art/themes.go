package main

import (
	"image"
	"image/draw"

	"latchkey/world/decor"
)

type themesCommand struct {
	Output string `short:"o" default:"themes.png" help:"The PNG file to write."`
}

func (c themesCommand) Run() error {
	const each, scale = 3, 2
	var entries []entry
	for _, theme := range decor.Standard().Themes {
		kinds := theme.Kinds
		if len(kinds) == 0 {
			kinds = decor.Standard().Kinds // a house has the common ones
		}
		for n, kind := range kinds[:each] {
			room, err := sampleRoom(kind, n)
			if err != nil {
				return err
			}
			entries = append(entries, entry{kind.Name, room})
		}
	}
	cell := padAlike(entries)
	width := sheetGap + each*(cell.X*scale+sheetGap)
	return writeRooms(c.Output, contactSheet(entries, scale, width))
}

// padAlike gives every picture the size of the largest, so that they wrap in even rows, and returns that size.
func padAlike(entries []entry) image.Point {
	var cell image.Rectangle
	for _, e := range entries {
		cell = cell.Union(image.Rectangle{Max: e.picture.Bounds().Size()})
	}
	for i, e := range entries {
		padded := image.NewRGBA(cell)
		draw.Draw(padded, cell, e.picture, e.picture.Bounds().Min, draw.Src)
		entries[i].picture = padded
	}
	return cell.Size()
}
