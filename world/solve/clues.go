package solve

import (
	"slices"
	"strings"
	"unicode"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// Clue is a text that gives a code away. With no target and no rule, it is
// one that the player sees without doing anything.
type Clue struct {
	Target world.Target // a room or an item
	Rule   *story.Rule
}

// Source returns the room or the item that gives the clue, or the zero Target.
func (c Clue) Source() world.Target {
	if c.Rule == nil {
		return c.Target
	}
	for _, fact := range c.Rule.Cause.Reads() {
		if len(fact.Items) > 0 {
			return world.Item(fact.Items[0])
		}
	}
	return world.Target{}
}

func (c Clue) found(g *world.Game) bool {
	switch {
	case c.Rule != nil:
		return g.HasRun(c.Rule.ID)
	case c.Target.Kind == world.AnItem:
		return g.Noticed(c.Target.Item)
	case c.Target.Kind == world.ARoom:
		return g.Seen(c.Target.Room)
	}
	return true
}

func (f *facts) knowsCode(g *world.Game, lock story.Thing) (Clue, bool) {
	for _, clue := range f.clues[lock] {
		if clue.found(g) {
			return clue, true
		}
	}
	return Clue{}, false
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(string(house.Name(text).Key()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// findClues looks for each code in every text, as a word or spread over a few
// words, as in 1-8-7-1.
func (f *facts) findClues() {
	const longestRun = 8
	h := f.house
	f.clues, f.isClue, f.tellsCode = map[story.Thing][]Clue{}, map[house.ItemID]bool{}, make([]bool, len(f.story.Rules))
	locksOf := map[string][]story.Thing{}
	note := func(thing story.Thing, lock house.Lock) {
		if lock.Code != "" {
			code := strings.Join(wordsOf(lock.Code), "")
			f.coded, f.clues[thing], locksOf[code] = append(f.coded, thing), nil, append(locksOf[code], thing)
		}
	}
	for id, door := range h.Doors {
		note(story.DoorThing(house.DoorID(id)), door.Lock)
	}
	for id, item := range h.Items {
		note(story.ItemThing(house.ItemID(id)), item.Lock)
	}
	if len(locksOf) == 0 {
		return
	}
	scan := func(clue Clue, text string) {
		words := wordsOf(text)
		for i := range words {
			for n := i + 1; n <= min(i+longestRun, len(words)); n++ {
				for _, lock := range locksOf[strings.Join(words[i:n], "")] {
					if !slices.Contains(f.clues[lock], clue) {
						f.clues[lock] = append(f.clues[lock], clue)
					}
					if clue.Target.Kind == world.AnItem {
						f.isClue[clue.Target.Item] = true
					} else if clue.Rule != nil {
						f.tellsCode[clue.Rule.ID] = true
					}
				}
			}
		}
	}
	scan(Clue{}, h.Title+" "+h.Intro+" "+h.Player.Text)
	for _, d := range f.story.Descriptions {
		scan(clueIn(d.Subject), d.Text)
	}
	for id, room := range h.Rooms {
		scan(Clue{Target: world.Room(house.RoomID(id))}, string(room.Name)+" "+room.Text)
	}
	for _, door := range h.Doors {
		scan(Clue{Target: world.Room(door.Ends[0].Room)}, door.Text)
		scan(Clue{Target: world.Room(door.Ends[1].Room)}, door.Text)
	}
	for id, item := range h.Items {
		scan(Clue{Target: world.Item(house.ItemID(id))}, string(item.Name)+" "+item.Text)
	}
	for i := range f.story.Rules {
		for _, effect := range f.story.Rules[i].Effects {
			scan(Clue{Rule: &f.story.Rules[i]}, story.SpeechOf(effect))
		}
	}
}

// clueIn takes a description for read once its subject has been looked at, whichever text that showed.
func clueIn(subject story.Subject) Clue {
	switch {
	case subject.Room != house.NoRoom:
		return Clue{Target: world.Room(subject.Room)}
	case subject.Item != house.NoItem:
		return Clue{Target: world.Item(subject.Item)}
	}
	return Clue{}
}
