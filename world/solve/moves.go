package solve

import (
	"iter"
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
	risky    bool // it may lose something
	useful   bool // it gains something
}

// moves yields the moves that can be made. Each is worked out as it is asked
// for, so the caller may make one before asking for the next.
func (p *position) moves() iter.Seq[move] {
	return func(yield func(move) bool) {
		p.search.spend(len(p.House.Triggers) + len(p.search.meals))
		for i := range p.House.Triggers {
			t := &p.House.Triggers[i]
			for _, c := range p.causes(t) {
				if m, ok := p.setOff(t, c); ok && !yield(m) {
					return
				}
			}
		}
		for _, item := range p.search.meals {
			if m, ok := p.dine(item); ok && !yield(m) {
				return
			}
		}
	}
}

func (p *position) make(m move) {
	for _, c := range m.commands {
		// Should the rules refuse what was foreseen, nothing more can be proved.
		if !p.do(Step{Room: m.room, Command: c}) && !p.over() && !m.risky {
			p.search.budget = 0
		}
	}
}

// causes returns the commands, on items that can be reached, that a trigger is written for.
func (p *position) causes(t *house.Trigger) (commands []world.Command) {
	if t.IsPrize() {
		return p.scoreReports(t)
	}
	for _, item := range t.Items {
		if _, _, ok := p.roomOf(item); !ok {
			continue
		}
		verbs := []house.Verb{builtInName(t.Verb)}
		if verbs[0] != t.Verb && p.OwnsVerb(item, t.Verb) {
			verbs = append(verbs, t.Verb)
		}
		for _, verb := range verbs {
			c := world.Command{Verb: verb, Object: world.Item(item)}
			if len(t.With) == 0 {
				commands = append(commands, c)
			}
			for _, tool := range t.With {
				c.With = world.Item(tool)
				commands = append(commands, c)
			}
		}
	}
	return commands
}

// setOff returns the move in which a command sets off a trigger, if there is one.
func (p *position) setOff(t *house.Trigger, c world.Command) (move, bool) {
	before, possible := p.leadUp(c)
	if !possible {
		return move{}, false
	}
	for _, room := range p.roomsFor(c) {
		if slices.Contains(p.SetsOff(room, c), t) {
			m := move{trigger: t, line: t.Line, room: room, commands: append(before, c), useful: p.gains(t) || p.helps(c)}
			m.risky = slices.ContainsFunc(m.commands, func(c world.Command) bool { return p.risky(room, c) })
			return m, true
		}
	}
	return move{}, false
}

// dine returns the move that eats or drinks an item and sets off nothing, if there is one.
func (p *position) dine(item house.ItemID) (move, bool) {
	meal := &p.House.Items[item]
	c := world.Command{Verb: meal.Action, Object: world.Item(item)}
	if !p.usable(item) {
		return move{}, false
	}
	for _, room := range p.roomsFor(c) {
		if len(p.SetsOff(room, c)) == 0 {
			return move{line: meal.Line, room: room, commands: []world.Command{c}, risky: p.risky(room, c), useful: p.helps(c)}, true
		}
	}
	return move{}, false
}

// roomsFor returns the rooms in which a command can be given, less those in which
// it would only do the same as in another.
func (p *position) roomsFor(c world.Command) []house.RoomID {
	var rooms []house.RoomID
	for _, target := range [...]world.Target{c.Object, c.With} {
		if target.Kind == world.Nothing {
			continue
		}
		at, carried, ok := p.roomOf(target.Item)
		if !ok || !carried && rooms != nil && rooms[0] != at {
			return nil
		}
		if !carried {
			rooms = []house.RoomID{at}
		}
	}
	if rooms != nil {
		return rooms
	}
	for _, t := range p.House.TriggersOn(c.Object.Item) {
		if t.Room != house.NoRoom && p.reached[t.Room] {
			rooms = append(rooms, t.Room)
		}
	}
	if here := p.Player().Room; !slices.Contains(rooms, here) {
		return slices.Insert(rooms, 0, here)
	}
	for room, reached := range p.reached {
		if reached && !slices.Contains(rooms, house.RoomID(room)) {
			return append(rooms, house.RoomID(room))
		}
	}
	return rooms
}
