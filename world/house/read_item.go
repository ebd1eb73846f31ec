package house

import (
	"cmp"
	"regexp"
	"strings"
)

// itemLine is an item whose place is still a name.
type itemLine struct {
	Item
	place Name
}

var typeSpellings = map[string]Type{
	"stationary": Stationary, "stationery": Stationary, "static": Stationary, "fixed": Stationary,
	"immovable": Stationary, "unmovable": Stationary, "immobile": Stationary, "scenery": Stationary,
	"move": Move, "movable": Move, "moveable": Move, "mobile": Move, "portable": Move,
	"carry": Move, "take": Move, "takeable": Move, "pickup": Move,
	"use": Use, "usable": Use, "useable": Use, "useful": Use, "tool": Use,
}

var actionSpellings = map[string]Verb{
	"unlock": Unlock, "key": Unlock, "read": Peruse, "readable": Peruse,
	"eat": Eat, "edible": Eat, "food": Eat, "drink": Drink, "drinkable": Drink,
	"light": Light, "wear": Wear, "wearable": Wear,
}

// writtenOption matches an option at either end of what is written on an item.
var writtenOption = regexp.MustCompile(`^(hidden|icon)=| (hidden|icon)=\S+$`)

func (r *reader) readItems(statements []statement) {
	var lines []itemLine
	for _, s := range statements {
		if line, ok := r.readItem(s); ok {
			lines = append(lines, line)
		}
	}
	if r.placeItems(lines); r.refusal != nil {
		return
	}
	for i := range r.Doors {
		r.findKeys(&r.Doors[i].Lock, r.Doors[i].Line)
	}
	for i := range r.Items {
		r.findKeys(&r.Items[i].Lock, r.Items[i].Line)
	}
}

func (r *reader) readItem(s statement) (itemLine, bool) {
	r.mendSpacedNames(&s)
	line := itemLine{Item: Item{Name: s.name(), Line: s.line}}
	line.place = s.name()
	item := &line.Item
	r.readItemOptions(item, &s)
	word := s.next()
	if word == "" {
		r.leaveOut(s.line, "an item needs a name, a place and a type; write it as item key Hall USE unlock, or end it with MOVE or STATIONARY")
		return line, false
	}
	r.readType(item, word, &s)
	r.readItemOptions(item, &s)
	r.equip(item, s.gear)
	item.Text = r.description(&s)
	if item.Action == Peruse && writtenOption.MatchString(item.Text) {
		r.warn(s.line, "all that follows read is what is written; put options before it, as in USE hidden=yes read TEXT")
	}
	if item.IsCabinet() {
		r.fitCabinet(item)
	}
	return line, true
}

func (r *reader) readType(item *Item, word string, s *statement) {
	folded := fold(word)
	kind, isType := typeSpellings[folded]
	if action, isAction := actionSpellings[folded]; isAction {
		r.warn(s.line, "the type "+quote(word)+" is taken as "+quote("USE "+action)+"; write that")
		if fold(s.peek()) == string(action) && action != Peruse {
			s.next()
		}
		setAction(item, action, s)
		return
	}
	if isType && !strings.EqualFold(word, string(kind)) {
		r.warn(s.line, "the type "+quote(word)+" is taken as "+string(kind)+"; write that")
	}
	switch {
	case !isType:
		r.readItemOptions(item, s)
		r.guessFixedAction(item, cmp.Or(s.next(), word), s)
	case kind != Use && fold(s.peek()) == "container":
		s.next()
		item.Fixed, item.Container, item.Lid = kind == Stationary, true, Closed
		r.warn(s.line, `"container" is taken as container=closed; write that, or container=open or container=locked`)
	case kind == Stationary && hasOwnAction(s.fields):
		r.guessFixedAction(item, s.next(), s)
	case kind == Stationary:
		item.Fixed = true
	case kind == Use:
		r.readItemOptions(item, s)
		if action := s.peek(); action != "" && flagIndex(action) < 0 && !strings.HasPrefix(action, `"`) {
			setAction(item, Verb(s.name().Key()), s)
		} else if item.Action == "" {
			r.warn(s.line, "USE names no action, so the item is taken as MOVE; write an action, as in USE unlock")
		}
	}
}

// hasOwnAction reports whether what follows STATIONARY is an action: one lone
// word, or read and its text.
func hasOwnAction(rest fields) bool {
	word := rest.next()
	if word == string(Peruse) {
		return true
	}
	return word != "" && strings.IndexFunc(word, isNotWordLetter) < 0 && rest.next() == ""
}

func (r *reader) guessFixedAction(item *Item, action string, s *statement) {
	item.Fixed = true
	setAction(item, Verb(Name(action).Key()), s)
	r.warn(s.line, quote(item.Name)+" is taken as fixed in place, with the action "+quote(action)+"; write "+quote("STATIONARY action="+action))
}

func setAction(item *Item, action Verb, s *statement) {
	item.Action = action
	s.literal = s.literal || action == Peruse
}

func (r *reader) readItemOptions(item *Item, s *statement) {
	for _, o := range s.options() {
		hidden, isYesOrNo := yesOrNo(o.value)
		switch {
		case o.key == "container" && o.value != "":
			item.Container, item.Lid = true, r.state(o.value, s.line)
		case o.key == "key" && o.value != "":
			item.Lock.KeyName = Name(o.value)
		case o.key == "hidden" && isYesOrNo:
			item.Hidden = hidden
		case o.key == "game":
			item.Game = r.arcadeGame(o.value, s.line)
		case isGearOption(o):
			s.gear = append(s.gear, o)
		case o.key == "icon":
			item.Icon = Name(o.value)
		case o.key == "action" && o.value != "":
			item.Action = Verb(Name(o.value).Key())
		default:
			r.unknownOption(s.line, o, "container=open|closed|locked, key=ITEM, hidden=yes, icon=NAME, game=invaders and action=VERB")
		}
	}
}

func yesOrNo(value string) (yes, ok bool) {
	switch fold(value) {
	case "yes", "true":
		return true, true
	case "no", "false":
		return false, true
	}
	return false, false
}

func (r *reader) findKeys(lock *Lock, line int) {
	if lock.KeyName == "" {
		return
	}
	lock.Keys = r.mentioned(lock.KeyName, line)
	if len(lock.Keys) == 0 && lock.KeyName.Key() != noKey {
		r.warn(line, "there is no item "+quote(lock.KeyName)+", so no key fits this lock; add the item, or write key=none")
	}
}

// mentioned returns the items that a reference means, and warns if it means several.
func (r *reader) mentioned(name Name, line int) []ItemID {
	items := r.ItemsNamed(name)
	if len(items) > 1 {
		r.warn(line, "several items are named "+quote(name)+", and this means each of them; rename one to tell them apart")
	}
	return items
}
