package story

import (
	"iter"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Thing is an item, or if Item is NoItem, a door.
type Thing struct {
	Item house.ItemID
	Door house.DoorID
}

// ItemThing is an item as a Thing.
func ItemThing(item house.ItemID) Thing { return Thing{Item: item} }

// DoorThing is a door as a Thing.
func DoorThing(door house.DoorID) Thing { return Thing{house.NoItem, door} }

// Things is what one name stands for: every item of that name, or with none, a door.
type Things struct {
	Items []house.ItemID
	Door  house.DoorID
}

// IsDoor reports whether it is a door that is named.
func (t Things) IsDoor() bool { return len(t.Items) == 0 }

// First stands for them all in an index.
func (t Things) First() Thing {
	if t.IsDoor() {
		return DoorThing(t.Door)
	}
	return ItemThing(t.Items[0])
}

// Each yields them one by one.
func (t Things) Each() iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		if t.IsDoor() {
			yield(t.First())
		}
		for _, item := range t.Items {
			if !yield(ItemThing(item)) {
				return
			}
		}
	}
}

func (t Things) some(is func(Thing) bool) bool {
	for thing := range t.Each() {
		if is(thing) {
			return true
		}
	}
	return false
}

// atDoor reports whether ROOM DIR comes next. An item of the room's name wins, unless a door of that room follows.
func (r *reader) atDoor(fields syntax.Fields) bool {
	name, dir := fields.Name(), fields.Name()
	room, isRoom := r.RoomNamed(house.Name(name.Text))
	if !isRoom || dir.Text == "" {
		return false
	}
	direction := house.ParseDirection(house.Name(dir.Text))
	return len(r.ExitsToward(room, direction)) > 0 || !r.isItem(name.Text) && direction.Bearing != house.Nowhere
}

// readThings takes an item's name, or ROOM DIR.
func (r *reader) readThings(fields *syntax.Fields) (Things, *house.Diagnostic) {
	if r.atDoor(*fields) {
		exit, mistake := r.FindExit(fields.Name(), fields.Name())
		return Things{Door: exit.Door}, mistake
	}
	name := fields.Name()
	if !r.isItem(name.Text) && r.IsDeclaredRoom(house.Name(name.Text)) {
		return Things{}, house.ErrorAt(name.Span, plaintext.Quote(name.Text)+" is a room, and a thing is needed here; for one of its doors, add the direction")
	}
	items, mistake := r.FindItems(name)
	return Things{Items: items}, mistake
}

func (r *reader) isItem(name string) bool { return len(r.ItemsNamed(house.Name(name))) > 0 }

func (r *reader) isRoom(name string) bool {
	_, found := r.RoomNamed(house.Name(name))
	return found
}

// trait is something that a statement may need of the items that it names.
type trait uint8

const (
	anyItem trait = iota
	plainItem
	person
	fixed
	portable
	lidded
	wearable
)

func (t trait) isOf(item *house.Item) bool {
	return [...]bool{
		anyItem: true, plainItem: item.Role == house.Plain, person: item.Role == house.Person, fixed: item.Fixed, portable: !item.Fixed,
		lidded: item.HasLid(), wearable: item.Action == house.Wear,
	}[t]
}

type traitOfName struct {
	trait
	first house.ItemID
}

// allAre reports whether there are items of a name, and each has a trait. It
// remembers, since thousands of rules may ask about thousands of namesakes.
func (r *reader) allAre(items []house.ItemID, t trait) bool {
	if len(items) == 0 {
		return false
	}
	key := traitOfName{t, items[0]}
	if _, known := r.traits[key]; !known {
		r.traits[key] = every(items, func(item house.ItemID) bool { return t.isOf(&r.Items[item]) })
	}
	return r.traits[key]
}

func (r *reader) isPerson(name string) bool {
	return r.allAre(r.ItemsNamed(house.Name(name)), person)
}

func (r *reader) findPeople(name syntax.Field) ([]house.ItemID, *house.Diagnostic) {
	people, mistake := r.FindItems(name)
	if mistake == nil && !r.allAre(people, person) {
		mistake = house.ErrorAt(name.Span, plaintext.Quote(name.Text)+" is not a person; declare them as person NAME ROOM TEXT")
	}
	return people, mistake
}
