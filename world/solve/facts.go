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
	precious  []bool                             // by item: a goal, a lock, a clue or what it holds needs it
	mentions  map[house.ItemID][]*house.Trigger // the triggers that an item is the object or the tool of
	meals     []house.ItemID
	heavy     bool
	endless   bool // nothing wins it, so the aim is to see every room
	intricate bool // the search does not cover every order that could matter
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
	for _, goal := range h.Goals {
		need(goal.Items)
	}
	for i := range h.Triggers {
		t := &h.Triggers[i]
		for _, item := range slices.Concat(t.Items, t.With) {
			f.mentions[item] = append(f.mentions[item], t)
		}
	}
	for i := range h.Triggers {
		f.intricate = f.intricate || f.isIntricate(&h.Triggers[i])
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

// missed reports whether an item might be wanted after a trigger has done with it.
func (f *facts) missed(item house.ItemID, after *house.Trigger) bool {
	return f.precious[item] || slices.ContainsFunc(f.mentions[item], func(t *house.Trigger) bool { return t != after })
}

// harms reports whether a trigger can lose the game, or something that matters.
func (f *facts) harms(t *house.Trigger) bool {
	return slices.ContainsFunc(t.Effects, func(e house.Effect) bool {
		return e.Kind == house.LoseEffect || e.Kind == house.RemoveEffect && slices.ContainsFunc(e.Items, func(item house.ItemID) bool {
			return f.missed(item, t) || f.heavy && isMeal(&f.house.Items[item])
		})
	})
}

// risky reports whether a command may lose something, made for the sake of a trigger or of none.
func (f *facts) risky(c world.Command, sake *house.Trigger) bool {
	if c.Object.Kind != world.AnItem {
		return false
	}
	verb, item := builtInName(c.Verb), &f.house.Items[c.Object.Item]
	if isMeal(item) && item.Action == verb && !item.Fixed && f.missed(c.Object.Item, sake) {
		return true
	}
	return slices.ContainsFunc(f.house.TriggersOn(c.Object.Item), func(t *house.Trigger) bool {
		return builtInName(t.Verb) == verb && f.harms(t)
	})
}

// isIntricate reports whether a trigger makes it matter where things are put
// down or in what order they are handled, which the sweep takes to be free.
func (f *facts) isIntricate(t *house.Trigger) bool {
	verb := builtInName(t.Verb)
	switch verb {
	case world.Release, world.Put, world.Close, world.Lock, world.Take, world.Open, house.Unlock:
	default:
		return false
	}
	simple := (verb == world.Take || verb == world.Open || verb == house.Unlock) && t.Room == house.NoRoom && len(t.With) == 0
	return slices.ContainsFunc(t.Items, func(id house.ItemID) bool {
		item := &f.house.Items[id]
		handled := item.Container || !item.Fixed && (verb == world.Take || verb == world.Release || verb == world.Put)
		return item.Action == t.Verb || handled && f.harms(t) && (!simple || len(f.house.TriggersOn(id)) > 1 && item.Container)
	})
}

func (f *facts) won(g *world.Game) bool {
	if seen, of := g.RoomsSeen(); f.endless {
		return seen == of
	}
	return g.Ending().Outcome == world.Won
}
