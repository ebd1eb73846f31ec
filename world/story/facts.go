package story

import "latchkey/world/house"

// FactKind is a kind of thing that can change in play. Where it is so or not, its value is 1 or 0.
type FactKind uint8

// The kinds of fact.
const (
	Outcome FactKind = iota // 1 for a win, and 0 for a loss
	Points
	PlayerRoom // of Room
	Darkness
	RoomSeen
	Place // of Things
	Gone
	Hidden
	Shut // closed or locked
	Locked
	Burning
	Worn
	Following
	Count // of Counter

	FactKinds // how many there are
)

// Fact is a part of the state. Only the field that its Kind names counts.
type Fact struct {
	Kind FactKind
	Things
	Room    house.RoomID
	Counter CounterID
}

// Write is a value that an effect may give a fact.
type Write struct {
	Fact
	Value int
	Adds  bool        // the value is added
	To    house.Place // for a Place
}

// Wins reports whether the write ends the game in a win.
func (w Write) Wins() bool { return w.Kind == Outcome && w.Value == 1 }

// Loses reports whether the write ends the game in a loss.
func (w Write) Loses() bool { return w.Kind == Outcome && w.Value == 0 }

// Test is the smallest part of a condition. It holds while a fact is from Least to Most, or an item is In
// a place, for any one of its things. One of Darkness also asks that no lamp burns in the room.
type Test struct {
	Fact
	Least, Most int
	In          house.Place
	Nested      bool // being inside something that is in the place will do
	Negated     bool
}

// setting is the write that makes something so, or not so.
func setting(kind FactKind, things Things, so bool) Write {
	return Write{Fact: Fact{Kind: kind, Things: things}, Value: valueOf(so)}
}

// asking is the test that a fact is so, or is not.
func asking(fact Fact, so bool) [][]Test {
	return [][]Test{{{Fact: fact, Least: valueOf(so), Most: valueOf(so)}}}
}

func valueOf(so bool) int {
	if so {
		return 1
	}
	return 0
}
