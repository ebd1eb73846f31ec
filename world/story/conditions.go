package story

import (
	"slices"

	"latchkey/world/house"
)

// Condition is something that may hold of a game.
type Condition interface {
	Holds(State) bool
	// Tests returns the condition as alternatives. It holds while all the tests of any one do.
	Tests() [][]Test
}

// PlayerIn holds while the player is in a room.
type PlayerIn struct{ Room house.RoomID }

// Holds implements Condition.
func (c PlayerIn) Holds(s State) bool { return s.PlayerRoom() == c.Room }

// Tests implements Condition.
func (c PlayerIn) Tests() [][]Test { return asking(Fact{Kind: PlayerRoom, Room: c.Room}, true) }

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

// Tests implements Condition.
func (c ItemIn) Tests() [][]Test {
	return [][]Test{{{Fact: Fact{Kind: Place, Things: Things{Items: c.Items}}, In: c.Place, Nested: c.Nested}}}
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

func (c between) Tests() [][]Test {
	return [][]Test{{{Fact: Fact{Kind: Count, Counter: c.counter}, Least: c.least, Most: c.most}}}
}

type seen house.RoomID

func (c seen) Holds(s State) bool { return s.Seen(house.RoomID(c)) }
func (c seen) Tests() [][]Test    { return asking(Fact{Kind: RoomSeen, Room: house.RoomID(c)}, true) }

// dark holds while a room has no light of its own, and no lamp.
type dark house.RoomID

func (c dark) Holds(s State) bool { return s.Dark(house.RoomID(c)) && !s.HasLamp(house.RoomID(c)) }
func (c dark) Tests() [][]Test    { return asking(Fact{Kind: Darkness, Room: house.RoomID(c)}, true) }

// status is a word that may follow "THING is".
type status string

// statusKind says which things can have a status, and when they do.
type statusKind struct {
	word     status
	fact     FactKind
	lacking  bool // the status is that the fact is not so
	forDoors bool
	suits    trait
	needs    string // what the others lack
	holds    func(State, Thing) bool
}

const needsLid = "give it container=closed"

var statusKinds = [...]statusKind{
	{
		word: "open", fact: Shut, lacking: true, holds: func(s State, t Thing) bool { return s.StateOf(t) == house.Open },
		forDoors: true, suits: lidded, needs: needsLid,
	},
	{
		word: "closed", fact: Shut, holds: func(s State, t Thing) bool { return s.StateOf(t) != house.Open },
		forDoors: true, suits: lidded, needs: needsLid,
	},
	{
		word: "locked", fact: Locked, holds: func(s State, t Thing) bool { return s.StateOf(t) == house.Locked },
		forDoors: true, suits: lidded, needs: needsLid,
	},
	{word: "hidden", fact: Hidden, holds: State.IsHidden, forDoors: true},
	{word: "lit", fact: Burning, holds: func(s State, t Thing) bool { return s.Burning(t.Item) }},
	{word: "gone", fact: Gone, holds: func(s State, t Thing) bool { return s.IsGone(t.Item) }},
	{
		word: "worn", fact: Worn, holds: func(s State, t Thing) bool { return s.InUse(t.Item) },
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

func (c hasStatus) Tests() [][]Test {
	return asking(Fact{Kind: c.kind.fact, Things: c.Things}, !c.kind.lacking)
}

type not struct{ Condition }

func (c not) Holds(s State) bool { return !c.Condition.Holds(s) }

// Tests has only one to turn round, since "not" goes before a single test.
func (c not) Tests() [][]Test {
	tests := c.Condition.Tests()
	tests[0][0].Negated = true
	return tests
}

func negated(c Condition) Condition {
	if already, is := c.(not); is {
		return already.Condition
	}
	return not{c}
}

// all holds while each of its conditions does.
type all []Condition

func (c all) Holds(s State) bool {
	return every(c, func(part Condition) bool { return part.Holds(s) })
}

func (c all) Tests() [][]Test {
	tests := make([]Test, len(c))
	for i, part := range c {
		tests[i] = part.Tests()[0][0]
	}
	return [][]Test{tests}
}

// either holds while any of its conditions does. Every condition that follows "if" is one.
type either []all

func (c either) Holds(s State) bool {
	return slices.ContainsFunc(c, func(part all) bool { return part.Holds(s) })
}

func (c either) Tests() (alternatives [][]Test) {
	for _, part := range c {
		alternatives = append(alternatives, part.Tests()...)
	}
	return alternatives
}

func every[T any](values []T, is func(T) bool) bool {
	for _, value := range values {
		if !is(value) {
			return false
		}
	}
	return true
}
