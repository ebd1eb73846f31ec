package main

import (
	"errors"

	"latchkey/world/decor"
)

type themesCommand struct {
	Output string `short:"o" default:"themes.png" help:"The PNG file to write."`
}

func (c themesCommand) Run() error {
	const each, scale, width = 3, 2, 1200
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
	return errors.Join(append(decor.Standard().Faults, writePNG(c.Output, contactSheet(entries, scale, width)))...)
}
