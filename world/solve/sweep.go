package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// sweep makes every move that loses nothing, until none is left. A task is a
// door to get through, or an item to take, open and read.
func (p *position) sweep() {
	for !p.over() && p.roomsReached > 0 {
		// Moves come first, so that one which the player has begun on a hint is not undone by a task.
		for m := range p.moves(usefulOnly) {
			if !m.risky {
				p.make(m)
			}
		}
		for len(p.tasks) > 0 && !p.over() {
			task := p.tasks[len(p.tasks)-1]
			p.tasks = p.tasks[:len(p.tasks)-1]
			p.search.spend(1)
			if task.Kind == world.ADoor && !p.getThrough(task.Exit) || task.Kind == world.AnItem && !p.collectFrom(task.Item) {
				p.stuck = append(p.stuck, task)
			}
		}
		if !p.progress && !p.guess() {
			return
		}
		p.tasks, p.stuck, p.progress = append(p.stuck, p.tasks...), nil, false
	}
}

func (p *position) reach(room house.RoomID) {
	p.reached[room], p.progress = true, true
	p.roomsReached++
	delete(p.search.toVisit, room)
	if !p.Seen(room) {
		p.do(Step{Room: room})
	}
	for _, exit := range slices.Backward(p.House.Rooms[room].Exits) {
		p.tasks = append(p.tasks, world.Door(exit))
	}
	p.lookAt(world.Floor(room))
}

func (p *position) lookAt(l world.Location) {
	for _, item := range slices.Backward(p.Unhidden(l)) {
		p.tasks = append(p.tasks, world.Item(item))
	}
}

// try does something to a target unless that is risky.
func (p *position) try(room house.RoomID, verb house.Verb, t world.Target) bool {
	c := world.Command{Verb: verb, Object: t}
	if t.Kind == world.AnItem && p.OwnsVerb(t.Item, verb) {
		return false // the author took the word for something else
	}
	if t.Kind == world.AnItem && len(p.Story.ActionsOn(t.Item)) > 0 {
		if ran, _ := p.Try(room, c); p.risky(c, ran) {
			return false
		}
	}
	return p.do(Step{Room: room, Command: c})
}

// unlockAndOpen reports whether a door or a container ends up open.
func (p *position) unlockAndOpen(room house.RoomID, t world.Target) bool {
	if lock := p.LockOf(t); p.State(t) == house.Locked {
		_, knowsCode := p.search.knowsCode(p.Game, t.Thing())
		switch {
		case p.KeyFor(t).Kind != world.Nothing:
			p.try(room, house.Unlock, t)
		case lock.Code != "" && knowsCode:
			p.do(Step{Room: room, Command: world.Command{Verb: world.Keycode, Object: t, Text: lock.Code}})
		default:
			for _, key := range lock.Keys {
				if !slices.Contains(p.awaiting[key], t) {
					p.awaiting[key] = append(p.awaiting[key], t)
				}
			}
		}
	}
	tooHeavy := t.Kind == world.ADoor && p.House.Doors[t.Exit.Door].Heavy && !p.Energetic()
	if p.State(t) == house.Closed && !tooHeavy {
		p.try(room, world.Open, t)
	}
	return p.State(t) == house.Open
}

func (p *position) getThrough(exit house.Exit) bool {
	beyond := p.House.End(exit.Back()).Room
	if !p.reached[beyond] && p.unlockAndOpen(p.House.End(exit).Room, world.Door(exit)) && (!p.BlockRooms().Unsolved(beyond) || p.clear(exit)) {
		p.reach(beyond)
	}
	return p.reached[beyond]
}

// collectFrom reports whether nothing more is to be had from an item.
func (p *position) collectFrom(item house.ItemID) bool {
	room, _, ok := p.roomOf(item)
	if !ok {
		return p.IsGone(item)
	}
	declared, t := &p.House.Items[item], world.Item(item)
	p.search.unsure = p.search.unsure || p.orderMatters(item)
	done := !p.search.wanted(item) || p.usable(item) || p.try(room, world.Take, t)
	if verb := verbToRead(declared); p.helps(world.Command{Verb: verb, Object: t}) {
		done = (verb == world.Examine || p.usable(item)) && p.try(room, verb, t) && done
	}
	if declared.Action == house.Light && p.House.HasDarkness() && !p.Burning(item) {
		done = p.usable(item) && p.try(room, house.Light, t) && done
	}
	if !declared.Container {
		return done
	}
	if !p.unlockAndOpen(room, t) {
		return false
	}
	p.lookAt(world.Within(item))
	return done
}

// guess types a code that no clue has given, if the search allows that. A code
// with no clue at all comes first, since the clue to another may lie behind it.
func (p *position) guess() bool {
	for _, clueless := range [...]bool{true, false} {
		for _, t := range p.stuck {
			code := p.LockOf(t).Code
			if p.search.guessing && code != "" && p.State(t) == house.Locked && (len(p.search.clues[t.Thing()]) == 0) == clueless {
				return p.do(Step{Room: p.House.End(t.Exit).Room, Command: world.Command{Verb: world.Keycode, Object: t, Text: code}, Guessed: true})
			}
		}
	}
	return false
}
