package story

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Bare is the cause of a verb with no noun.
type Bare struct {
	Verb house.Verb
	Room house.RoomID // where it works, or NoRoom for anywhere
}

func bareKind() causeKind {
	return causeKind{
		Help: Help{"`on VERB [in ROOM]`", "The player types the verb alone: `on sing in Chapel`"},
		matches: func(r *reader, fields syntax.Fields) bool {
			verb := fields.Name()
			return verb.Text != "" && (r.atEnd(fields) && !r.isItem(fields.Peek().Text) || r.atRoom(fields) && r.endsWithRoom(fields))
		},
		read: func(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
			verb := house.VerbOf(fields.Name())
			room, mistake := r.readRoom(fields)
			return Bare{verb, room}, mistake
		},
	}
}

func (r *reader) endsWithRoom(fields syntax.Fields) bool {
	fields.Next()
	fields.Name()
	return r.atEnd(fields)
}

func (c Bare) index(s *Story, rule *Rule) {
	s.onBare[c] = append(s.onBare[c], rule)
	s.bareVerbs = append(s.bareVerbs, c.Verb)
}

// BareVerbs returns each verb that has a rule with no noun once, sorted.
func (s *Story) BareVerbs() []house.Verb { return s.bareVerbs }

// BareVerb finds a word among BareVerbs.
func (s *Story) BareVerb(word house.Verb) (at int, found bool) {
	return slices.BinarySearch(s.bareVerbs, word)
}

// BareRules returns the rules that a verb with no noun runs, given all its names.
func (s *Story) BareRules(names []house.Verb, state State) []*Rule {
	for _, room := range [...]house.RoomID{state.PlayerRoom(), house.NoRoom} {
		var rules []*Rule
		for _, name := range names {
			rules = append(rules, s.onBare[Bare{name, room}]...)
		}
		slices.SortFunc(rules, byID)
		if chosen := chooseAmong(rules, state); len(chosen) > 0 {
			return chosen
		}
	}
	return nil
}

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
