package story

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Condition is something that may hold of a game.
type Condition interface {
	Holds(State) bool
	// Reads returns all that Holds depends on.
	Reads() []Fact
}

// conditionKind is how a condition is written after "goal".
type conditionKind struct {
	word string
	Help
	read func(*reader, *syntax.Fields) (Condition, *house.Diagnostic)
}

func conditionKinds() []conditionKind {
	return []conditionKind{
		{"reach", Help{"`goal reach ROOM`", "The player is in the room"}, readPlayerIn},
		{"hold", Help{"`goal hold ITEM`", "The player holds the item"}, readHolding},
		{"put", Help{"`goal put ITEM PLACE`", "The item is in the room or the container"}, readItemIn},
	}
}

// PlayerIn holds while the player is in a room.
type PlayerIn struct{ Room house.RoomID }

func readPlayerIn(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	room, mistake := r.FindRoom(fields.Name())
	return PlayerIn{room}, mistake
}

// Holds implements Condition.
func (c PlayerIn) Holds(s State) bool { return s.PlayerRoom() == c.Room }

// Reads implements Condition.
func (PlayerIn) Reads() []Fact { return []Fact{{Kind: PlayerRoom}} }

// Holding holds while the player has any one of some items in hand.
type Holding struct{ Items []house.ItemID }

func readHolding(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	items, mistake := r.FindItems(fields.Name())
	return Holding{items}, mistake
}

// Holds implements Condition.
func (c Holding) Holds(s State) bool { return slices.ContainsFunc(c.Items, s.Holds) }

// Reads implements Condition.
func (c Holding) Reads() []Fact { return []Fact{{Kind: Place, Items: c.Items}} }

// ItemIn holds while any one of some items is in a place.
type ItemIn struct {
	Items []house.ItemID
	Place house.Place
}

func readItemIn(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	items, mistake := r.FindItems(fields.Name())
	if mistake != nil {
		return nil, mistake
	}
	if fields.Peek().Folded() == "in" && !r.IsDeclaredRoom("in") {
		fields.Next()
	}
	place, mistake := r.FindPlace(fields.Name())
	return ItemIn{items, place}, mistake
}

// Holds implements Condition.
func (c ItemIn) Holds(s State) bool {
	return slices.ContainsFunc(c.Items, func(item house.ItemID) bool { return s.IsIn(item, c.Place) && !s.IsGone(item) })
}

// Reads implements Condition.
func (c ItemIn) Reads() []Fact {
	facts := []Fact{{Kind: Place, Items: c.Items}}
	if c.Place.Container != house.NoItem {
		facts = append(facts, Fact{Kind: Place, Items: []house.ItemID{c.Place.Container}})
	}
	return facts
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
