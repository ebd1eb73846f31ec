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
	if items := triggerOf(c.Rule.Cause).things.Items; len(items) > 0 {
		return world.Item(items[0])
	}
	return world.Target{}
}

// codes is the locks that have a code, and where each can be read.
type codes struct {
	coded []story.Thing
	clues map[story.Thing][]Clue
}

// factOfClue returns the fact that a clue has been found, unless it is seen without doing anything.
func (m *model) factOfClue(c Clue) (f fact, takesFinding bool) {
	switch {
	case c.Rule != nil:
		return m.fact(hasRun, int(c.Rule.ID)), true
	case c.Target.Kind == world.AnItem:
		return m.itemFact(textShown, c.Target.Item), true
	}
	return m.roomFact(story.RoomSeen, c.Target.Room), c.Target.Kind == world.ARoom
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

func (c *codes) clueFound(g *world.Game, lock story.Thing) (Clue, bool) {
	for _, clue := range c.clues[lock] {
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
func (m *model) findClues() {
	const longestRun = 8
	h := m.house
	m.clues = map[story.Thing][]Clue{}
	locksOf := map[string][]story.Thing{}
	note := func(thing story.Thing, lock house.Lock) {
		if lock.Code != "" {
			code := strings.Join(wordsOf(lock.Code), "")
			m.coded = append(m.coded, thing)
			m.clues[thing] = nil
			locksOf[code] = append(locksOf[code], thing)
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
					if !slices.Contains(m.clues[lock], clue) {
						m.clues[lock] = append(m.clues[lock], clue)
					}
				}
			}
		}
	}
	scan(Clue{}, h.Title+" "+h.Intro+" "+h.Player.Text)
	for _, d := range m.story.Descriptions {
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
	for i := range m.story.Rules {
		for _, effect := range m.story.Rules[i].Effects {
			scan(Clue{Rule: &m.story.Rules[i]}, story.SpeechOf(effect))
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
