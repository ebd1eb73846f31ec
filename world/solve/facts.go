package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// facts is what can be known of a house without playing it.
type facts struct {
	house     *house.House
	clues     map[house.DoorID][]Clue // for every door with a code
	isClue    map[house.ItemID]bool
	precious  []bool                            // by item: a goal, a lock, a clue or what it holds needs it
	mentions  map[house.ItemID][]*house.Trigger // the triggers that an item is the object or the tool of
	meals     []house.ItemID
	heavy     bool
	endless   bool // nothing wins it, so the aim is to see every room
	tellsCode map[*house.Trigger]bool
}

func study(h *house.House) *facts {
	f := &facts{house: h, precious: make([]bool, len(h.Items)), mentions: map[house.ItemID][]*house.Trigger{}, endless: h.Endless()}
	f.findClues()
	need := func(items []house.ItemID) {
		for _, item := range items {
			f.precious[item] = true
		}
	}
	for _, door := range h.Doors {
		need(door.Lock.Keys)
		f.heavy = f.heavy || door.Heavy
	}
	for id, item := range h.Items {
		need(item.Lock.Keys)
		f.precious[id] = f.precious[id] || item.Container || item.Action == house.Unlock || f.isClue[house.ItemID(id)]
		if isMeal(&item) {
			f.meals = append(f.meals, house.ItemID(id))
		}
	}
	if h.HasDarkness() {
		need(h.Lamps)
	}
	for _, goal := range h.Goals {
		need(goal.Items)
	}
	for i := range h.Triggers {
		t := &h.Triggers[i]
		for _, item := range slices.Concat(t.Items, t.With) {
			f.mentions[item] = append(f.mentions[item], t)
		}
	}
	return f
}

func isMeal(item *house.Item) bool { return item.Action == house.Eat || item.Action == house.Drink }

// builtInName returns the built-in verb that a word stands for with an item, or the word.
func builtInName(word house.Verb) house.Verb {
	if verb := world.BuiltIn(word); verb != nil && verb.Object&world.AnItem != 0 {
		return verb.Name
	}
	return word
}

// wanted reports whether an item could be of any use.
func (f *facts) wanted(item house.ItemID) bool {
	return f.precious[item] || len(f.mentions[item]) > 0 || f.heavy && isMeal(&f.house.Items[item])
}

func (f *facts) won(g *world.Game) bool {
	if seen, of := g.RoomsSeen(); f.endless {
		return seen == of
	}
	return g.Ending().Outcome == world.Won
}
