package story

import (
	"cmp"
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Action is the cause of a verb being done to an item.
type Action struct {
	Verb     house.Verb
	Items    []house.ItemID // every item of the name given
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
		Help:    Help{"`on VERB ITEM [with ITEM] [in ROOM]`", "The player does that"},
		matches: func(*reader, syntax.Fields) bool { return true },
		read:    readAction,
	}
}

func readAction(r *reader, fields *syntax.Fields) (Cause, *house.Diagnostic) {
	a := Action{Verb: house.VerbOf(fields.Name()), Room: house.NoRoom}
	a.Phrasing.BeforeItem = r.takeSmallWord(fields)
	var mistake *house.Diagnostic
	a.Items, mistake = r.findObject(fields.Name())
	for mistake == nil && !fields.InText() {
		word, name := fields.Next(), fields.Name()
		switch {
		case word.Text == "" && fields.InText():
		case word.Folded() == "in" && (r.IsDeclaredRoom(house.Name(name.Text)) || !r.isItem(name.Text)):
			a.Room, mistake = r.FindRoom(name)
		case slices.Contains(beforeTool, word.Folded()):
			a.Phrasing.BeforeTool = word.Folded()
			a.With, mistake = r.FindItems(name)
		default:
			mistake = house.ErrorAt(word.Span, "write it as on VERB ITEM [with ITEM] [in ROOM]: EFFECT; EFFECT")
		}
	}
	return a, mistake
}

func (r *reader) takeSmallWord(fields *syntax.Fields) string {
	if word := fields.Peek().Folded(); slices.Contains(beforeItem, word) && !r.isItem(word) {
		return fields.Next().Folded()
	}
	return ""
}

func (r *reader) findObject(name syntax.Field) ([]house.ItemID, *house.Diagnostic) {
	items, mistake := r.FindItems(name)
	if mistake != nil && r.IsDeclaredRoom(house.Name(name.Text)) {
		mistake = house.ErrorAt(name.Span, plaintext.Quote(name.Text)+" is a room, and on needs an item; to say something on arrival, give the room a description")
	}
	return items, mistake
}

// Reads implements Cause.
func (a Action) Reads() []Fact {
	return []Fact{{Kind: PlayerRoom}, {Kind: Place, Items: a.Items}, {Kind: Place, Items: a.With}}
}

func (a Action) index(s *Story, rule *Rule) {
	s.onItem[a.Items[0]] = append(s.onItem[a.Items[0]], ActionRule{rule, a})
}

// WorksIn reports whether the action counts in a room.
func (a *Action) WorksIn(room house.RoomID) bool { return a.Room == house.NoRoom || a.Room == room }

// ActionsOn returns the rules for what is done to an item, in the file's order.
func (s *Story) ActionsOn(item house.ItemID) []ActionRule { return s.onItem[item] }

// Deed is what the player is doing.
type Deed struct {
	IsVerb     func(house.Verb) bool // since a verb may have several names
	Item, Tool house.ItemID          // the tool may be NoItem
	Room       house.RoomID
}

// RulesFor returns the rules that a deed sets off. Of those that match and hold,
// they are the ones that ask for most: a tool counts for more than a room.
func (s *Story) RulesFor(deed Deed, state State) (rules []ActionRule) {
	most := 0
	for _, rule := range s.onItem[deed.Item] {
		toolFits := len(rule.With) == 0 || slices.Contains(rule.With, deed.Tool)
		if !deed.IsVerb(rule.Verb) || !rule.WorksIn(deed.Room) || !toolFits || !rule.Holds(state) {
			continue
		}
		asks := 2 * min(len(rule.With), 1)
		if rule.Room != house.NoRoom {
			asks++
		}
		if asks > most {
			rules, most = nil, asks
		}
		if asks == most {
			rules = append(rules, rule)
		}
	}
	return rules
}

// PhrasingOf returns the small words that the author put with a verb and an item.
func (s *Story) PhrasingOf(verb house.Verb, item house.ItemID) (p Phrasing) {
	for _, rule := range s.onItem[item] {
		if rule.Verb == verb {
			p = Phrasing{cmp.Or(p.BeforeItem, rule.Phrasing.BeforeItem), cmp.Or(p.BeforeTool, rule.Phrasing.BeforeTool)}
		}
	}
	return p
}
