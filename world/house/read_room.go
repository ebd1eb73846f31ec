package house

import (
	"cmp"
	"fmt"
	"unicode/utf8"
)

func (r *reader) readRooms(statements []statement) {
	r.Rooms = make([]Room, 0, min(len(statements), maxRooms))
	for _, s := range statements {
		name := s.name()
		if name == "" {
			r.leaveOut(s.line, "this room has no name; write room NAME")
			continue
		}
		id, repeated := r.RoomNamed(name)
		if repeated {
			r.warn(s.line, fmt.Sprintf("the room %s is on line %d already, so both are one room; remove or rename one", quote(name), r.Rooms[id].Line))
		} else if id = r.addRoom(name, s.line); r.refusal != nil {
			return
		} else {
			r.declared = append(r.declared, name.Key())
		}
		room := &r.Rooms[id]
		for _, o := range s.options() {
			switch value := fold(o.value); {
			case o.key == "style":
				room.Style = Name(o.value)
			case o.key == "light" && (value == "dark" || value == "lit"):
				room.Dark = value == "dark"
				r.dark = r.dark || room.Dark
			default:
				r.unknownOption(s.line, o, "style= and light=dark|lit")
			}
		}
		r.warnOfStrandedWord(name, s)
		room.Text = cmp.Or(room.Text, r.description(&s))
	}
}

func (r *reader) addRoom(name Name, line int) RoomID {
	if len(r.Rooms) == maxRooms {
		r.refusal = pastLimit(line, "the house", "100,000 rooms")
		return 0
	}
	id := RoomID(len(r.Rooms))
	r.Rooms = append(r.Rooms, Room{Name: name, Line: line})
	r.rooms[name.Key()] = id
	return id
}

func (r *reader) isDeclared(name Name) bool {
	id, ok := r.RoomNamed(name)
	return ok && int(id) < len(r.declared)
}

// misspelt reports an undeclared name that is nearly a declared room's.
func (r *reader) misspelt(name Name, line int) bool {
	if _, exists := r.RoomNamed(name); exists {
		return false
	}
	near := r.nearestRoom(name.Key())
	if near != NoRoom {
		r.leaveOut(line, "there is no room "+quote(name)+"; did you mean "+quote(r.Rooms[near].Name)+"?")
	}
	return near != NoRoom
}

func (r *reader) nearestRoom(key Key) RoomID {
	const shortestName, mostEdits = 5, 2
	// Every name against every other would take minutes in the largest files.
	const mostComparisons = 3_000_000
	best, known := r.nearest[key]
	if known {
		return best
	}
	best = NoRoom
	limit := mostEdits
	for id, declared := range r.declared {
		if r.comparisons += 1 + len(key)*len(key)/256; r.comparisons > mostComparisons || limit == 0 {
			break
		}
		if edits := key.EditsTo(declared, limit); edits <= limit && utf8.RuneCountInString(string(declared)) >= shortestName {
			best, limit = RoomID(id), edits-1
		}
	}
	r.nearest[key] = best
	return best
}

// roomOrNew returns the room of that name, creating it if need be.
func (r *reader) roomOrNew(name Name, line int) RoomID {
	if id, exists := r.RoomNamed(name); exists {
		return id
	}
	r.warn(line, "the room "+quote(name)+" is not declared, so it was created; add the line "+quote("room "+name))
	return r.addRoom(name, line)
}

func (r *reader) readStart(statements []statement) {
	chosenOn := 0
	for _, s := range statements {
		switch name := s.name(); {
		case name == "":
			r.leaveOut(s.line, "start names no room; write start ROOM")
		case chosenOn != 0:
			r.warn(s.line, fmt.Sprintf("the start on line %d is used, not this one; keep only one", chosenOn))
		case len(r.Rooms) > 0 && !r.misspelt(name, s.line):
			r.Start, chosenOn = r.roomOrNew(name, s.line), s.line
			r.expectEnd(&s)
		}
	}
	if len(r.Rooms) == 0 {
		r.refusal = &Refusal{Reason: `the house has no room; begin with a line such as "room Hall"`}
	} else if len(statements) == 0 {
		first := r.Rooms[0]
		r.warn(first.Line, "there is no start, so the game starts in "+quote(first.Name)+"; add the line "+quote("start "+first.Name))
	}
}

func (r *reader) expectEnd(s *statement) {
	if extra, _ := s.text(); extra != "" {
		r.warn(s.line, quote(extra)+" is ignored; put # before it if it is a comment")
	}
}

func (r *reader) warnOfDoorlessRooms() {
	for _, room := range r.Rooms {
		if len(room.Exits) == 0 && len(r.Rooms) > 1 {
			r.warn(room.Line, "the room "+quote(room.Name)+" has no door; add one, or remove the room")
		}
	}
}
