package house

import (
	"regexp"
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// itemLine is an item statement being read. Its place is still a name.
type itemLine struct {
	Item
	place  syntax.Field
	fields syntax.Fields
	gear   []syntax.Option // until its action is known
}

var typeSpellings = map[string]Type{
	"stationary": Stationary, "stationery": Stationary, "static": Stationary, "fixed": Stationary,
	"immovable": Stationary, "unmovable": Stationary, "immobile": Stationary, "scenery": Stationary,
	"move": Move, "movable": Move, "moveable": Move, "mobile": Move, "portable": Move,
	"carry": Move, "take": Move, "takeable": Move, "pickup": Move,
	"use": Use, "usable": Use, "useable": Use, "useful": Use, "tool": Use,
}

// TypeSpelt returns the type that a word stands for, or "".
func TypeSpelt(word string) Type { return typeSpellings[plaintext.Fold(word)] }

var actionSpellings = map[string]Verb{
	"unlock": Unlock, "key": Unlock, "read": Read, "readable": Read,
	"eat": Eat, "edible": Eat, "food": Eat, "drink": Drink, "drinkable": Drink,
	"light": Light, "wear": Wear, "wearable": Wear,
}

// writtenOption matches an option at either end of what is written on an item.
var writtenOption = regexp.MustCompile(`^(hidden|icon)=| (hidden|icon)=\S+$`)

func (r *Resolver) readItems() {
	var lines []itemLine
	for _, s := range r.statements[syntax.Item] {
		if line, ok := r.readItem(s); ok {
			lines = append(lines, line)
		}
	}
	r.placeItems(append(lines, r.readPeopleAndScenery()...))
	if r.Refusal != nil {
		return
	}
	for i := range r.Doors {
		r.findKeys(&r.Doors[i].Lock)
	}
	for i := range r.Items {
		r.findKeys(&r.Items[i].Lock)
		r.people = r.people || r.Items[i].Role == Person
		r.wearables = r.wearables || r.Items[i].Action == Wear
	}
}

func (r *Resolver) readItem(s syntax.Statement) (itemLine, bool) {
	line := itemLine{fields: s.Fields()}
	name, place := r.readNameAndPlace(&line.fields)
	line.Name, line.place, line.Source = Name(name.Text), place, s.Span()
	r.Note(AnItem, name)
	r.readItemOptions(&line)
	word := line.fields.Next()
	if word.Text == "" {
		r.leaveOut(word.Span, "an item needs a name, a place and a type; write it as item key Hall USE unlock, or end it with MOVE or STATIONARY")
		return line, false
	}
	r.readType(&line, word)
	r.readItemOptions(&line)
	r.equip(&line.Item, line.gear)
	text := line.fields.Rest()
	line.Text = r.description(&line.fields)
	if line.Action == Read && writtenOption.MatchString(line.Text) {
		r.warn(text.Span, "all that follows read is what is written; put options before it, as in USE hidden=yes read TEXT")
	}
	if line.IsCabinet() {
		r.fitCabinet(&line.Item)
	}
	r.reconcileOptions(&line.Item)
	return line, true
}

// reconcileOptions settles those that make sense only with others.
func (r *Resolver) reconcileOptions(item *Item) {
	if item.Surface && item.Lid != Open {
		r.warn(item.Source, "a surface has no lid, so container= is ignored; remove one of the two options")
	}
	if item.Surface {
		item.Container, item.Lid = true, Open
	}
	if item.Lock.Code != "" && !item.HasLid() {
		item.Lock.Code = ""
		r.warn(item.Source, "code= is ignored, since this has no lid; add container=locked")
	}
	if item.Worn && item.Action != Wear {
		item.Worn = false
		r.warn(item.Source, "worn=yes is ignored, since this cannot be worn; make it USE wear")
	}
}

func (r *Resolver) readType(line *itemLine, word syntax.Field) {
	if action, isAction := actionSpellings[word.Folded()]; isAction {
		r.readActionAsType(line, word, action)
		return
	}
	kind, isType := typeSpellings[word.Folded()]
	if isType && !strings.EqualFold(word.Text, string(kind)) {
		r.Report(WarningAt(word.Span, "the type "+quote(word.Text)+" is taken as "+string(kind)+"; write that").Suggesting(string(kind)))
	}
	switch {
	case !isType:
		r.readItemOptions(line)
		if action := line.fields.Next(); action.Text != "" {
			word = action
		}
		r.guessFixedAction(line, word)
	case kind != Use && line.fields.Peek().Folded() == "container":
		line.Fixed, line.Container, line.Lid = kind == Stationary, true, Closed
		r.Report(WarningAt(line.fields.Next().Span, `"container" is taken as container=closed; write that, or container=open or container=locked`).Suggesting("container=closed"))
	case kind == Stationary && hasOwnAction(line.fields):
		r.guessFixedAction(line, line.fields.Next())
	case kind == Stationary:
		line.Fixed = true
	case kind == Use:
		r.readAction(line, word)
	}
}

// readActionAsType reads "item note Hall READ" as USE read.
func (r *Resolver) readActionAsType(line *itemLine, word syntax.Field, action Verb) {
	meant, written := string(Use)+" "+string(action), word.Span
	if line.fields.Peek().Folded() == string(action) && action != Read {
		written = written.To(line.fields.Next().Span)
	}
	r.Report(WarningAt(written, "the type "+quote(word.Text)+" is taken as "+quote(meant)+"; write that").Suggesting(meant))
	line.setAction(action)
}

func (r *Resolver) readAction(line *itemLine, use syntax.Field) {
	r.readItemOptions(line)
	if action := line.fields.Peek().Text; action != "" && flagIndex(action) < 0 && !strings.HasPrefix(action, `"`) {
		line.setAction(VerbOf(line.fields.Name()))
	} else if line.Action == "" {
		r.warn(use.Span, "USE names no action, so the item is taken as MOVE; write an action, as in USE unlock")
	}
}

// hasOwnAction reports whether what follows STATIONARY is an action: one lone
// word, or read and its text.
func hasOwnAction(rest syntax.Fields) bool {
	word := rest.Next().Text
	if word == string(Read) {
		return true
	}
	return word != "" && syntax.IsWord(word) && rest.Next().Text == ""
}

func (r *Resolver) guessFixedAction(line *itemLine, action syntax.Field) {
	line.Fixed = true
	line.setAction(VerbOf(action))
	r.warn(action.Span, quote(line.Name)+" is taken as fixed in place, with the action "+quote(action.Text)+"; write "+quote("STATIONARY action="+action.Text))
}

func (l *itemLine) setAction(action Verb) {
	l.Action = action
	if action == Read {
		l.fields.BeginText()
	}
}

func (r *Resolver) readItemOptions(line *itemLine) {
	for _, o := range line.fields.Options() {
		yes, isYesOrNo := yesOrNo(o.Value.Text)
		switch {
		case o.Key == "container" && o.Value.Text != "":
			line.Container, line.Lid = true, r.state(o.Value)
		case o.Key == "key" && o.Value.Text != "":
			line.Lock.KeyName = o.Value
		case o.Key == "hidden" && isYesOrNo:
			line.Hidden = yes
		case o.Key == "worn" && isYesOrNo:
			line.Worn = yes
		case o.Key == "surface" && isYesOrNo:
			line.Surface = yes
		case o.Key == "code" && o.Value.Text != "":
			line.Lock.Code = o.Value.Text
		case o.Key == "game":
			line.Game = r.arcadeGame(o.Value)
		case isGearOption(o):
			line.gear = append(line.gear, o)
		case o.Key == "icon":
			line.Icon, line.IconSource = Name(o.Value.Text), o.Span
		case o.Key == "png":
			line.png = r.readPNGOption(o)
		case o.Key == "action" && o.Value.Text != "":
			line.Action = VerbOf(o.Value)
		default:
			r.unknownOption(o, "container=open|closed|locked, surface=yes, key=ITEM, code=CODE, hidden=yes, worn=yes, icon=NAME, png=FILE, game=invaders and action=VERB")
		}
	}
}

func yesOrNo(value string) (yes, ok bool) {
	switch plaintext.Fold(value) {
	case "yes", "true":
		return true, true
	case "no", "false":
		return false, true
	}
	return false, false
}

func (r *Resolver) findKeys(lock *Lock) {
	name := lock.KeyName
	if name.Text == "" {
		return
	}
	lock.Keys, _ = r.FindItems(name) // a lock with no key is no error
	if len(lock.Keys) == 0 && Name(name.Text).Key() != noKey {
		r.warn(name.Span, "there is no item "+quote(name.Text)+", so no key fits this lock; add the item, or write key=none")
	}
}
