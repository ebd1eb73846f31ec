package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// The built-in commands that are worth trying: those that take some fact a way that is still wanted.

func (p *node) tryDoor(door house.DoorID) {
	id := p.thingOf(story.DoorThing(door))
	for side := range uint8(2) {
		exit := house.Exit{Door: door, Side: side}
		room := p.house.End(exit).Room
		if !p.inRegion[room] || p.game.DoorHidden(door) {
			continue
		}
		p.tryLid(world.Door(exit), id)
		p.tryRules(world.Door(exit))
		p.tryCrossing(exit)
	}
}

// tryCrossing joins the room beyond a door to the region, or else goes there: and straight back, if that is safe.
func (p *node) tryCrossing(exit house.Exit) {
	beyond := p.beyond(exit)
	if !p.inRegion[p.house.End(exit).Room] || !p.game.CanPass(exit) || p.isOver() {
		return
	}
	switch {
	case !p.inRegion[beyond] && p.canJoin(exit):
		p.joined[exit.Door] = true
		p.growRegion(beyond)
	case p.inRegion[beyond] && p.canWalkFreely(exit):
	case p.joined[exit.Door]:
		p.checkRegion(beyond)
	case p.search.avoidedRooms[beyond]:
	case p.inRegion[beyond] || !p.tryRoundTrip(exit):
		p.consider(p.stepThrough(exit))
	}
}

// tryRoundTrip goes through a door and back, and clears any block room between. It reports whether that was safe, and so done.
func (p *node) tryRoundTrip(exit house.Exit) bool {
	there, back := p.stepThrough(exit), p.stepThrough(exit.Back())
	hasArrived := func() bool { return p.room() == back.Room && !p.game.IsOver() && !hasWon(p.game.Game) }
	trial := p.beginTrial()
	p.play(there)
	if hasArrived() && p.isAmongBlocks(back.Room) {
		there.Way = p.search.clearHere(p.game.Game).way
		p.play(Step{Room: back.Room, Way: there.Way})
	}
	steps, o := []Step{there}, p.outcome()
	if arrival := o; hasArrived() {
		p.play(back)
		o = p.outcome()
		if o.key != arrival.key || o.won { // otherwise it is a stroll like any other
			steps = append(steps, back)
		}
	}
	p.search.observe(p, o)
	if !p.shouldCommit(o) {
		p.rollBack(trial)
		return false
	}
	p.commit(o, steps...)
	p.tasks = append(p.tasks, task{thingTask, p.thingOf(story.DoorThing(exit.Door))})
	return true
}

func (p *node) tryItem(item house.ItemID) {
	id, t, declared := thing(item), world.Item(item), &p.house.Items[item]
	if _, found := p.roomOf(item); !found || p.wanted[p.fact(story.Place, id)] == 0 {
		return
	}
	if declared.CanHold() && p.game.State(t) == house.Open {
		p.wakeItemsAt(world.Within(item))
	}
	held := p.game.Holds(item)
	if !declared.Fixed && !held {
		p.tryFor(story.Place, up, world.Take, t)
	}
	p.tryRules(t)
	if declared.HasLid() {
		p.tryLid(t, id)
	}
	if held || declared.Fixed {
		p.tryAction(item)
	}
	if declared.Action != house.Read {
		p.tryFor(textShown, up, world.Examine, t)
	}
	if held && p.isLive(p.fact(story.Place, id), down) {
		p.tryPuttingDown(t)
	}
}

// tryFor tries a verb if it takes a fact of its target a way that is wanted.
func (p *node) tryFor(kind story.FactKind, dir direction, verb house.Verb, t world.Target) {
	f := p.fact(kind, p.thingOf(t.Thing()))
	if p.isLive(f, dir) && (kind == story.Place || p.isTrue(p.game, f) == (dir == down)) {
		p.try(world.Command{Verb: p.builtInWord(verb, t), Object: t})
	}
}

// builtInWord returns a name for a built-in verb that the author has not taken for something else.
func (t *tracker) builtInWord(name house.Verb, on world.Target) house.Verb {
	if on.Kind != world.AnItem || !t.game.OwnsVerb(on.Item, name) {
		return name
	}
	synonyms := world.BuiltIn(name).Synonyms
	if at := slices.IndexFunc(synonyms, func(word house.Verb) bool { return !t.game.OwnsVerb(on.Item, word) }); at >= 0 {
		return synonyms[at]
	}
	return name
}

func (p *node) tryAction(item house.ItemID) {
	switch t, action := world.Item(item), p.house.Items[item].Action; action {
	case house.Read:
		p.tryFor(textShown, up, action, t)
	case house.Light:
		p.tryFor(story.Burning, up, action, t)
		p.tryFor(story.Burning, down, world.Douse, t)
	case house.Wear:
		p.tryFor(story.Worn, up, action, t)
		p.tryFor(story.Worn, down, world.TakeOff, t)
	case house.Eat, house.Drink:
		if !p.game.Energetic() && p.isLive(p.only(energy), up) || p.isLive(p.itemFact(story.Gone, item), up) {
			p.try(world.Command{Verb: action, Object: t})
		}
	}
}

