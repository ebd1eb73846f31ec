package story

import (
	"cmp"
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Action is the cause of a verb being done to a thing.
type Action struct {
	Verb house.Verb
	Things
	With     []house.ItemID // one of these must be the tool, if there are any
	Room     house.RoomID   // where it works, or NoRoom for anywhere
	Phrasing Phrasing
}

// Phrasing is the small words of an action, as in "knock on door" and "give apple to teacher".
type Phrasing struct {
	BeforeItem, BeforeTool string
}

// ActionRule is a rule whose cause is an action.
type ActionRule struct {
	*Rule
	Action
}

func actionKind() causeKind {
	return causeKind{
		Help:    Help{"`on VERB THING [with ITEM] [in ROOM]`", "The player does that"},
		matches: func(*reader, syntax.Fields) bool { return true },
		read:    readAction,
	}
}

func readAction(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
	a := Action{Verb: house.VerbOf(fields.Name()), Room: house.NoRoom}
	a.Phrasing.BeforeItem = r.takeSmallWord(fields)
	var mistake *house.Diagnostic
	a.Things, mistake = r.readObject(fields)
	for mistake == nil && !r.atEnd(*fields) {
		word, name := fields.Next(), fields.Name()
		switch {
		case word.Folded() == "in" && (r.IsDeclaredRoom(house.Name(name.Text)) || !r.isItem(name.Text)):
			a.Room, mistake = r.FindRoom(name)
		case slices.Contains(beforeTool, word.Folded()):
			a.Phrasing.BeforeTool = word.Folded()
			a.With, mistake = r.FindItems(name)
		default:
			mistake = house.ErrorAt(word.Span, "write it as on VERB THING [with ITEM] [in ROOM]: EFFECT; EFFECT")
		}
	}
	if a.Verb == "show" && r.allAre(a.With, person) {
		a.Verb = ShowTo
	}
	return a, mistake
}

// adoptFurniture comes before all else is read, so that any statement may name what an action does.
func (r *reader) adoptFurniture() {
	for _, s := range r.Statements(syntax.On) {
		fields := s.Fields()
		if slices.ContainsFunc(r.causes[:len(r.causes)-1], func(kind causeKind) bool { return kind.matches(r, fields) }) {
			continue
		}
		fields.Name()
		r.takeSmallWord(&fields)
		if r.atDoor(fields) {
			fields.Name()
			fields.Name()
		}
		for !r.atEnd(fields) {
			if name := fields.Name(); !slices.Contains(beforeTool, name.Folded()) {
				r.AdoptFurniture(name)
			}
		}
	}
}

func (r *reader) takeSmallWord(fields *syntax.Fields) string {
	if word := fields.Peek().Folded(); slices.Contains(beforeItem, word) && !r.isItem(word) {
		return fields.Next().Folded()
	}
	return ""
}

func (r *reader) readObject(fields *syntax.Fields) (Things, *house.Diagnostic) {
	ahead := *fields
	name := ahead.Name()
	if !r.atDoor(*fields) && !r.isItem(name.Text) && r.IsDeclaredRoom(house.Name(name.Text)) {
		return Things{}, house.ErrorAt(name.Span, plaintext.Quote(name.Text)+" is a room, and this verb needs a thing; write on enter "+name.Text+" for arriving, or add a door's direction")
	}
	return r.readThings(fields)
}

func (a Action) index(s *Story, rule *Rule) {
	s.onThing[a.First()] = append(s.onThing[a.First()], ActionRule{rule, a})
}

// WorksIn reports whether the action counts in a room.
func (a *Action) WorksIn(room house.RoomID) bool { return a.Room == house.NoRoom || a.Room == room }

// ActionsOn returns the rules for what is done to an item, in the file's order.
func (s *Story) ActionsOn(item house.ItemID) []ActionRule { return s.Actions(ItemThing(item)) }

// Actions is ActionsOn for any thing.
func (s *Story) Actions(thing Thing) []ActionRule { return s.onThing[s.indexed(thing)] }

// Deed is what the player is doing.
type Deed struct {
	IsVerb func(house.Verb) bool // since a verb may have several names
	Thing  Thing
	Tool   house.ItemID // or NoItem
	Room   house.RoomID
}

// RulesFor returns the rules that a deed sets off. A tool counts for more than a room.
func (s *Story) RulesFor(deed Deed, state State) []*Rule {
	return choose(s.Actions(deed.Thing), state, func(rule ActionRule) (weight int, fits bool) {
		weight = 2 * min(len(rule.With), 1)
		if rule.Room != house.NoRoom {
			weight++
		}
		toolFits := len(rule.With) == 0 || slices.Contains(rule.With, deed.Tool)
		return weight, toolFits && deed.IsVerb(rule.Verb) && rule.WorksIn(deed.Room)
	})
}

// PhrasingOf returns the small words that the author put with a verb and a thing.
func (s *Story) PhrasingOf(verb house.Verb, thing Thing) (p Phrasing) {
	for _, rule := range s.Actions(thing) {
		if rule.Verb == verb {
			p = Phrasing{cmp.Or(p.BeforeItem, rule.Phrasing.BeforeItem), cmp.Or(p.BeforeTool, rule.Phrasing.BeforeTool)}
		}
	}
	return p
}
