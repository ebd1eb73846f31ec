package story

import (
	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// An occasion is a cause that is no command. Every rule for it that holds is run, and each is judged when its place comes.

// Occasion is the cause of the game's starting, or of the player's entering or leaving a room.
type Occasion struct {
	Kind OccasionKind
	Room house.RoomID
}

// OccasionKind says which it is.
type OccasionKind uint8

// The occasions.
const (
	Starting OccasionKind = iota
	Entering
	Leaving
)

func startKind() causeKind {
	return causeKind{
		Help:    Help{"`on start`", "After the opening"},
		matches: beginsWith("start"),
		read: func(_ *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
			fields.Next()
			return Occasion{Kind: Starting}, nil
		},
	}
}

func enterKind() causeKind {
	return causeKind{Help{"`on enter ROOM`", "After the room is described"}, beginsWith("enter"), readPassage(Entering)}
}

func leaveKind() causeKind {
	return causeKind{Help{"`on leave ROOM`", "Before the next room is described"}, beginsWith("leave"), readPassage(Leaving)}
}

func readPassage(kind OccasionKind) func(*reader, *syntax.Fields) (Cause, *house.Diagnostic) {
	return func(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
		fields.Next()
		room, mistake := r.FindRoom(fields.Name())
		return Occasion{kind, room}, mistake
	}
}

func (c Occasion) index(s *Story, rule *Rule) { s.onOccasion[c] = append(s.onOccasion[c], rule) }

// OccasionRules returns the rules written for an occasion, whether or not they hold.
func (s *Story) OccasionRules(o Occasion) []*Rule { return s.onOccasion[o] }
