package session

import (
	"strings"

	"latchkey/houses"
	"latchkey/scene/store"
)

// Shipped reads one of the game's own houses.
func Shipped(h houses.House) (*store.Home, error) {
	return store.ReadHome(store.HouseID(h.Name), h.File(), strings.NewReader(h.Text()))
}
