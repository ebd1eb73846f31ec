package story

import (
	"slices"

	"latchkey/world/house"
)

// Condition is something that may hold of a game.
type Condition interface {
	Holds(State) bool
	// Reads returns all that Holds depends on.
	Reads() []Fact
}

// PlayerIn holds while the player is in a room.
type PlayerIn struct{ Room house.RoomID }

// Holds implements Condition.
func (c PlayerIn) Holds(s State) bool { return s.PlayerRoom() == c.Room }

// Reads implements Condition.
func (PlayerIn) Reads() []Fact { return []Fact{{Kind: PlayerRoom}} }

// ItemIn holds while any one of some items is in a place: directly, or if Nested, in anything that is.
type ItemIn struct {
	Items  []house.ItemID
	Place  house.Place
	Nested bool
}

// Holds implements Condition.
func (c ItemIn) Holds(s State) bool {
	return slices.ContainsFunc(c.Items, func(item house.ItemID) bool {
		if s.IsGone(item) {
			return false
		}
		at := s.PlaceOf(item)
		for c.Nested && at != c.Place && at.Container != house.NoItem {
			at = s.PlaceOf(at.Container)
		}
		return at == c.Place
	})
}

// Reads implements Condition. An item goes wherever its container does, which is not listed.
func (c ItemIn) Reads() []Fact {
	facts := []Fact{{Kind: Place, Items: c.Items}}
	if c.Place.Container != house.NoItem {
		facts = append(facts, Fact{Kind: Place, Items: []house.ItemID{c.Place.Container}})
	}
	return facts
}

// between holds while a counter is within two values, or at one of them.
type between struct {
	counter     CounterID
	least, most int
}

func (c between) Holds(s State) bool {
	value := s.Counter(c.counter)
	return c.least <= value && value <= c.most
}

func (c between) Reads() []Fact { return []Fact{{Kind: Count, Counter: c.counter}} }

type seen house.RoomID

func (c seen) Holds(s State) bool { return s.Seen(house.RoomID(c)) }
func (c seen) Reads() []Fact      { return []Fact{{Kind: RoomSeen, Room: house.RoomID(c)}} }

// dark holds while a room has no light of its own, and no lamp.
type dark house.RoomID

func (c dark) Holds(s State) bool { return s.Dark(house.RoomID(c)) && !s.HasLamp(house.RoomID(c)) }
func (c dark) Reads() []Fact      { return []Fact{{Kind: Darkness, Room: house.RoomID(c)}} }

// status is a word that may follow "THING is".
type status string

// statusKind says which things can have a status, and when they do.
type statusKind struct {
	word            status
	ofItems, ofDoor FactKind
	forDoors        bool
	suits           trait
	needs           string // what the others lack
	holds           func(State, Thing) bool
}

const needsLid = "give it container=closed"

var statusKinds = [...]statusKind{
	{"open", Lid, DoorState, true, lidded, needsLid, func(s State, t Thing) bool { return s.StateOf(t) == house.Open }},
	{"closed", Lid, DoorState, true, lidded, needsLid, func(s State, t Thing) bool { return s.StateOf(t) != house.Open }},
	{"locked", Lid, DoorState, true, lidded, needsLid, func(s State, t Thing) bool { return s.StateOf(t) == house.Locked }},
	{"hidden", Hidden, DoorHidden, true, anyItem, "", State.IsHidden},
	{word: "lit", ofItems: Burning, holds: func(s State, t Thing) bool { return s.Burning(t.Item) }},
	{word: "gone", ofItems: Place, holds: func(s State, t Thing) bool { return s.IsGone(t.Item) }},
	{
		word: "worn", ofItems: Worn, holds: func(s State, t Thing) bool { return s.InUse(t.Item) },
		suits: wearable, needs: "make it USE wear",
	},
}

// hasStatus holds while any one of some things has a status.
type hasStatus struct {
	Things
	kind *statusKind
}

func (c hasStatus) Holds(s State) bool {
	return c.some(func(t Thing) bool { return c.kind.holds(s, t) })
}

func (c hasStatus) Reads() []Fact { return []Fact{c.fact(c.kind.ofItems, c.kind.ofDoor)} }

type not struct{ Condition }

func (c not) Holds(s State) bool { return !c.Condition.Holds(s) }

func negated(c Condition) Condition {
	if already, is := c.(not); is {
		return already.Condition
	}
	return not{c}
}

// all holds while each of its conditions does.
type all []Condition

func (c all) Holds(s State) bool {
	return !slices.ContainsFunc(c, func(part Condition) bool { return !part.Holds(s) })
}

func (c all) Reads() (facts []Fact) {
	for _, part := range c {
		facts = append(facts, part.Reads()...)
	}
	return facts
}

// either holds while any of its conditions does. Every condition that follows "if" is one.
type either []all

func (c either) Holds(s State) bool {
	return slices.ContainsFunc(c, func(part all) bool { return part.Holds(s) })
}

func (c either) Reads() []Fact { return slices.Concat(c...).Reads() }

// Placements returns the parts of a condition that ask where an item is.
func Placements(c Condition) (found []ItemIn) {
	switch c := c.(type) {
	case ItemIn:
		return []ItemIn{c}
	case not:
		return Placements(c.Condition)
	case either:
		for _, part := range slices.Concat(c...) {
			found = append(found, Placements(part)...)
		}
	}
	return found
}
