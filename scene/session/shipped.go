package session

import (
	"strconv"
	"strings"

	"latchkey/houses"
	"latchkey/world/load"
)

// Shipped reads one of the game's own houses.
func Shipped(h houses.House) (*load.House, error) {
	return load.Read(load.ID(h.Name), h.File(), strings.NewReader(h.Text()))
}

// Campaign returns the game's own block levels.
func Campaign() *Series {
	s := &Series{Title: "Block Rooms", InOrder: true}
	for i, h := range houses.Levels() {
		s.Levels = append(s.Levels, Level{ID: load.ID("level-" + strconv.Itoa(i+1)), Title: h.Title(), file: h.File(), text: h.Text()})
	}
	return s
}

// EndlessID is the ID of every endless run, so that they share one best result.
const EndlessID load.ID = "endless"

// EndlessRun returns the endless mode with a seed.
func EndlessRun(seed uint64) (*load.House, error) {
	return load.Read(EndlessID, "endless.house", strings.NewReader(houses.Endless(seed)))
}
