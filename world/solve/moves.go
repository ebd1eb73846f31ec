package solve

import (
	"iter"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/story"
)

// move is the commands, all in one room, that set off a rule or make a meal.
type move struct {
	rule     *story.Rule // nil for a meal
	source   syntax.Span
	room     house.RoomID
	commands []world.Command
	risky    bool // it may lose something
	useful   bool // it gains something
}

const usefulOnly, usefulOrNot = true, false

// moves yields the moves that can be made. Each is found by trying it as it is
// asked for, so the caller may make one before asking for the next.
func (p *position) moves(mustBeUseful bool) iter.Seq[move] {
	return func(yield func(move) bool) {
		p.search.spend(len(p.Story.Rules) + len(p.search.meals))
		for i := range p.Story.Rules {
			rule := &p.Story.Rules[i]
			for _, c := range p.commandsFor(rule) {
				useful := p.gains(rule) || p.helps(c)
				if mustBeUseful && !useful {
					continue
				}
				m, found := p.setOff(rule, c)
				m.useful = useful
				if found && !yield(m) {
					return
				}
			}
		}
		for _, item := range p.search.meals {
			if m, found := p.mealMove(item); found && (m.useful || !mustBeUseful) && !yield(m) {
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

// commandsFor returns the commands, on items that can be reached, that a rule is written for.
func (p *position) commandsFor(rule *story.Rule) []world.Command {
	switch cause := rule.Cause.(type) {
	case story.Action:
		return p.actions(cause)
	case story.Score:
		return p.scoreReports(cause)
	default:
		p.search.unsure = true
		return nil
	}
}

func (p *position) actions(action story.Action) (commands []world.Command) {
	for _, item := range action.Items {
		if _, _, ok := p.roomOf(item); !ok {
			continue
		}
		verbs := []house.Verb{builtInName(action.Verb)}
		if verbs[0] != action.Verb && p.OwnsVerb(item, action.Verb) {
			verbs = append(verbs, action.Verb)
		}
		for _, verb := range verbs {
			c := world.Command{Verb: verb, Object: world.Item(item)}
			if len(action.With) == 0 {
				commands = append(commands, c)
			}
			for _, tool := range action.With {
				c.With = world.Item(tool)
				commands = append(commands, c)
			}
		}
	}
	return commands
}

// setOff tries a command until it sets off a rule, and returns that move.
func (p *position) setOff(rule *story.Rule, c world.Command) (move, bool) {
	for _, room := range p.roomsFor(c) {
		for _, first := range preparations(c.Verb) {
			commands := make([]world.Command, 0, len(first)+1)
			for _, verb := range first {
				commands = append(commands, world.Command{Verb: verb, Object: c.Object})
			}
			commands = append(commands, c)
			if ran, worked := p.Try(room, commands...); worked && slices.Contains(ran, rule) {
				return move{rule: rule, source: rule.Source, room: room, commands: commands, risky: p.risky(c, ran)}, true
			}
		}
	}
	return move{}, false
}

// preparations returns what to try before a verb, to take back what the sweep
// has done: an item is put down to be taken, and a chest closed to be opened.
func preparations(verb house.Verb) [][]house.Verb {
	switch verb {
	case world.Take:
		return [][]house.Verb{nil, {world.Release}}
	case world.Open, world.Lock:
		return [][]house.Verb{nil, {world.Close}}
	case house.Unlock:
		return [][]house.Verb{nil, {world.Lock}, {world.Close, world.Lock}}
	}
	return [][]house.Verb{nil}
}

// usable reports whether an item is where the sweep leaves it: in the hand, unless it is fixed.
func (p *position) usable(item house.ItemID) bool { return p.Holds(item) || p.House.Items[item].Fixed }

// mealMove returns the move that eats or drinks an item and sets off nothing, if there is one.
func (p *position) mealMove(item house.ItemID) (move, bool) {
	meal := &p.House.Items[item]
	c := world.Command{Verb: meal.Action, Object: world.Item(item)}
	if !p.usable(item) {
		return move{}, false
	}
	for _, room := range p.roomsFor(c) {
		if ran, _ := p.Try(room, c); len(ran) == 0 {
			return move{source: meal.Source, room: room, commands: []world.Command{c}, risky: p.risky(c, nil), useful: p.helps(c)}, true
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
	for _, t := range p.Story.ActionsOn(c.Object.Item) {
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
