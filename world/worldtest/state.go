package worldtest

import (
	"encoding/json"

	"latchkey/world"
)

// Written returns a game's state, as a save has it.
func Written(g *world.Game) string { return asJSON(g.Snapshot()) }

// Undoable is Written less what the player has read and heard, which undo may leave alone.
func Undoable(g *world.Game) string {
	s := g.Snapshot()
	s.Heard = nil
	for i := range s.Items {
		s.Items[i].Noticed = false
	}
	return asJSON(s)
}

func asJSON(s world.Snapshot) string {
	data, _ := json.Marshal(s) // it is only numbers and text
	return string(data)
}
