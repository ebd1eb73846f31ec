package world

import (
	"slices"
	"strings"

	"latchkey/world/house"
)

// Saves of the first release have curly quotes as letters of a name. They call the item “key” by all
// of that, and the room “Box room” by its first word or its last, with the one quote that the word touched.

var quoteStraightener = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`)

// formOf drops a saved name's quotes if they pair up, and straightens one that stands alone.
func formOf(saved house.Name) house.Key {
	form := quoteStraightener.Replace(string(saved))
	if strings.Count(form, `"`)%2 == 0 {
		form = strings.ReplaceAll(form, `"`, "")
	}
	return house.Name(form).Key()
}

// quotedForms returns the forms in which such a save may have a declared name.
func quotedForms(name house.Name) []house.Key {
	words := strings.Split(string(name.Key()), " ")
	return []house.Key{name.Key(), house.Key(`"` + words[0]), house.Key(words[len(words)-1] + `"`)}
}

func isSavedAs(declared, saved house.Name) bool {
	return declared == saved || slices.Contains(quotedForms(declared), formOf(saved))
}

// quotedNames finds a declared name from any of its quoted forms. The first to be declared has a form that several share.
type quotedNames map[house.Key]house.Name

func quotedNamesOf[T any](declared []T, nameOf func(*T) house.Name) quotedNames {
	names := quotedNames{}
	for i := range slices.Backward(declared) {
		for _, form := range quotedForms(nameOf(&declared[i])) {
			names[form] = nameOf(&declared[i])
		}
	}
	return names
}

func (r *restorer) declaredRoom(saved house.Name) house.Name {
	if _, found := r.House.RoomNamed(saved); found {
		return saved
	}
	if r.quotedRooms == nil {
		r.quotedRooms = quotedNamesOf(r.House.Rooms, func(room *house.Room) house.Name { return room.Name })
	}
	return r.quotedRooms[formOf(saved)]
}

func (r *restorer) declaredItem(saved house.Name) house.Name {
	if len(r.House.ItemsNamed(saved)) > 0 {
		return saved
	}
	if r.quotedItems == nil {
		r.quotedItems = quotedNamesOf(r.House.Items, func(item *house.Item) house.Name { return item.Name })
	}
	return r.quotedItems[formOf(saved)]
}

// roomOfItem prefers the room in which an item begins, since rooms that share a form were saved as one.
func (r *restorer) roomOfItem(item house.ItemID, saved house.Name) (house.RoomID, bool) {
	if first := r.House.Items[item].Place.Room; first != house.NoRoom && isSavedAs(r.House.Rooms[first].Name, saved) {
		return first, true
	}
	return r.room(saved)
}

type quotedEnd struct{ room, dir house.Key }

// quotedExit finds a door in whichever room of that form has one that way.
func (r *restorer) quotedExit(room, dir house.Name) (house.Exit, bool) {
	if r.quotedExits == nil {
		r.quotedExits = map[quotedEnd]house.Exit{}
		for _, declared := range slices.Backward(r.House.Rooms) {
			for _, form := range quotedForms(declared.Name) {
				for _, exit := range declared.Exits {
					r.quotedExits[quotedEnd{form, r.House.End(exit).Dir.Name.Key()}] = exit
				}
			}
		}
	}
	exit, found := r.quotedExits[quotedEnd{formOf(room), dir.Key()}]
	return exit, found
}
