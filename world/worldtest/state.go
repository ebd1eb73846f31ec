package worldtest

import (
	"encoding/json"

	"latchkey/world"
)

// Written returns a game's state, as a save has it.
func Written(g *world.Game) string {
	data, _ := json.Marshal(g.Snapshot()) // it is only numbers and text
	return string(data)
}
