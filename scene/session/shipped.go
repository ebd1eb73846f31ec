package session

import (
	"strings"

	"latchkey/houses"
	"latchkey/world/load"
)

// Shipped reads one of the game's own houses.
func Shipped(h houses.House) (*load.House, error) {
	return load.Read(load.ID(h.Name), h.File(), strings.NewReader(h.Text()))
}
