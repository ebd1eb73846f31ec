package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/decor"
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

func (t teller) examined(e world.Examined) []Line {
	target := e.Target
	if target.Kind == world.Oneself && e.Text == "" {
		return append(plain("You look much as you always do."), t.holding()...)
	}
	if target.Kind == world.Oneself || target.Kind == world.APiece {
		return authored(e.Text)
	}
	if target.Kind == world.ACreature {
		return t.creature(target)
	}
	state := verbatim(State(t.Game, target))
	if target.Kind == world.ADoor && !t.House.LeadsOut(target.Exit) {
		return append(authored(e.Text), plain("{} leads only the other way.", capital(t.the(target)))...)
	}
	if target.Kind == world.ADoor {
		lines := append(authored(e.Text), plain("{} is {}.", capital(t.the(target)), state)...)
		if beyond := t.House.End(target.Exit.Back()).Room; t.Seen(beyond) {
			lines = append(lines, plain("It leads to {}.", t.the(world.Room(beyond)))...)
		}
		return lines
	}
	item := &t.House.Items[target.Item]
	lines := authored(e.Text)
	switch {
	case item.Action == house.Read:
		read := Span{Text: plain("read {}", t.the(target))[0].String(), Command: parse.Spell(t.Game, world.Command{Verb: house.Read, Object: target})}
		lines = plain("There is writing on {}. You could {}.", t.the(target), []Span{read})
	case item.IsCabinet():
		lines = append(lines, plain("It is an arcade machine. You could {}.", typed("play "+parse.Name(t.Game, target)))...)
	case e.Text == "" && !item.Container && t.Plan.Theme.PieceOf(item) != nil:
		lines = authored(decor.Standard().AccountOf(t.Plan.Theme.PieceOf(item)).TextIn(item.Name))
	case e.Text == "" && !item.Container:
		lines = plain("You see nothing special about {}.", t.the(target))
	}
	switch {
	case !item.Container:
		return lines
	case t.State(target) == house.Open: // not said, since a boot or a nest has no lid
		return append(lines, t.contents(target.Item))
	}
	return append(lines, plain("{} {}.", capital(t.theIs(target)), state)...)
}

// Commands lists the verbs that the house uses.
func Commands(g *world.Game) []Line {
	var lines []Line
	verbs := parse.Verbs(g)
	for _, verb := range verbs {
		usage := Span{Text: cmp.Or(verb.Usage, string(verb.Name)), Command: string(verb.Name)}
		lines = append(lines, Compose(Plain, "{}: {}", []Span{usage}, verbatim(cmp.Or(verb.Help, "this house's own"))))
	}
	short := slices.DeleteFunc([]string{"get", "drop", "l", "i", "x", "z"}, func(word string) bool {
		return !slices.Contains(verbs, world.BuiltIn(house.Verb(word)))
	})
	if len(g.House.Items) > 0 {
		short = append(short, "it")
	}
	return append(lines, Say(Aside, "Short forms work too: n, "+strings.Join(short, ", ")+`, again. Join commands with "then".`))
}

// Map lists the rooms that have been seen, and where their doors lead.
func Map(g *world.Game) []Line {
	const longest = 200
	t := teller{g}
	seen, of := g.RoomsSeen()
	lines := plain(fmt.Sprintf("You have seen %d of %s.", seen, Count(of, "room")))
	for id := range g.House.Rooms {
		room := house.RoomID(id)
		if !g.Seen(room) || len(lines) > longest && room != g.Player().Room {
			continue
		}
		var doors []string
		for _, exit := range g.ExitsOf(room) {
			text, beyond := parse.Name(g, world.Door(exit)), g.House.End(exit.Back()).Room
			if g.Seen(beyond) {
				text += " to " + parse.Name(g, world.Room(beyond))
			} else {
				text += " unexplored"
			}
			if state := g.DoorState(exit.Door); g.House.Doors[exit.Door].OneWay {
				text += " (" + State(g, world.Door(exit)) + ")"
			} else if state != house.Open {
				text += " (" + state.String() + ")"
			}
			doors = append(doors, text)
		}
		pattern := "{}: {}."
		if room == g.Player().Room {
			pattern = "{} (you are here): {}."
		}
		lines = append(lines, plain(pattern, t.name(world.Room(room)), verbatim(cmp.Or(strings.Join(doors, ", "), "no doors")))...)
	}
	if listed := len(lines) - 1; listed < seen {
		lines = append(lines, plain("And {} more.", verbatim(fmt.Sprint(seen-listed)))...)
	}
	return lines
}
