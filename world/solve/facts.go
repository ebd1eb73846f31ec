package solve

import (
	"iter"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// facts is what can be known of a house without playing it, from what its rules read and write.
type facts struct {
	house     *house.House
	story     *story.Story
	coded     []story.Thing          // the locks with a code
	clues     map[story.Thing][]Clue // for each of those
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
		f.beyondSweep = f.beyondSweep || door.Hidden || door.OneWay
	}
	for i, item := range h.Items {
		id := house.ItemID(i)
		f.need(item.Lock.Keys)
		f.needed[id] = f.needed[id] || item.Container || item.Action == house.Unlock || f.isClue[id]
		f.beyondSweep = f.beyondSweep || item.Lock.Code != ""
		if isMeal(&item) {
			f.meals = append(f.meals, id)
		}
	}
	if h.HasDarkness() {
		f.need(f.story.Lamps)
	}
	for condition := range f.conditions() {
		for _, fact := range condition.Reads() {
			f.need(fact.Items)
		}
	}
	for i := range f.story.Rules {
		f.noteRule(&f.story.Rules[i])
	}
	return f
}

// conditions yields those of the goals and of the rules.
func (f *facts) conditions() iter.Seq[story.Condition] {
	return func(yield func(story.Condition) bool) {
		for _, goal := range f.story.Goals {
			if !yield(goal.Condition) {
				return
			}
		}
		for i := range f.story.Rules {
			if condition := f.story.Rules[i].Condition; condition != nil && !yield(condition) {
				return
			}
		}
	}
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
	f.beyondSweep = f.beyondSweep || !f.sweepTries(rule.Cause) || rule.IsGuarded() || rule.Stops() || slices.ContainsFunc(rule.Writes(), isUnweighed)
}

// sweepTries reports whether the sweep knows how to bring a cause about. It puts nothing on, and passes no time.
func (f *facts) sweepTries(cause story.Cause) bool {
	switch c := cause.(type) {
	case story.Score:
		return true
	case story.Action:
		isAboutWearing := builtInName(c.Verb) == house.Wear || builtInName(c.Verb) == world.TakeOff
		return !c.IsDoor() && (!isAboutWearing || f.house.Items[c.Items[0]].Action != house.Wear)
	}
	return false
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
