package edit

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Subject is a room, an item or a door. It goes by name, so that it can be found in another version of the text.
type Subject struct {
	Kind house.Mentioned
	Key  house.Key  // of itself, or of a door's first room. The zero Subject has none
	Dir  house.Name // of a door
	Nth  int        // among items of one name
}

// RoomSubject is a room as a Subject.
func (s *Source) RoomSubject(room house.RoomID) Subject {
	return Subject{Kind: house.ARoom, Key: s.Rooms[room].Name.Key()}
}

// ItemSubject is an item as a Subject.
func (s *Source) ItemSubject(item house.ItemID) Subject {
	name := s.Items[item].Name
	return Subject{Kind: house.AnItem, Key: name.Key(), Nth: slices.Index(s.ItemsNamed(name), item)}
}

// DoorSubject is a door as a Subject.
func (s *Source) DoorSubject(door house.DoorID) Subject {
	end := s.Doors[door].Ends[0]
	return Subject{Kind: house.ADoor, Key: s.Rooms[end.Room].Name.Key(), Dir: end.Dir.Name}
}

// Room finds the room that a subject is.
func (s *Source) Room(subject Subject) (house.RoomID, bool) {
	room, found := s.RoomNamed(house.Name(subject.Key))
	return room, found && subject.Kind == house.ARoom
}

// Item finds the item that a subject is.
func (s *Source) Item(subject Subject) (house.ItemID, bool) {
	items := s.ItemsNamed(house.Name(subject.Key))
	if subject.Kind != house.AnItem || subject.Nth >= len(items) {
		return house.NoItem, false
	}
	return items[subject.Nth], true
}

// Door finds the door that a subject is.
func (s *Source) Door(subject Subject) (house.DoorID, bool) {
	exit, found := s.ExitNamed(house.Name(subject.Key), subject.Dir)
	return exit.Door, found && subject.Kind == house.ADoor
}

// LineOf returns where a subject is declared, or 0.
func (s *Source) LineOf(subject Subject) int {
	if room, found := s.Room(subject); found {
		return s.Rooms[room].Source.Line
	}
	if item, found := s.Item(subject); found {
		return s.Items[item].Source.Line
	}
	if door, found := s.Door(subject); found {
		return s.Doors[door].Source.Line
	}
	return 0
}

// DeclaredAt returns what a line declares, or the zero Subject.
func (s *Source) DeclaredAt(line int) Subject {
	statement, found := s.StatementAt(line)
	if !found {
		return Subject{}
	}
	if room := slices.IndexFunc(s.Rooms, func(r house.Room) bool { return r.Source.Line == line }); room >= 0 && statement.Keyword() == syntax.Room {
		return s.RoomSubject(house.RoomID(room))
	}
	if door := slices.IndexFunc(s.Doors, func(d house.Door) bool { return d.Source.Line == line }); door >= 0 {
		return s.DoorSubject(house.DoorID(door))
	}
	if item := slices.IndexFunc(s.Items, func(i house.Item) bool { return i.Source.Line == line && !i.Adopted }); item >= 0 {
		return s.ItemSubject(house.ItemID(item))
	}
	return Subject{}
}

// About returns what a line declares, or else the first thing that its statement names.
func (s *Source) About(line int) Subject {
	statement, found := s.StatementAt(line)
	if declared := s.DeclaredAt(line); !found || declared != (Subject{}) {
		return declared
	}
	switch mentions := s.mentions[statement.Line()]; {
	case len(mentions) == 0 || mentions[0].Of == house.AFlag:
		return Subject{}
	case len(mentions) > 1 && mentions[1].Of == house.ADoor:
		return s.DoorSubject(mentions[1].Door)
	default:
		return Subject{Kind: mentions[0].Of, Key: mentions[0].Key}
	}
}

// RulesNaming returns the rules that mention a subject, in their cause, their condition or their effects.
func (s *Source) RulesNaming(subject Subject) (rules []syntax.Statement) {
	isOfSubject := func(m house.Mention) bool {
		if m.Of == house.ADoor {
			return s.DoorSubject(m.Door) == subject
		}
		return m.Of == subject.Kind && m.Key == subject.Key
	}
	for _, rule := range s.statements(syntax.On) {
		for line, last := rule.Line(), rule.LastLine(); line <= last; line++ {
			if slices.ContainsFunc(s.mentions[line], isOfSubject) {
				rules = append(rules, rule)
				break
			}
		}
	}
	return rules
}
