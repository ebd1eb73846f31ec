package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// facts is what can be known of a house without playing it, from what its rules read and write.
type facts struct {
	house     *house.House
	story     *story.Story
	clues     map[house.DoorID][]Clue // for every door with a code
	isClue    map[house.ItemID]bool
	tellsCode []bool                          // by rule
	needed    []bool                          // by item: a goal, a lock, a clue or what it holds needs it
	mentions  map[house.ItemID][]story.RuleID // the rules whose causes need an item
	meals     []house.ItemID
	heavy     bool
	// beyondSweep says that the story has something for which the sweep is not known to be safe.
	beyondSweep bool
}

func factsOf(g *world.Game) *facts {
	h := g.House
	f := &facts{house: h, story: g.Story, needed: make([]bool, len(h.Items)), mentions: map[house.ItemID][]story.RuleID{}}
	f.findClues()
	for _, door := range h.Doors {
		f.need(door.Lock.Keys)
		f.heavy = f.heavy || door.Heavy
	}
	for i, item := range h.Items {
		id := house.ItemID(i)
		f.need(item.Lock.Keys)
		f.needed[id] = f.needed[id] || item.Container || item.Action == house.Unlock || f.isClue[id]
		if isMeal(&item) {
			f.meals = append(f.meals, id)
		}
	}
	if h.HasDarkness() {
		f.need(f.story.Lamps)
	}
	for _, goal := range f.story.Goals {
		for _, fact := range goal.Reads() {
			f.need(fact.Items)
		}
	}
	for i := range f.story.Rules {
		f.noteRule(&f.story.Rules[i])
	}
	return f
}

func (f *facts) need(items []house.ItemID) {
	for _, item := range items {
		f.needed[item] = true
	}
}

func (f *facts) noteRule(rule *story.Rule) {
	for _, fact := range rule.Cause.Reads() {
		for _, item := range fact.Items {
			f.mentions[item] = append(f.mentions[item], rule.ID)
		}
	}
	isUnweighed := func(w story.Write) bool {
		return w.Trend == story.Either || w.Trend == story.Loss && w.Kind != story.Place && w.Kind != story.Outcome
	}
	f.beyondSweep = f.beyondSweep || rule.Condition != nil || slices.ContainsFunc(rule.Writes(), isUnweighed)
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
	return f.needed[item] || len(f.mentions[item]) > 0 || f.heavy && isMeal(&f.house.Items[item])
}

func (f *facts) won(g *world.Game) bool {
	if seen, of := g.RoomsSeen(); f.story.OpenEnded() {
		return seen == of
	}
	return g.Ending().Outcome == world.Won
}
