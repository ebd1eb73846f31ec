package house

import (
	"cmp"
	"fmt"
	"slices"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

func (r *Resolver) readDoors() {
	statements := r.statements[syntax.Door]
	r.Doors = make([]Door, 0, min(len(statements), maxRooms))
	for _, s := range statements {
		if door, ok := r.readDoor(s); ok && r.Refusal == nil && !r.mergeWithEarlier(door) {
			r.addDoor(door)
		}
		if r.Refusal != nil {
			return
		}
	}
	for i := range r.Rooms {
		r.numberClashingExits(&r.Rooms[i])
	}
	r.flattenIfDrawnFromAbove()
}

func (r *Resolver) readDoor(s syntax.Statement) (Door, bool) {
	door := Door{Source: s.Span()}
	reading, ok := r.bestReading(s.Fields())
	if !ok {
		r.leaveOut(door.Source, "a door needs two directions and two rooms; write it as door N-S open Hall Kitchen")
		return Door{}, false
	}
	firstMisspelt := r.reportIfMisspelt(reading.rooms[0])
	secondMisspelt := r.reportIfMisspelt(reading.rooms[1])
	if firstMisspelt || secondMisspelt {
		return Door{}, false
	}
	for side := range door.Ends {
		door.Ends[side] = End{r.roomOrNew(reading.rooms[side]), ParseDirection(reading.dirs[side])}
	}
	if reading.state.Text != "" {
		door.State = r.state(reading.state)
	}
	for _, o := range reading.rest.Options() {
		yes, isYesOrNo := yesOrNo(o.Value.Text)
		switch {
		case o.Key == "hidden" && isYesOrNo:
			door.Hidden = yes
		case o.Key == "oneway" && isYesOrNo:
			door.OneWay = yes
		case o.Key == "key" && o.Value.Text != "":
			door.Lock.KeyName = o.Value
		case o.Key == "code" && o.Value.Text != "":
			door.Lock.Code = o.Value.Text
		case o.Key == "needs" && o.Value.Folded() == "energy":
			door.Heavy = true
		default:
			r.unknownOption(o, "key=ITEM, code=CODE, needs=energy, hidden=yes and oneway=yes")
		}
	}
	door.Text = r.description(&reading.rest)
	return door, true
}

// IsState reports whether a word says how a door stands.
func IsState(word string) bool {
	_, known := states[plaintext.Fold(word)]
	return known
}

func (r *Resolver) state(word syntax.Field) State {
	state, known := states[word.Folded()]
	if known {
		return state
	}
	advice := "write open, closed or locked"
	if nearOptions[word.Folded()] == "code=" {
		advice = "write that, and add the option code=CODE for a keypad"
	}
	r.Report(WarningAt(word.Span, "the state "+quote(word.Text)+" is taken as locked; "+advice).Suggesting(Locked.String()))
	return Locked
}

// mergeWithEarlier folds a door into the one that has the same two ends, if any.
func (r *Resolver) mergeWithEarlier(door Door) bool {
	same := func(a, b End) bool { return a.Room == b.Room && a.Dir.Same(b.Dir) }
	for _, exit := range r.Rooms[door.Ends[0].Room].Exits {
		if !same(r.End(exit), door.Ends[0]) || !same(r.End(exit.Back()), door.Ends[1]) {
			continue
		}
		earlier := &r.Doors[exit.Door]
		if earlier.State != door.State {
			r.warn(door.Source, fmt.Sprintf("this door is %s on line %d and %s here, and stays %[1]s; list it once", earlier.State, earlier.Source.Line, door.State))
		} else if exit.Side == 0 {
			r.warn(door.Source, fmt.Sprintf("this door is on line %d already, so both are one door; list it once", earlier.Source.Line))
		}
		earlier.Lock.KeyName = cmp.Or(earlier.Lock.KeyName, door.Lock.KeyName)
		earlier.Lock.Code = cmp.Or(earlier.Lock.Code, door.Lock.Code)
		earlier.Heavy = earlier.Heavy || door.Heavy
		earlier.Hidden = earlier.Hidden || door.Hidden
		if door.OneWay && exit.Side == 1 {
			r.warn(door.Source, fmt.Sprintf("this door is on line %d the other way round, so oneway= is ignored here; list it once", earlier.Source.Line))
		}
		earlier.OneWay = earlier.OneWay || door.OneWay && exit.Side == 0
		earlier.Text = cmp.Or(earlier.Text, door.Text)
		return true
	}
	return false
}

func (r *Resolver) addDoor(door Door) {
	id := DoorID(len(r.Doors))
	r.Doors = append(r.Doors, door)
	for side, end := range door.Ends {
		room := &r.Rooms[end.Room]
		room.Exits = append(room.Exits, Exit{id, uint8(side)})
		if len(room.Exits) > maxDoorsPerRoom {
			r.refuse(door.Source, "the room "+quote(room.Name), "64 doors a room")
		}
	}
}

// numberClashingExits turns the second S of a room into S2, or the next free number.
func (r *Resolver) numberClashingExits(room *Room) {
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
		r.warn(door.Source, quote(room.Name)+" has a door "+quote(dir.Name)+" already, so this one is "+quote(renamed.Name)+"; give it a direction of its own")
	}
}
