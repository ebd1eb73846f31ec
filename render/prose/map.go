package prose

import (
	"cmp"
	"fmt"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
)

// Map lists the rooms that have been seen, and where their doors lead.
func Map(g *world.Game) []Line {
	const longest = 200
	t := teller{g}
	seen, of := g.RoomsSeen()
	lines := []Line{Say(Plain, fmt.Sprintf("You have seen %d of %s.", seen, Count(of, "room")))}
	for room := range house.RoomID(len(g.House.Rooms)) {
		if g.Seen(room) && (len(lines) <= longest || room == g.Player().Room) {
			lines = append(lines, t.mapRow(room))
		}
	}
	if listed := len(lines) - 1; listed < seen {
		lines = append(lines, Say(Plain, fmt.Sprintf("And %d more.", seen-listed)))
	}
	return lines
}

func (t teller) mapRow(room house.RoomID) Line {
	var doors []string
	for _, exit := range t.ExitsOf(room) {
		doors = append(doors, t.mapDoor(exit))
	}
	pattern := "{}: {}."
	if room == t.Player().Room {
		pattern = "{} (you are here): {}."
	}
	return Compose(Plain, pattern, t.name(world.Room(room)), verbatim(cmp.Or(strings.Join(doors, ", "), "no doors")))
}

func (t teller) mapDoor(exit house.Exit) string {
	leads := " unexplored"
	if beyond := t.House.End(exit.Back()).Room; t.Seen(beyond) {
		leads = " to " + parse.Name(t.Game, world.Room(beyond))
	}
	text := parse.Name(t.Game, world.Door(exit)) + leads
	switch state := t.DoorState(exit.Door); {
	case t.House.Doors[exit.Door].OneWay:
		return text + " (" + State(t.Game, world.Door(exit)) + ")"
	case state != house.Open:
		return text + " (" + state.String() + ")"
	}
	return text
}
