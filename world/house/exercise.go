package house

import (
	"fmt"

	"latchkey/world/house/syntax"
)

// CheckExercise returns an error for each classroom rule that the house breaks.
func (h *House) CheckExercise() []Diagnostic {
	const leastRooms, leastActions = 6, 2
	var open, shut bool
	for _, door := range h.Doors {
		open = open || door.State == Open
		shut = shut || door.State != Open
	}
	types, actions := map[Type]bool{}, map[Verb]bool{}
	for _, item := range h.Items {
		if item.Role != Plain { // a person or scenery is no STATIONARY item
			continue
		}
		types[item.Type()] = true
		if item.Type() == Use {
			actions[item.Action] = true
		}
	}
	var broken []Diagnostic
	need := func(met bool, what string) {
		if !met {
			broken = append(broken, *ErrorAt(syntax.Span{Line: 1, Column: 1, End: 1}, "the exercise needs "+what))
		}
	}
	need(len(h.Rooms) >= leastRooms, fmt.Sprintf("six rooms or more, and this house has %d", len(h.Rooms)))
	need(open, "an open door")
	need(shut, "a closed or locked door")
	need(types[Stationary], "a STATIONARY item")
	need(types[Move], "a MOVE item")
	need(len(actions) >= leastActions, fmt.Sprintf("two USE items with different actions, and this house has %d", len(actions)))
	return broken
}
