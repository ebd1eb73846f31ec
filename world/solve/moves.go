package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// move is the commands, all in one room, that set off a trigger or make a meal.
type move struct {
	trigger  *house.Trigger // nil for a meal
	line     int
	room     house.RoomID
	commands []world.Command
	risky    bool
}

// moves returns the moves that are not yet made and can be made now.
func (p *position) moves() (moves []move) {
	p.search.spend(len(p.fired) + len(p.search.meals))
	for i := range p.House.Triggers {
		if !p.fired[i] {
			moves = p.appendTrigger(moves, &p.House.Triggers[i])
		}
	}
	for _, item := range p.search.meals {
		meal := &p.House.Items[item]
		if room, _, ok := p.roomOf(item); ok && p.search.heavy && !p.Energetic() && (meal.Fixed || p.Holds(item)) {
			c := world.Command{Verb: meal.Action, Object: world.Item(item)}
			for _, room := range p.quietRooms(item, c.Verb, room) {
				moves = append(moves, move{line: meal.Line, room: room, commands: []world.Command{c}, risky: p.search.risky(c, nil)})
			}
		}
	}
	return moves
}

func (p *position) riskyMoves() []move {
	return slices.DeleteFunc(p.moves(), func(m move) bool { return !m.risky })
}

func (p *position) make(m move) {
	if m.trigger != nil {
		p.fired[m.trigger.Index] = true
	}
	for _, c := range m.commands {
		p.do(Step{Room: m.room, Command: c})
	}
	p.progress = true
}

func (p *position) appendTrigger(moves []move, t *house.Trigger) []move {
	tools := []world.Target{{}}
	if len(t.With) > 0 {
		tools = tools[:0]
		for _, tool := range t.With {
			tools = append(tools, world.Item(tool))
		}
	}
	for _, item := range t.Items {
		for _, tool := range tools {
			c := world.Command{Verb: builtInName(t.Verb), Object: world.Item(item), With: tool}
			if p.OwnsVerb(item, t.Verb) {
				c.Verb = t.Verb
			}
			commands := p.leadUp(c)
			if commands == nil {
				continue
			}
			risky := slices.ContainsFunc(commands, func(c world.Command) bool { return p.search.risky(c, t) })
			for _, room := range p.roomsFor(t, c) {
				moves = append(moves, move{t, t.Line, room, commands, risky})
			}
		}
	}
	return moves
}

// roomsFor returns the room, if there is one, where a command sets off a trigger.
func (p *position) roomsFor(t *house.Trigger, c world.Command) []house.RoomID {
	room := t.Room
	for _, target := range [...]world.Target{c.Object, c.With} {
		if target.Kind == 0 {
			continue
		}
		at, carried, ok := p.roomOf(target.Item)
		if !ok || !carried && room != house.NoRoom && room != at {
			return nil
		}
		if !carried {
			room = at
		}
	}
	switch {
	case room == house.NoRoom:
		return p.quietRooms(c.Object.Item, c.Verb, p.Player().Room)
	case p.reached[room]:
		return []house.RoomID{room}
	}
	return nil
}

// quietRooms returns a room for a verb on an item in which no trigger for one
// room alone takes its place. It is here, if here will do.
func (p *position) quietRooms(item house.ItemID, verb house.Verb, here house.RoomID) []house.RoomID {
	quiet := func(room house.RoomID) bool {
		return !slices.ContainsFunc(p.House.TriggersOn(item), func(t *house.Trigger) bool {
			return t.Room == room && len(t.With) == 0 && builtInName(t.Verb) == builtInName(verb)
		})
	}
	if _, carried, _ := p.roomOf(item); quiet(here) || !carried {
		return []house.RoomID{here}
	}
	for room, reached := range p.reached {
		if reached && quiet(house.RoomID(room)) {
			return []house.RoomID{house.RoomID(room)}
		}
	}
	return nil
}

// leadUp returns a command, after those that make it possible: a held item is
// put down to be taken, and an open chest closed to be opened. It is nil if the
// command cannot work yet.
func (p *position) leadUp(c world.Command) []world.Command {
	item, declared := c.Object.Item, &p.House.Items[c.Object.Item]
	after := func(possible bool, verbs ...house.Verb) (commands []world.Command) {
		for _, verb := range verbs {
			commands = append(commands, world.Command{Verb: verb, Object: c.Object})
		}
		if !possible {
			return nil
		}
		return append(commands, c)
	}
	intoContainer := c.Verb == world.Put && c.With.Kind != 0 && p.House.Items[c.With.Item].Container
	if c.With.Kind != 0 && !intoContainer && !p.Holds(c.With.Item) && !p.House.Items[c.With.Item].Fixed {
		return nil
	}
	state := p.State(c.Object)
	hasKey := declared.Container && p.KeyFor(c.Object).Kind != 0 && (c.With.Kind == 0 || p.House.Fits(c.With.Item, declared.Lock))
	switch lidded := declared.Container && !p.OwnsVerb(item, c.Verb); {
	case c.Verb == world.Take && p.Holds(item):
		return after(true, world.Release)
	case c.Verb == world.Take:
		return after(true)
	case intoContainer && !p.OwnsVerb(item, c.Verb):
		return after(p.Holds(item) && p.State(c.With) == house.Open)
	case c.Verb == world.Release:
		return after(p.Holds(item))
	case declared.Action == c.Verb:
		return after(declared.Fixed || p.Holds(item))
	case lidded && c.Verb == world.Open && state == house.Open:
		return after(true, world.Close)
	case lidded && c.Verb == world.Open:
		return after(state == house.Closed)
	case lidded && c.Verb == world.Close:
		return after(state == house.Open)
	case lidded && c.Verb == world.Lock:
		return after(hasKey && state != house.Locked, []house.Verb{world.Close}[min(state, 1):]...)
	case lidded && c.Verb == house.Unlock:
		return after(hasKey, []house.Verb{world.Close, world.Lock}[state:]...)
	}
	return after(true)
}
