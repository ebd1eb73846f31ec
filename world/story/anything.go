package story

import (
	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Anything is the cause of any command that acts on the world, but for going through a door.
type Anything struct{ Room house.RoomID }

func anythingKind() causeKind {
	return causeKind{
		Help:    Help{"`on anything [in ROOM]`", "Before any command but looking, going through a door, or one about the game itself"},
		matches: beginsWith("anything"),
		read: func(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
			fields.Next()
			room, mistake := r.readRoom(fields)
			return Anything{room}, mistake
		},
	}
}

func (c Anything) index(s *Story, rule *Rule) {
	s.onAnything[c.Room] = append(s.onAnything[c.Room], rule)
}

// AnythingRules returns the rules that run before a command.
func (s *Story) AnythingRules(state State) []*Rule {
	if chosen := chooseAmong(s.onAnything[state.PlayerRoom()], state); len(chosen) > 0 {
		return chosen
	}
	return chooseAmong(s.onAnything[house.NoRoom], state)
}
