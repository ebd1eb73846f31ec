package world

import (
	"slices"
	"strings"

	"latchkey/world/house"
)

// The first release took curly quotes for letters. So its saves call the item “key” by all of that,
// and the room “Box room” by its first word or its last, with the one quote that the word touched.

var quoteStraightener = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`)

func straightened(name house.Name) house.Key {
	return house.Name(quoteStraightener.Replace(string(name))).Key()
}

// quotedForms returns the ways in which such a save may have a name, straightened.
func quotedForms(name house.Name) []house.Key {
	words := strings.Split(string(name.Key()), " ")
	return []house.Key{`"` + name.Key() + `"`, house.Key(`"` + words[0]), house.Key(words[len(words)-1] + `"`)}
}

func isSavedAs(declared, saved house.Name) bool {
	return declared == saved || slices.Contains(quotedForms(declared), straightened(saved))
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
	return r.quotedRooms[straightened(saved)]
}

func (r *restorer) declaredItem(saved house.Name) house.Name {
	if len(r.House.ItemsNamed(saved)) > 0 {
		return saved
	}
	if r.quotedItems == nil {
		r.quotedItems = quotedNamesOf(r.House.Items, func(item *house.Item) house.Name { return item.Name })
	}
	return r.quotedItems[straightened(saved)]
}
