package edit

import (
	"errors"
	"slices"
	"strconv"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Delete removes the statement at a line. A room takes its doors and things with it, a container leaves its
// own behind, and each takes the rules that are about it. A rule that only names it stays, for the author to mend.
func (s *Source) Delete(line int) (Change, error) {
	statement, found := s.StatementAt(line)
	if !found {
		return Change{}, errors.New("there is nothing here to delete")
	}
	subject := s.DeclaredAt(line)
	if _, isRoom := s.Room(subject); isRoom && s.DeclaredRooms == 1 {
		return Change{}, errors.New("a house needs one room")
	}
	gone := s.goneWith(subject)
	doomed := slices.DeleteFunc(slices.Clone(s.File.Statements), func(st syntax.Statement) bool {
		return st.Line() != statement.Line() && (!gone[s.About(st.Line())] || st.Keyword() == syntax.Start)
	})
	change := s.changed(0, slices.Concat(s.removals(doomed), s.mendSurvivors(gone))...)
	if len(doomed) > 1 {
		change.Note = strconv.Itoa(len(doomed)) + " statements were deleted. Undo brings them back."
	}
	return change, nil
}

func (s *Source) goneWith(subject Subject) map[Subject]bool {
	gone := map[Subject]bool{}
	if subject != (Subject{}) {
		gone[subject] = true
	}
	room, isRoom := s.Room(subject)
	if !isRoom {
		return gone
	}
	for _, exit := range s.Rooms[room].Exits {
		gone[s.DoorSubject(exit.Door)] = true
	}
	for id, item := range s.Items {
		place := item.Place
		for place.Container != house.NoItem {
			place = s.Items[place.Container].Place
		}
		if place.Room == room && !item.Adopted {
			gone[s.ItemSubject(house.ItemID(id))] = true
		}
	}
	return gone
}

// removals leaves the comments among a rule's effects.
func (s *Source) removals(statements []syntax.Statement) (edits []syntax.Edit) {
	for _, statement := range statements {
		edits = append(edits, syntax.RemoveLine(statement.Span()))
		if statement.Keyword() == syntax.On {
			for _, effect := range statement.Body() {
				edits = append(edits, syntax.RemoveLine(effect.Rest().Span))
			}
			continue
		}
		for line := statement.Line() + 1; line <= statement.LastLine(); line++ {
			edits = append(edits, syntax.RemoveLine(syntax.Span{Line: line, Column: 1, End: 2}))
		}
	}
	return edits
}

// mendSurvivors mends the declarations that stay: the start, what was inside a container, and locks that have lost their key.
func (s *Source) mendSurvivors(gone map[Subject]bool) (edits []syntax.Edit) {
	if gone[s.RoomSubject(s.Start)] {
		other := s.Rooms[0].Name // those that are declared come first
		if s.Start == 0 {
			other = s.Rooms[1].Name
		}
		for _, start := range s.statements(syntax.Start) {
			fields := start.Fields()
			edits = append(edits, syntax.Replace(fields.Name().Span, string(other)))
		}
	}
	loseKey := func(lock house.Lock, line int) {
		if d, found := s.declarationAt(line); found && len(lock.Keys) == 1 && gone[s.ItemSubject(lock.Keys[0])] {
			edits = append(edits, d.setOption("key", "")...)
		}
	}
	for _, door := range s.Doors {
		if len(door.Lock.Keys) > 0 {
			loseKey(door.Lock, door.Source.Line)
		}
	}
	for _, item := range s.Items {
		if len(item.Lock.Keys) > 0 {
			loseKey(item.Lock, item.Source.Line)
		}
		if holder := item.Place.Container; holder != house.NoItem && gone[s.ItemSubject(holder)] {
			if d, found := s.declarationAt(item.Source.Line); found {
				edits = append(edits, syntax.Replace(d.names[1], string(s.PlaceName(s.Items[holder].Place))))
			}
		}
	}
	return edits
}
