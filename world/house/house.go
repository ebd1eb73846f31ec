// Package house is a house as its author meant it: rooms, doors, items and
// creatures, with no coordinates and no state of play.
//
// Resolve takes what the author plainly meant and reports each guess as a
// Diagnostic. A House does not change once it is read.
package house

import "latchkey/world/house/syntax"

// RoomID indexes a House's Rooms.
type RoomID int32

// DoorID indexes a House's Doors.
type DoorID int32

// ItemID indexes a House's Items.
type ItemID int32

// NoRoom and NoItem stand where an optional room or item is absent.
const (
	NoRoom RoomID = -1
	NoItem ItemID = -1
)

// House is a whole house file.
type House struct {
	Text                 string // the file as clean UTF-8, which reads to this same house
	Title, Intro, Ending string
	Author               string
	Theme                Name // as it is stated, if it is
	ThemeSource          syntax.Span
	Player               Character
	Rooms                []Room
	Doors                []Door
	Items                []Item
	Start                RoomID

	Creatures []Creature

	rooms map[Key]RoomID
	items map[Key][]ItemID
	tiled bool
	dark  bool
	// arrivals are the rooms that an effect can move the player to.
	arrivals          []RoomID
	people, wearables bool
}

// Room is a named space.
type Room struct {
	Name  Name
	Text  string
	Style Name // the kind of room asked for with style=
	Dark  bool
	Tiles *Tiles // nil for an ordinary room
	Exits []Exit
	Items []ItemID // those that start here, outside any container

	Source      syntax.Span // its statement, or its first mention if it has none
	StyleSource syntax.Span
}

// RoomNamed finds a room by its name, however that is typed.
func (h *House) RoomNamed(name Name) (RoomID, bool) {
	id, ok := h.rooms[name.Key()]
	return id, ok
}

// ItemsNamed returns every item of that name, in the file's order.
func (h *House) ItemsNamed(name Name) []ItemID {
	return h.items[name.Key()]
}

// HasPeople reports whether there is anyone to talk to.
func (h *House) HasPeople() bool { return h.people }

// HasWearables reports whether anything can be worn.
func (h *House) HasWearables() bool { return h.wearables }

// HasDarkness reports whether any room is dark, or can become so.
func (h *House) HasDarkness() bool { return h.dark }

// HasTiles reports whether any room is a block room.
func (h *House) HasTiles() bool { return h.tiled }

// Joined reports for each room whether doors, in any state, join it to the start, or to where an effect can put the player.
func (h *House) Joined() []bool {
	joined := make([]bool, len(h.Rooms))
	queue := append([]RoomID{h.Start}, h.arrivals...)
	for _, room := range queue {
		joined[room] = true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, exit := range h.Rooms[queue[0]].Exits {
			if next := h.End(exit.Back()).Room; !joined[next] {
				joined[next] = true
				queue = append(queue, next)
			}
		}
	}
	return joined
}
