package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

var doorWords = []string{"door", "doors", "doorway", "gate", "archway"}

// direction reads "the east door" or "to the north".
func direction(words []string) house.Direction {
	if kept := without(without(withoutArticles(words), doorWords...), "to", "through"); len(kept) > 0 {
		words = kept
	}
	return house.ParseDirection(nameOf(words))
}

func (r *reading) exits(dir house.Direction) (doors []world.Target) {
	for _, exit := range r.g.ExitsToward(dir) {
		doors = append(doors, world.Door(exit))
	}
	return doors
}

// isWay reports whether one could try to go in a direction, though there is no door.
func (r *reading) isWay(dir house.Direction) bool {
	return dir.Bearing != house.Nowhere || slices.ContainsFunc(r.g.Story.DoorlessWays(), dir.Same) || r.g.Story.HasWay(r.g.Player().Room, dir)
}

// doors finds doors by direction, by the room behind them, or as "door", "keypad" or "back".
func (r *reading) doors(words []string) []world.Target {
	if len(words) > 1 && words[0] == "door" {
		if doors := r.exits(house.ParseDirection(nameOf(words[1:]))); len(doors) > 0 {
			return doors
		}
	}
	doors := r.exits(direction(words))
	if len(doors) > 0 || len(words) == 1 && len(words[0]) == 1 && isCompassPoint(words[0]) && !r.isRoom(words) {
		return doors
	}
	bare := without(withoutArticles(words), "to", "through")
	rest := without(bare, doorWords...)
	if door, known := r.g.WayBack(); known && isBack(words) {
		return []world.Target{door}
	}
	if slices.Equal(rest, []string{"keypad"}) {
		return slices.DeleteFunc(r.keypads(), func(t world.Target) bool { return t.Kind != world.ADoor })
	}
	if len(rest) == 0 && len(bare) == 1 && !strings.HasPrefix(bare[0], "door") {
		if described := r.doorsLike(bare); len(described) > 0 {
			return described // the one that the author calls a gate
		}
	}
	behind := append(r.rooms(rest), r.roomsNextDoor(rest)...)
	for _, exit := range r.g.Exits() {
		switch {
		case len(rest) == 0 && len(bare) > 0,
			slices.Equal(rest, []string{"stairs"}) && r.g.Plan.Opening(exit).Climb != 0,
			slices.Contains(behind, world.Room(r.g.House.End(exit.Back()).Room)):
			doors = append(doors, world.Door(exit))
		}
	}
	if len(doors) == 0 && (len(rest) < len(bare) || r.isRoom(rest) && len(behind) == 0) {
		return r.doorsLike(rest)
	}
	return doors
}

// roomsNextDoor finds those that a door here leads to, seen or not, by their name or its last words.
func (r *reading) roomsNextDoor(words []string) (rooms []world.Target) {
	typed := stems(strings.Join(words, " "))
	for _, exit := range r.g.Exits() {
		room := r.g.House.End(exit.Back()).Room
		name := stems(string(r.g.House.Rooms[room].Name.Key()))
		if len(typed) > 0 && len(typed) <= len(name) && slices.Equal(name[len(name)-len(typed):], typed) && typed[0] != "room" {
			rooms = append(rooms, world.Room(room))
		}
	}
	return rooms
}

// doorsLike finds doors by their state or by words of their description, as in "the back door".
func (r *reading) doorsLike(words []string) (doors []world.Target) {
	for _, exit := range r.g.Exits() {
		// A description may speak of other rooms than the one behind its door.
		room, isRoom := r.g.House.RoomNamed(nameOf(words))
		if isRoom && room != r.g.House.End(exit.Back()).Room {
			continue
		}
		if speaksOf(r.g.DoorState(exit.Door).String()+" "+r.g.House.Doors[exit.Door].Text, words) {
			doors = append(doors, world.Door(exit))
		}
	}
	return doors
}

// roomsLike finds rooms that have been seen by some of their words, as "office" does the front office.
func (r *reading) roomsLike(words []string) (rooms []world.Target) {
	const mostOffered = 6
	// Without "to", or as a direction, the words are not surely about a room.
	if !slices.Contains(words, "to") || direction(words).Bearing != house.Nowhere {
		return nil
	}
	typed := stems(strings.Join(without(withoutArticles(words), "to", "back"), " "))
	for id := 0; id < len(r.g.House.Rooms) && len(rooms) < mostOffered; id++ {
		if room := house.RoomID(id); r.g.Seen(room) && areAmong(typed, stems(string(r.g.House.Rooms[id].Name.Key()))) {
			rooms = append(rooms, world.Room(room))
		}
	}
	return rooms
}

// rooms finds a room that has been seen. Words such as "back to the" are dropped
// one at a time, since a name may begin with them.
func (r *reading) rooms(words []string) []world.Target {
	lead := 0
	for lead < min(len(words), 4) && len(without(withoutArticles(words[lead:lead+1]), "to", "back", "into")) == 0 {
		lead++
	}
	for from := range lead + 1 {
		if room, found := r.roomCalled(words[from:]); found {
			return []world.Target{world.Room(room)}
		}
	}
	return nil
}

func headings(words []string) []world.Target {
	switch bearing := direction(words).Bearing; bearing {
	case house.North, house.East, house.South, house.West:
		heading, _ := plan.Facing(bearing)
		return []world.Target{world.Toward(heading)}
	case house.Up: // the screen
		return []world.Target{world.Toward(plan.North)}
	case house.Down:
		return []world.Target{world.Toward(plan.South)}
	default:
		return nil
	}
}

func isCompassPoint(word string) bool {
	_, onCompass := plan.Facing(house.ParseDirection(house.Name(word)).Bearing)
	return onCompass
}
