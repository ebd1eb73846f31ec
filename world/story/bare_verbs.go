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
