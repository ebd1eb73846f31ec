package solve

import (
	"iter"

	"latchkey/world/house"
	"latchkey/world/story"
)

// The kinds of fact that no condition can ask about.
const (
	hasRun    = story.FactKinds + iota // of a rule
	textShown                          // of an item: its text has been shown
	cleared                            // of a block room
	energy                             // the player has had a meal
	turn
	boardState // how the player and the pieces stand, in a block room that is not cleared
	factKinds
)

// fact is one part of the state: of one item, door, room, counter or rule.
type fact int32

// thing is an item's ID, or a door's after all of those.
type thing = int

// factTable numbers the facts of a house.
type factTable struct {
	first [factKinds]fact
	kinds []story.FactKind // by fact
	items int
}

func newFactTable(h *house.House, s *story.Story) factTable {
	items := len(h.Items)
	rooms := len(h.Rooms)
	things := len(h.Items) + len(h.Doors)
	sizes := [factKinds]int{
		story.Darkness: rooms, story.RoomSeen: rooms, cleared: rooms,
		story.Place: items, story.Gone: items, story.Burning: items, story.Worn: items, story.Following: items, textShown: items,
		story.Hidden: things, story.Shut: things, story.Locked: things,
		story.Count: len(s.Counters), hasRun: len(s.Rules), energy: 1, turn: 1, boardState: 1,
	}
	t := factTable{items: items}
	for kind, size := range sizes {
		t.first[kind] = fact(len(t.kinds))
		for range size {
			t.kinds = append(t.kinds, story.FactKind(kind))
		}
	}
	return t
}

// factOf returns the fact of a kind for an item, a thing, a room, a counter or a rule.
func factOf[ID ~int | ~int32](t *factTable, kind story.FactKind, id ID) fact {
	return t.first[kind] + fact(id)
}

// only returns the fact of a kind that has but one.
func (t *factTable) only(kind story.FactKind) fact { return t.first[kind] }

// subject returns the ID of what a fact is about.
func (t *factTable) subject(f fact) int { return int(f - t.first[t.kinds[f]]) }

// sibling returns the fact of another kind about the same thing.
func (t *factTable) sibling(f fact, kind story.FactKind) fact { return factOf(t, kind, t.subject(f)) }

func (t *factTable) thingOf(of story.Thing) thing {
	if of.Item == house.NoItem {
		return t.items + int(of.Door)
	}
	return thing(of.Item)
}

func (t *factTable) storyThing(id thing) story.Thing {
	if id >= t.items {
		return story.DoorThing(house.DoorID(id - t.items))
	}
	return story.ItemThing(house.ItemID(id))
}

// each yields the facts for a story.Fact, which may name several things. There are none for the outcome,
// the score or the player's room.
func (t *factTable) each(f story.Fact) iter.Seq[fact] {
	return func(yield func(fact) bool) {
		switch f.Kind {
		case story.Outcome, story.Points, story.PlayerRoom:
		case story.Darkness, story.RoomSeen:
			yield(factOf(t, f.Kind, f.Room))
		case story.Count:
			yield(factOf(t, f.Kind, f.Counter))
		default:
			for one := range f.Each() {
				if !yield(factOf(t, f.Kind, t.thingOf(one))) {
					return
				}
			}
		}
	}
}

// direction is a set of the ways in which a fact's value can go. An item's place goes up into the hand, down
// out of it, and both ways from any other place to another.
type direction uint8

const (
	up direction = 1 << iota
	down
	both = up | down
)

func (d direction) opposite() direction { return d&up<<1 | d&down>>1 }

func (d direction) has(other direction) bool { return d&other != 0 }

func upIf(isUp bool) direction {
	if isUp {
		return up
	}
	return down
}

// each yields the single directions of a set.
func (d direction) each() iter.Seq[direction] {
	return func(yield func(direction) bool) {
		for _, one := range [...]direction{up, down} {
			if d.has(one) && !yield(one) {
				return
			}
		}
	}
}
