package houses

import (
	"io/fs"
	"strconv"
	"strings"
)

// Levels returns the block campaign, in order.
func Levels() (levels []House) {
	names, _ := fs.Glob(files, "levels/*.house") // the pattern is well formed
	for _, name := range names {
		levels = append(levels, House{Name: strings.TrimSuffix(name, ".house")})
	}
	return levels
}

// Endless returns the house of the endless run with a seed.
func Endless(seed uint64) string {
	return `title The Long Corridor
intro It goes east for ever, and the laser is in no hurry yet. Gather what gems you can.
room Long_corridor style=cellar
tiles Long_corridor endless=` + strconv.FormatUint(seed, 10) + `
start Long_corridor
`
}
