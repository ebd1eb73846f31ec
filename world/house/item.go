package house

import "latchkey/world/house/syntax"

// Verb is an action word, folded to lower case.
type Verb string

// VerbOf reads a field as a verb.
func VerbOf(word syntax.Field) Verb { return Verb(Name(word.Text).Key()) }

// The actions that the rules give a meaning of their own.
const (
	Unlock Verb = "unlock"
	Read   Verb = "read"
	Eat    Verb = "eat"
	Drink  Verb = "drink"
	Light  Verb = "light"
	Wield  Verb = "wield"
	Shoot  Verb = "shoot"
	Wear   Verb = "wear"
)

// Place is where an item is: in a room, inside another item, or with neither, in the player's hands.
type Place struct {
	Room      RoomID // NoRoom inside a container
	Container ItemID // NoItem in a room
}

// InRoom is the place on a room's floor.
func InRoom(room RoomID) Place { return Place{room, NoItem} }

// Inside is the place within a container.
func Inside(container ItemID) Place { return Place{NoRoom, container} }

// InHand is the place of what the player holds.
func InHand() Place { return Place{NoRoom, NoItem} }

// Role tells people and scenery from other things. Both are fixed.
type Role uint8

// The roles.
const (
	Plain Role = iota
	Person
	Scenery
)

// Item is a thing that can be named.
type Item struct {
	Name      Name
	Role      Role
	Look      Name    // a person's figure
	Pronoun   Pronoun // a person's
	Adopted   bool    // it is furniture that a rule names, and no line declares
	Worn      bool    // from the start
	Surface   bool    // a container with no lid, whose things lie on top
	Place     Place
	Fixed     bool
	Action    Verb   // usable when held, or in the room if the item is fixed
	Text      string // a description; what is written, if the action is read
	Icon      Name
	Art       Art
	png       Name
	Game      ArcadeGame // empty unless it is a cabinet
	Hidden    bool
	Container bool
	Lid       State
	Lock      Lock
	Gear      *Gear // nil unless its action is wield, shoot or wear

	Source, IconSource syntax.Span
}

// HasLid reports whether the item can be opened and closed.
func (i *Item) HasLid() bool { return i.Container && !i.Surface }

// CanHold reports whether the item can be the place of others.
func (i *Item) CanHold() bool { return i.Container || i.Role == Person }

// Type is an item's type as the file format spells it.
type Type string

// The three types.
const (
	Stationary Type = "STATIONARY"
	Move       Type = "MOVE"
	Use        Type = "USE"
)

// Type returns the type that the item would be declared with.
func (i *Item) Type() Type {
	switch {
	case i.Fixed:
		return Stationary
	case i.Action == "":
		return Move
	}
	return Use
}

// PlaceName returns a place as a house file names it.
func (h *House) PlaceName(p Place) Name {
	if p == InHand() {
		return Name(syntax.Player)
	}
	if p.Room != NoRoom {
		return h.Rooms[p.Room].Name
	}
	return h.Items[p.Container].Name
}
