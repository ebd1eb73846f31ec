package story

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Goal is one of the conditions that together win the game.
type Goal struct {
	Condition
	Source syntax.Span
}

// goalKind is how a condition is written after "goal".
type goalKind struct {
	word string
	Help
	read func(*reader, *syntax.Fields) (Condition, *house.Diagnostic)
}

func goalKinds() []goalKind {
	return []goalKind{
		{"reach", Help{"`goal reach ROOM`", "The player is in the room"}, readReach},
		{"hold", Help{"`goal hold ITEM`", "The player holds the item"}, readHold},
		{"put", Help{"`goal put ITEM PLACE`", "The item is in the room or the container"}, readPut},
	}
}

func (r *reader) readGoals() (goals []Goal) {
	for _, s := range r.Statements(syntax.Goal) {
		condition, mistake := r.readGoal(s.Fields())
		if mistake != nil {
			r.Report(mistake)
			continue
		}
		goals = append(goals, Goal{condition, s.Span()})
	}
	return goals
}

func (r *reader) readGoal(fields syntax.Fields) (Condition, *house.Diagnostic) {
	word := fields.Next()
	for _, kind := range goalKinds() {
		if kind.word != word.Folded() {
			continue
		}
		condition, mistake := kind.read(r, &fields)
		if mistake == nil {
			r.ExpectEnd(&fields)
		}
		return condition, mistake
	}
	return nil, house.ErrorAt(word.Span, "a goal is goal reach ROOM, goal hold ITEM or goal put ITEM ROOM")
}

func readReach(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	room, mistake := r.FindRoom(fields.Name())
	return PlayerIn{room}, mistake
}

func readHold(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	items, mistake := r.FindItems(fields.Name())
	return ItemIn{Items: items, Place: house.InHand()}, mistake
}

func readPut(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	items, mistake := r.FindItems(fields.Name())
	if mistake != nil {
		return nil, mistake
	}
	place, mistake := r.readPlace(fields)
	return ItemIn{Items: items, Place: place}, mistake
}

// readPlace takes a place, and any small word before it.
func (r *reader) readPlace(fields *syntax.Fields) (house.Place, *house.Diagnostic) {
	if word := fields.Peek().Folded(); slices.Contains([]string{"in", "into", "on", "to"}, word) && !r.isRoom(word) && !r.isItem(word) {
		fields.Next()
	}
	return r.FindPlace(fields.Name())
}

// goalRule is the rule that all of a house's goals make together.
func goalRule(h *house.House, goals []Goal) Rule {
	conditions := make(all, len(goals))
	for i, goal := range goals {
		conditions[i] = goal.Condition
	}
	return Rule{ID: noRule, Cause: anyMove{}, Condition: conditions, Effects: []Effect{win{h.Ending}}, Source: goals[0].Source}
}
