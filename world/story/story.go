// Package story is what can happen in a house beyond the plain verbs. It is all
// rules, and a rule is a cause, a condition and effects.
//
// Each kind of cause, condition and effect is declared in one place, with how it
// is read, what it does, and which facts it reads or writes. Rules see a game
// only through State, and a Story does not change once it is read.
package story

import (
	"slices"

	"latchkey/world/house"
)

// Story is a house's rules, indexed by their causes.
type Story struct {
	Rules []Rule // those that the author wrote with "on", in the file's order
	Goals []Goal
	// Incomplete says that a goal or a rule was left out for a mistake.
	Incomplete bool
	Counters   []house.Name
	Lamps      []house.ItemID // the items that can give light
	Followers  []house.ItemID // the people who can be made to follow
	wording
	byCause

	house       *house.House
	counterIDs  map[house.Key]CounterID
	firstOfName []house.ItemID // by item
	moved       []bool         // by item: an effect can move it
	hides       map[Thing]bool
	afterMove   []Rule
	verbs       []house.Verb
	winnable    bool // by a rule or a block room
	clearable   bool // a block room that opens no door wins
}

// byCause has the rules where the game looks for them. Items of one name are all filed under the first.
type byCause struct {
	onThing    map[Thing][]ActionRule
	onBare     map[Bare][]*Rule
	onAnything map[house.RoomID][]*Rule
	onGo       map[house.RoomID][]*Rule
	onOccasion map[Occasion][]*Rule
	onTurn     map[int][]*Rule
	onAnswer   map[Thing]map[Phrase][]*Rule
	topics     map[topicKey]*Topic
	topicsOf   map[house.ItemID][]*Topic
	repeating  []*Rule
	prizes     []*Rule
	bareVerbs  []house.Verb
	doorless   []house.Direction
}

// indexed returns what a thing is filed under.
func (s *Story) indexed(thing Thing) Thing {
	if thing.Item != house.NoItem {
		return ItemThing(s.firstOfName[thing.Item])
	}
	return thing
}

// CanMove reports whether any effect can move an item, even a fixed one.
func (s *Story) CanMove(item house.ItemID) bool { return s.moved[s.firstOfName[item]] }

// CanHide reports whether any effect can hide a thing.
func (s *Story) CanHide(thing Thing) bool { return s.hides[s.indexed(thing)] }

// WatchesGoing reports whether any rule may answer the player's going where there is no door.
func (s *Story) WatchesGoing() bool { return len(s.onGo)+len(s.onAnything) > 0 }

// AfterMove returns the rules that are judged after everything that changes the game.
func (s *Story) AfterMove() []Rule { return s.afterMove }

// Verbs returns each of the author's verbs once, sorted.
func (s *Story) Verbs() []house.Verb { return s.verbs }

// OpenEnded reports whether nothing wins the house, so that its aim is to see every room.
func (s *Story) OpenEnded() bool { return !s.winnable }

// WinsByClearing reports whether clearing a block room wins the game.
func (s *Story) WinsByClearing(tiles *house.Tiles) bool { return s.clearable && tiles.Final }

// Without returns the story less the effects by which a rule makes some write. Its rules keep their IDs.
func (s *Story) Without(unwanted func(*Rule, Write) bool) *Story {
	less := func(rules []Rule) []Rule {
		rules = slices.Clone(rules)
		for i := range rules {
			rule := &rules[i]
			isUnwanted := func(w Write) bool { return unwanted(rule, w) }
			rule.Effects = slices.DeleteFunc(slices.Clone(rule.Effects), func(e Effect) bool { return slices.ContainsFunc(e.Writes(), isUnwanted) })
		}
		return rules
	}
	other := *s
	other.Rules, other.afterMove = less(s.Rules), less(s.afterMove)
	other.clearable = s.clearable && !unwanted(&Rule{ID: noRule, Cause: anyMove{}}, win{}.Writes()[0])
	other.indexCauses()
	return &other
}

func (s *Story) index() {
	h := s.house
	s.clearable = len(s.Goals) == 0
	if len(s.Goals) > 0 {
		s.afterMove = []Rule{goalRule(h, s.Goals)}
	}
	s.indexCauses()
	s.indexWrites()
	s.indexVerbs()
	endsInTiles := func(room house.Room) bool {
		return room.Tiles != nil && (room.Tiles.Endless || s.WinsByClearing(room.Tiles))
	}
	s.winnable = len(s.Goals) > 0 || slices.ContainsFunc(h.Rooms, endsInTiles) || slices.ContainsFunc(s.Rules, func(r Rule) bool { return r.Wins() })
}

func (s *Story) indexCauses() {
	s.byCause = byCause{
		onThing: map[Thing][]ActionRule{}, onBare: map[Bare][]*Rule{}, onAnything: map[house.RoomID][]*Rule{},
		onGo: map[house.RoomID][]*Rule{}, onOccasion: map[Occasion][]*Rule{}, onTurn: map[int][]*Rule{},
		onAnswer: map[Thing]map[Phrase][]*Rule{}, topics: map[topicKey]*Topic{}, topicsOf: map[house.ItemID][]*Topic{},
	}
	for i := range s.Rules {
		s.Rules[i].Cause.index(s, &s.Rules[i])
	}
	slices.Sort(s.bareVerbs)
	s.bareVerbs = slices.Compact(s.bareVerbs)
}

func (s *Story) indexWrites() {
	items := s.house.Items
	s.firstOfName, s.moved, s.hides = make([]house.ItemID, len(items)), make([]bool, len(items)), map[Thing]bool{}
	lit, led := make([]bool, len(items)), make([]bool, len(items))
	for i := range s.Rules {
		for _, write := range s.Rules[i].Writes() {
			thing := write.First()
			switch {
			case write.Kind == Burning:
				lit[thing.Item] = true
			case write.Kind == Following:
				led[thing.Item], s.moved[thing.Item] = true, true
			case write.Kind == Place:
				s.moved[thing.Item] = true
			case write.Kind == Hidden && write.Value == 1:
				s.hides[thing] = true
			}
		}
	}
	for id, item := range items {
		first := s.house.ItemsNamed(item.Name)[0]
		s.firstOfName[id] = first
		if item.Action == house.Light || lit[first] {
			s.Lamps = append(s.Lamps, house.ItemID(id))
		}
		if led[first] {
			s.Followers = append(s.Followers, house.ItemID(id))
		}
	}
}

func (s *Story) indexVerbs() {
	for i := range s.Rules {
		if action, is := s.Rules[i].Cause.(Action); is {
			s.verbs = append(s.verbs, action.Verb)
		}
	}
	for _, item := range s.house.Items {
		if item.Action != "" {
			s.verbs = append(s.verbs, item.Action)
		}
	}
	slices.Sort(s.verbs)
	s.verbs = slices.Compact(s.verbs)
}

// wording is what the describe and words statements say.
type wording struct {
	Descriptions []Description
	Synonyms     []Synonyms
	describing   map[Subject][]*Description
	synonyms     map[house.Key][]house.Key // the names that each other word stands for
	doorWords    map[house.DoorID][]house.Key
}

// HasWording reports whether the house has any describe or words statement.
func (w *wording) HasWording() bool { return len(w.Descriptions)+len(w.Synonyms) > 0 }