func (p *node) tryLid(t world.Target, id thing) {
	switch locked := p.fact(story.Locked, id); p.game.State(t) {
	case house.Open:
		p.tryFor(story.Shut, up, world.Close, t)
	case house.Closed:
		p.tryFor(story.Shut, down, world.Open, t)
		if p.isLive(locked, up) {
			p.tryKeys(world.Lock, t)
		}
	case house.Locked:
		if p.isLive(locked, down) {
			p.tryKeys(house.Unlock, t)
			p.tryCode(t)
		}
		if p.turnsMatter {
			p.tryKeys(world.Open, t) // that takes one turn for two
		}
	}
}

// tryKeys names the key where a rule may care which it is.
func (p *node) tryKeys(verb house.Verb, t world.Target) {
	id, key := p.thingOf(t.Thing()), p.game.KeyFor(t)
	c := world.Command{Verb: p.builtInWord(verb, t), Object: t}
	if key.Kind == world.Nothing {
		return
	}
	if verb == world.Open {
		c.With = key
	}
	p.try(c)
	if len(p.groupsOn[id]) == 0 {
		return
	}
	for _, other := range p.keysFor(id) {
		if c.With = world.Item(other); c.With != key && p.game.Holds(other) {
			p.try(c)
		}
	}
}

func (p *node) tryCode(t world.Target) {
	if code := p.game.LockOf(t).Code; code != "" && p.game.State(t) == house.Locked {
		p.try(world.Command{Verb: world.Keycode, Object: t, Text: code})
	}
}

func (p *node) tryPuttingDown(t world.Target) {
	for _, room := range p.representatives {
		p.consider(Step{Room: room, Command: world.Command{Verb: world.Release, Object: t}})
	}
	p.tryPutting(t)
}

func (p *node) tryPutting(t world.Target) {
	p.effort.spend(len(p.containers) / 8)
	for _, container := range p.containers {
		if p.receptacles[container] && p.game.State(world.Item(container)) == house.Open {
			p.try(world.Command{Verb: p.builtInWord(world.Put, t), Object: t, With: world.Item(container)})
		}
	}
}

// isUndoing reports whether a command only shuts something, or puts it where no condition asks for it.
func (p *node) isUndoing(c world.Command) bool {
	switch canonicalVerb(c.Verb) {
	case world.Release, world.Put:
		return c.Object.Kind != world.AnItem || !p.testedPlaces[placement{c.Object.Item, p.game.Location(c.Object.Item).Place}]
	case world.Close, world.Lock, world.Douse, world.TakeOff:
		return true
	}
	return false
}

// roomOf returns where to stand to reach an item, which is NoRoom if it is carried.
func (p *node) roomOf(item house.ItemID) (room house.RoomID, found bool) {
	outer, shows := p.game.Outermost(item)
	if !shows || p.game.Holds(outer) || p.game.Location(outer).Room == p.room() && p.state.Follows(outer) {
		return house.NoRoom, shows
	}
	room = p.game.Location(outer).Room
	return room, p.inRegion[room]
}

// try considers a command in the room where its things are, or if they are all carried, in each where it may go differently.
func (p *node) try(c world.Command) { p.tryIn(house.NoRoom, c) }

// tryIn is try for a command that counts only in one room, unless that is NoRoom.
func (p *node) tryIn(room house.RoomID, c world.Command) {
	for _, t := range [...]world.Target{c.Object, c.With} {
		at, found := house.NoRoom, true
		switch t.Kind {
		case world.ADoor:
			at = p.house.End(t.Exit).Room
		case world.AnItem:
			at, found = p.roomOf(t.Item)
		}
		if !found || at != house.NoRoom && room != house.NoRoom && at != room {
			return
		}
		room = max(room, at)
	}
	step := Step{Room: room, Command: c}
	if c.Verb == world.Keycode && p.search.readsClues {
		_, known := p.clueFound(p.game.Game, c.Object.Thing())
		step.Guessed = !known
	}
	if room != house.NoRoom {
		p.consider(step)
		return
	}
	step.Room = p.room()
	here := p.actionClass[step.Room]
	if listed := p.consider(step); !listed && !p.isLocal(c) {
		return
	}
	for _, step.Room = range p.representatives {
		if p.actionClass[step.Room] != here {
			p.consider(step)
		}
	}
}

// isLocal reports whether a command on what is carried may do more in one room than in another.
func (p *node) isLocal(c world.Command) bool {
	groups := p.bare
	if c.Object.Kind == world.AnItem {
		groups = p.groupsOn[thing(c.Object.Item)]
	}
	isFollower := c.Object.Kind == world.AnItem && !p.game.Carries(c.Object.Item) || c.With.Kind == world.AnItem && !p.game.Carries(c.With.Item)
	return p.everyRoomDiffers || isFollower || c.Object.Kind == world.Everything || slices.ContainsFunc(groups, func(g *group) bool { return p.isRoomSpecific[g.index] })
}
