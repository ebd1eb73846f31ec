package house

import (
	"cmp"
	"fmt"
	"slices"
)

func (r *reader) readDoors(statements []statement) {
	r.Doors = make([]Door, 0, min(len(statements), maxRooms))
	for _, s := range statements {
		if door, ok := r.readDoor(s); ok && r.refusal == nil && !r.mergeWithTwin(door) {
			r.addDoor(door)
		}
		if r.refusal != nil {
			return
		}
	}
	for i := range r.Rooms {
		r.numberClashingExits(&r.Rooms[i])
	}
}

func (r *reader) readDoor(s statement) (Door, bool) {
	reading, ok := r.bestReading(s.fields)
	if !ok {
		r.leaveOut(s.line, "a door needs two directions and two rooms; write it as door N-S open Hall Kitchen")
		return Door{}, false
	}
	if first, second := r.misspelt(reading.rooms[0], s.line), r.misspelt(reading.rooms[1], s.line); first || second {
		return Door{}, false
	}
	door := Door{Line: s.line}
	for side := range door.Ends {
		door.Ends[side] = End{r.roomOrNew(reading.rooms[side], s.line), ParseDirection(reading.dirs[side])}
	}
	if reading.state != "" {
		door.State = r.state(reading.state, s.line)
	}
	s.fields = reading.rest
	for _, o := range s.options() {
		switch {
		case o.key == "key" && o.value != "":
			door.Lock.KeyName = Name(o.value)
		case o.key == "code" && o.value != "":
			door.Lock.Code = o.value
		case o.key == "needs" && fold(o.value) == "energy":
			door.Heavy = true
		default:
			r.unknownOption(s.line, o, "key=ITEM, code=CODE and needs=energy")
		}
	}
	door.Text = r.description(&s)
	return door, true
}

func (r *reader) state(word string, line int) State {
	state, known := states[fold(word)]
	if !known {
		r.warn(line, "the state "+quote(word)+" is taken as locked; write open, closed or locked")
		return Locked
	}
	return state
}

// mergeWithTwin folds a door into the one that has the same two ends, if any.
func (r *reader) mergeWithTwin(door Door) bool {
	same := func(a, b End) bool { return a.Room == b.Room && a.Dir.Same(b.Dir) }
	for _, exit := range r.Rooms[door.Ends[0].Room].Exits {
		if !same(r.End(exit), door.Ends[0]) || !same(r.End(exit.Back()), door.Ends[1]) {
			continue
		}
		twin := &r.Doors[exit.Door]
		if twin.State != door.State {
			r.warn(door.Line, fmt.Sprintf("this door is %s on line %d and %s here, and stays %[1]s; list it once", twin.State, twin.Line, door.State))
		} else if exit.Side == 0 {
			r.warn(door.Line, fmt.Sprintf("this door is on line %d already, so both are one door; list it once", twin.Line))
		}
		twin.Lock.KeyName = cmp.Or(twin.Lock.KeyName, door.Lock.KeyName)
		twin.Lock.Code = cmp.Or(twin.Lock.Code, door.Lock.Code)
		twin.Heavy = twin.Heavy || door.Heavy
		twin.Text = cmp.Or(twin.Text, door.Text)
		return true
	}
	return false
}

func (r *reader) addDoor(door Door) {
	id := DoorID(len(r.Doors))
	r.Doors = append(r.Doors, door)
	for side, end := range door.Ends {
		room := &r.Rooms[end.Room]
		if room.Exits = append(room.Exits, Exit{id, uint8(side)}); len(room.Exits) > maxDoorsPerRoom {
			r.refusal = pastLimit(door.Line, "the room "+quote(room.Name), "64 doors a room")
		}
	}
}

// numberClashingExits turns the second S of a room into S2, or the next free number.
func (r *reader) numberClashingExits(room *Room) {
	among := func(exits []Exit, dir Direction) bool {
		return slices.ContainsFunc(exits, func(e Exit) bool { return r.End(e).Dir.Same(dir) })
	}
	for i, exit := range room.Exits {
		door := &r.Doors[exit.Door]
		dir := door.Ends[exit.Side].Dir
		if !among(room.Exits[:i], dir) {
			continue
		}
		number := 2
		for among(room.Exits, dir.numbered(number)) {
			number++
		}
		renamed := dir.numbered(number)
		door.Ends[exit.Side].Dir = renamed
		r.warn(door.Line, quote(room.Name)+" has a door "+quote(dir.Name)+" already, so this one is "+quote(renamed.Name)+"; give it a direction of its own")
	}
}
