package house

import (
	"slices"

	"latchkey/world/house/syntax"
)

// State says how a door or a container's lid stands.
type State uint8

// The three states.
const (
	Open State = iota
	Closed
	Locked
)

func (s State) String() string {
	return [...]string{"open", "closed", "locked"}[s]
}

// Lock says what unlocks a door or a container.
type Lock struct {
	Keys    []ItemID     // the items named by key=
	KeyName syntax.Field // as written after key=; when set, only Keys fit
	Code    string
}

// noKey is the key= of a lock that only an effect undoes.
const noKey Key = "none"

// Fits reports whether the item turns the lock.
func (h *House) Fits(item ItemID, lock Lock) bool {
	if lock.TakesAnyKey() {
		return h.Items[item].Action == Unlock
	}
	return slices.Contains(lock.Keys, item)
}

// TakesAnyKey reports whether every USE unlock item fits.
func (l Lock) TakesAnyKey() bool {
	return l.KeyName.Text == "" && l.Code == ""
}

// Door is one object seen from two rooms.
type Door struct {
	Ends   [2]End
	State  State
	Lock   Lock
	Heavy  bool // it opens only after a meal or a drink
	Hidden bool // it is plain wall until it is revealed
	OneWay bool // it leads only from its first end to its second
	Text   string
	Source syntax.Span
}

// End is one side of a door: a room, and the direction that leads out of it.
type End struct {
	Room RoomID
	Dir  Direction
}

// Exit is a door as seen from one of its ends.
type Exit struct {
	Door DoorID
	Side uint8
}

// Back is the same door seen from its other end.
func (e Exit) Back() Exit {
	return Exit{e.Door, 1 - e.Side}
}

// LeadsOut reports whether an exit is not the far side of a one-way door.
func (h *House) LeadsOut(e Exit) bool { return e.Side == 0 || !h.Doors[e.Door].OneWay }

// End returns the room that an exit leaves and its direction there.
func (h *House) End(e Exit) End {
	return h.Doors[e.Door].Ends[e.Side]
}

// ExitNamed returns the one exit that the names of a room and a direction mean, if there is just one.
func (h *House) ExitNamed(room, dir Name) (Exit, bool) {
	id, found := h.RoomNamed(room)
	if !found {
		return Exit{}, false
	}
	exits := h.ExitsToward(id, ParseDirection(dir))
	if len(exits) != 1 {
		return Exit{}, false
	}
	return exits[0], true
}

// ExitsToward returns the room's exits that a direction can mean: the one of
// exactly that name, or else all that lie that way (N1 and N2 for N).
func (h *House) ExitsToward(room RoomID, dir Direction) []Exit {
	var alike []Exit
	for _, exit := range h.Rooms[room].Exits {
		switch other := h.End(exit).Dir; {
		case other.Same(dir):
			return []Exit{exit}
		case dir.covers(other):
			alike = append(alike, exit)
		}
	}
	return alike
}
