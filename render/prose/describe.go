package prose

import (
	"fmt"
	"slices"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
)

func (t teller) room(room house.RoomID) []Line {
	lines := append(plain("You are in {}.", t.the(world.Room(room))), authored(t.TextOf(world.Room(room)))...)
	lines = append(lines, t.darkness(room)...)
	if len(t.House.Rooms[room].Exits) > 0 || !t.BlockRooms().Unsolved(room) {
		lines = append(lines, t.doors(room))
	}
	return slices.Concat(lines, t.sights(), t.grid())
}

// sights lists the items and the creatures that can be seen in the room.
func (t teller) sights() (lines []Line) {
	if items := t.inventory(world.Floor(t.Player().Room)); items != nil {
		lines = plain("You see: {}.", items)
		if t.IsPitchDark() {
			lines = plain("You can feel: {}.", items)
		}
	}
	lines = append(lines, t.company()...)
	var creatures [][]Span
	for _, c := range t.Night().CreaturesHere() {
		creatures = append(creatures, append(t.name(c), Span{Text: " (" + State(t.Game, c) + ")"}))
	}
	if creatures != nil {
		lines = append(lines, plain("With you: {}.", list(creatures, ", "))...)
	}
	return lines
}

func (t teller) doors(room house.RoomID) Line {
	var doors [][]Span
	for _, exit := range t.ExitsOf(room) {
		doors = append(doors, t.door(exit))
	}
	if len(doors) == 0 {
		return Say(Plain, "There are no doors.")
	}
	return Compose(Plain, "Doors: {}.", list(doors, ", "))
}

func (t teller) door(exit house.Exit) []Span {
	return append(t.name(world.Door(exit)), Span{Text: " (" + State(t.Game, world.Door(exit)) + ")"})
}

// State says how a door or a container stands, and what else shows at a glance.
func State(g *world.Game, t world.Target) string {
	switch {
	case t.Kind == world.ACreature:
		return creatureState(g, t.Creature)
	case t.Kind == world.AnItem && g.Burning(t.Item):
		return "lit"
	case t.Kind == world.AnItem && g.InUse(t.Item) && g.House.Items[t.Item].Action == house.Wear:
		return "worn"
	case t.Kind == world.AnItem && g.InUse(t.Item):
		return "wielded"
	case t.Kind == world.Oneself || t.Kind == world.AnItem && !g.House.Items[t.Item].HasLid():
		return ""
	case t.Kind == world.ADoor && !g.House.LeadsOut(t.Exit):
		return "no way back"
	case t.Kind == world.ADoor && g.House.Doors[t.Exit.Door].OneWay:
		return lidState(g, t) + ", one way"
	}
	return lidState(g, t)
}

func lidState(g *world.Game, t world.Target) string {
	switch {
	case g.State(t) == house.Locked && g.LockOf(t).Code != "":
		return "locked, with a keypad"
	case t.Kind == world.ADoor && g.State(t) == house.Closed && g.House.Doors[t.Exit.Door].Heavy:
		return "closed, and heavy"
	}
	return g.State(t).String()
}

// inventory lists a location's items, each open container with its contents.
func (t teller) inventory(l world.Location) []Span {
	var parts [][]Span
	for item := range t.ItemsAt(l) {
		if t.House.Items[item].Role != house.Plain {
			continue
		}
		target := world.Item(item)
		part, within := t.name(target), " inside)"
		if t.House.Items[item].Surface {
			within = " on it)"
		}
		if state := State(t.Game, target); state != "" && state != house.Open.String() {
			part = append(part, Span{Text: " (" + state + ")"})
		} else if inside := t.inventory(world.Within(item)); inside != nil {
			part = slices.Concat(part, verbatim(" (with "), inside, verbatim(within))
		}
		parts = append(parts, part)
	}
	return list(parts, ", ")
}

func (t teller) holding() []Line {
	if items := t.inventory(world.Hands()); items != nil {
		return plain("You are holding: {}.", items)
	}
	return plain("You are holding nothing.")
}

func (t teller) score() []Line {
	tally := "You have " + Count(t.Score(), "point") + " after " + Count(t.Moves(), "move")
	if seen, of := t.RoomsSeen(); of > 1 {
		tally += fmt.Sprintf(", and have seen %d of %d rooms", seen, of)
	}
	return plain(tally + ".")
}

func (t teller) contents(container house.ItemID) Line {
	target := world.Item(container)
	switch inside := t.inventory(world.Within(container)); {
	case inside == nil:
		return Compose(Plain, "There is nothing {} {}.", verbatim(parse.Preposition(t.Game, target)), t.the(target))
	case t.House.Items[container].Surface:
		return Compose(Plain, "On it: {}.", inside)
	default:
		return Compose(Plain, "Inside: {}.", inside)
	}
}
