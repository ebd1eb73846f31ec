// Package story is what can happen in a house beyond the plain verbs. It is all
// rules, and a rule is a cause, a condition and effects.
//
// Each kind of cause, condition and effect is declared in one place, with how it
// is read, what it does, and which facts it reads or writes. Rules see a game
// only through State, and a Story does not change once it is read.
package story

import (
	"maps"
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// RuleID indexes a Story's Rules.
type RuleID int32

// Rule has effects that follow its cause, if its condition then holds.
type Rule struct {
	ID        RuleID
	Cause     Cause
	Condition Condition // nil if there is none
	Effects   []Effect
	Source    syntax.Span
}

// Holds reports whether the rule's condition does.
func (r *Rule) Holds(s State) bool { return r.Condition == nil || r.Condition.Holds(s) }

// Writes returns all that the rule's effects may change.
func (r *Rule) Writes() (writes []Write) {
	for _, effect := range r.Effects {
		writes = append(writes, effect.Writes()...)
	}
	return writes
}

// Wins reports whether the rule ends the game in a win.
func (r *Rule) Wins() bool { return slices.ContainsFunc(r.Writes(), Write.Wins) }

// Loses reports whether the rule ends the game in a loss.
func (r *Rule) Loses() bool { return slices.ContainsFunc(r.Writes(), Write.Loses) }

// Goal is one of the conditions that together win the game.
type Goal struct {
	Condition
	Source syntax.Span
}

// Story is a house's rules, indexed by their causes.
type Story struct {
	Rules []Rule // those that the author wrote with "on", in the file's order
	Goals []Goal
	Lamps []house.ItemID // the items that can give light

	house     *house.House
	afterMove []Rule
	onItem    map[house.ItemID][]ActionRule
	prizes    []*Rule
	verbs     []house.Verb
	winnable  bool // by a rule or a block room
	clearable bool // a block room that opens no door wins
}

// AfterMove returns the rules that are judged after everything that changes the game.
func (s *Story) AfterMove() []Rule { return s.afterMove }

// Verbs returns each of the author's verbs once, sorted.
func (s *Story) Verbs() []house.Verb { return s.verbs }

// OpenEnded reports whether nothing wins the house, so that its aim is to see every room.
func (s *Story) OpenEnded() bool { return !s.winnable }

// WinsByClearing reports whether clearing a block room wins the game.
func (s *Story) WinsByClearing(tiles *house.Tiles) bool { return s.clearable && tiles.Final }

// Without returns the story less the effects that make some kind of write. Its rules keep their IDs.
func (s *Story) Without(unwanted func(Write) bool) *Story {
	less := func(rules []Rule) []Rule {
		rules = slices.Clone(rules)
		for i := range rules {
			rules[i].Effects = slices.DeleteFunc(slices.Clone(rules[i].Effects), func(e Effect) bool { return slices.ContainsFunc(e.Writes(), unwanted) })
		}
		return rules
	}
	other := *s
	other.Rules, other.afterMove = less(s.Rules), less(s.afterMove)
	other.clearable = s.clearable && !unwanted(win{}.Writes()[0])
	other.indexCauses()
	return &other
}

func newStory(h *house.House, rules []Rule, goals []Goal) *Story {
	s := &Story{house: h, Rules: rules, Goals: goals, clearable: len(goals) == 0}
	if len(goals) > 0 {
		s.afterMove = []Rule{goalRule(h, goals)}
	}
	s.indexCauses()
	s.indexItems()
	endsInTiles := func(room house.Room) bool {
		return room.Tiles != nil && (room.Tiles.Endless || s.WinsByClearing(room.Tiles))
	}
	s.winnable = len(goals) > 0 || slices.ContainsFunc(h.Rooms, endsInTiles) || slices.ContainsFunc(rules, func(r Rule) bool { return r.Wins() })
	return s
}

// goalRule is the rule that all of a house's goals make together.
func goalRule(h *house.House, goals []Goal) Rule {
	conditions := make(all, len(goals))
	for i, goal := range goals {
		conditions[i] = goal.Condition
	}
	return Rule{Cause: anyMove{}, Condition: conditions, Effects: []Effect{win{h.Ending}}, Source: goals[0].Source}
}

func (s *Story) indexCauses() {
	s.onItem, s.prizes = map[house.ItemID][]ActionRule{}, nil
	for i := range s.Rules {
		s.Rules[i].Cause.index(s, &s.Rules[i])
	}
	// Items of one name share a list, or thousands of each would make millions.
	for _, first := range slices.Collect(maps.Keys(s.onItem)) {
		for _, item := range s.onItem[first][0].Items {
			s.onItem[item] = s.onItem[first]
		}
	}
}

func (s *Story) indexItems() {
	gives := make([]bool, len(s.house.Items))
	for i := range s.Rules {
		if action, is := s.Rules[i].Cause.(Action); is {
			s.verbs = append(s.verbs, action.Verb)
		}
		for _, write := range s.Rules[i].Writes() {
			for _, item := range write.Items {
				gives[item] = gives[item] || write.Kind == Burning
			}
		}
	}
	for id, item := range s.house.Items {
		if item.Action == house.Light || gives[id] {
			s.Lamps = append(s.Lamps, house.ItemID(id))
		}
		if item.Action != "" {
			s.verbs = append(s.verbs, item.Action)
		}
	}
	slices.Sort(s.verbs)
	s.verbs = slices.Compact(s.verbs)
}
