package house

import (
	"regexp"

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
