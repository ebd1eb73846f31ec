package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// The built-in commands that are worth trying: those that take some fact a way that is still wanted.

func (n *node) tryDoor(door house.DoorID) {
	id := n.thingOf(story.DoorThing(door))
	for side := range uint8(2) {
		exit := house.Exit{Door: door, Side: side}
		room := n.house.End(exit).Room
		if !n.inRegion[room] || n.game.DoorHidden(door) {
			continue
		}
		n.tryLid(world.Door(exit), id)
		n.tryRules(world.Door(exit))
		n.tryCrossing(exit)
	}
}

// tryCrossing grows the region through a door if it can. Otherwise it tries going there and back, and then just going.
func (n *node) tryCrossing(exit house.Exit) {
	beyond := n.beyond(exit)
	if !n.inRegion[n.house.End(exit).Room] || !n.game.CanPass(exit) || n.isOver() {
		return
	}
	switch {
	case !n.inRegion[beyond] && n.canJoin(exit):
		n.joined[exit.Door] = true
		n.growRegion(beyond)
	case n.inRegion[beyond] && n.canWalkFreely(exit):
	case n.joined[exit.Door]:
		n.checkRegion(beyond)
	case n.search.avoidedRooms[beyond]:
	case n.inRegion[beyond] || !n.tryRoundTrip(exit):
		n.consider(n.stepThrough(exit))
	}
}

// tryRoundTrip goes through a door and back, clearing any block room between. It reports whether that was safe, and so done.
func (n *node) tryRoundTrip(exit house.Exit) bool {
	there, back := n.stepThrough(exit), n.stepThrough(exit.Back())
	hasArrived := func() bool { return n.room() == back.Room && !n.game.IsOver() && !hasWon(n.game.Game) }
	trial := n.beginTrial()
	n.play(there)
	if hasArrived() && n.isAmongBlocks(back.Room) {
		there.Way = n.search.clearHere(n.game.Game).way
		n.play(Step{Room: back.Room, Way: there.Way})
	}
	steps, o := []Step{there}, n.outcome()
	if arrival := o; hasArrived() {
		n.play(back)
		o = n.outcome()
		if o.key != arrival.key || o.won { // otherwise it is a plain walk
			steps = append(steps, back)
		}
	}
	n.search.observe(o)
	if !n.shouldCommit(o) {
		n.rollBack(trial)
		return false
	}
	n.commit(o, steps...)
	n.tasks = append(n.tasks, task{thingTask, n.thingOf(story.DoorThing(exit.Door))})
	return true
}

func (n *node) tryItem(item house.ItemID) {
	id := thing(item)
	t := world.Item(item)
	declared := &n.house.Items[item]
	if _, found := n.roomOf(item); !found || n.wanted[n.fact(story.Place, id)] == 0 {
		return
	}
	if declared.CanHold() && n.game.State(t) == house.Open {
		n.wakeItemsAt(world.Within(item))
	}
	held := n.game.Holds(item)
	if !declared.Fixed && !held {
		n.tryFor(story.Place, up, world.Take, t)
	}
	n.tryRules(t)
	if declared.HasLid() {
		n.tryLid(t, id)
	}
	if held || declared.Fixed {
		n.tryAction(item)
	}
	if declared.Action != house.Read {
		n.tryFor(textShown, up, world.Examine, t)
	}
	if held && n.isLive(n.fact(story.Place, id), down) {
		n.tryPuttingDown(t)
	}
}

// tryFor tries a verb if it takes a fact of its target a way that is wanted.
func (n *node) tryFor(kind story.FactKind, dir direction, verb house.Verb, t world.Target) {
	f := n.fact(kind, n.thingOf(t.Thing()))
	if n.isLive(f, dir) && (kind == story.Place || n.isTrue(n.game, f) == (dir == down)) {
		n.try(world.Command{Verb: n.builtInWord(verb, t), Object: t})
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

func (n *node) tryAction(item house.ItemID) {
	switch t, action := world.Item(item), n.house.Items[item].Action; action {
	case house.Read:
		n.tryFor(textShown, up, action, t)
	case house.Light:
		n.tryFor(story.Burning, up, action, t)
		n.tryFor(story.Burning, down, world.Douse, t)
	case house.Wear:
		n.tryFor(story.Worn, up, action, t)
		n.tryFor(story.Worn, down, world.TakeOff, t)
	case house.Eat, house.Drink:
		if !n.game.Energetic() && n.isLive(n.only(energy), up) || n.isLive(n.itemFact(story.Gone, item), up) {
			n.try(world.Command{Verb: action, Object: t})
		}
	}
}

func (n *node) tryLid(t world.Target, id thing) {
	switch locked := n.fact(story.Locked, id); n.game.State(t) {
	case house.Open:
		n.tryFor(story.Shut, up, world.Close, t)
	case house.Closed:
		n.tryFor(story.Shut, down, world.Open, t)
		if n.isLive(locked, up) {
			n.tryKeys(world.Lock, t)
		}
	case house.Locked:
		if n.isLive(locked, down) {
			n.tryKeys(house.Unlock, t)
			n.tryCode(t)
		}
		if n.turnsMatter {
			n.tryKeys(world.Open, t) // that takes one turn for two
		}
	}
}

// tryKeys names the key where a rule may care which it is.
func (n *node) tryKeys(verb house.Verb, t world.Target) {
	id, key := n.thingOf(t.Thing()), n.game.KeyFor(t)
	c := world.Command{Verb: n.builtInWord(verb, t), Object: t}
	if key.Kind == world.Nothing {
		return
	}
	if verb == world.Open {
		c.With = key
	}
	n.try(c)
	if len(n.groupsOn[id]) == 0 {
		return
	}
	for _, other := range n.keysFor(id) {
		if c.With = world.Item(other); c.With != key && n.game.Holds(other) {
			n.try(c)
		}
	}
}

func (n *node) tryCode(t world.Target) {
	if code := n.game.LockOf(t).Code; code != "" && n.game.State(t) == house.Locked {
		n.try(world.Command{Verb: world.Keycode, Object: t, Text: code})
	}
}

func (n *node) tryPuttingDown(t world.Target) {
	for _, room := range n.representatives {
		n.consider(Step{Room: room, Command: world.Command{Verb: world.Release, Object: t}})
	}
	n.tryPutting(t)
}

func (n *node) tryPutting(t world.Target) {
	n.effort.spend(len(n.containers) / 8)
	for _, container := range n.containers {
		if n.receptacles[container] && n.game.State(world.Item(container)) == house.Open {
			n.try(world.Command{Verb: n.builtInWord(world.Put, t), Object: t, With: world.Item(container)})
		}
	}
}

// isUndoing reports whether a command only shuts something, or puts it where no condition asks for it.
func (n *node) isUndoing(c world.Command) bool {
	switch canonicalVerb(c.Verb) {
	case world.Release, world.Put:
		return c.Object.Kind != world.AnItem || !n.testedPlaces[placement{c.Object.Item, n.game.Location(c.Object.Item).Place}]
	case world.Close, world.Lock, world.Douse, world.TakeOff:
		return true
	}
	return false
}

// roomOf returns where to stand to reach an item, which is NoRoom if it is carried.
func (n *node) roomOf(item house.ItemID) (room house.RoomID, found bool) {
	outer, shows := n.game.Outermost(item)
	if !shows || n.game.Holds(outer) || n.game.Location(outer).Room == n.room() && n.state.Follows(outer) {
		return house.NoRoom, shows
	}
	room = n.game.Location(outer).Room
	return room, n.inRegion[room]
}

// try considers a command in the room where its things are, or if they are all carried, in each where it may go differently.
func (n *node) try(c world.Command) { n.tryIn(house.NoRoom, c) }

// tryIn is try for a command that counts only in one room, unless that is NoRoom.
func (n *node) tryIn(room house.RoomID, c world.Command) {
	for _, t := range [...]world.Target{c.Object, c.With} {
		at, found := house.NoRoom, true
		switch t.Kind {
		case world.ADoor:
			at = n.house.End(t.Exit).Room
		case world.AnItem:
			at, found = n.roomOf(t.Item)
		}
		if !found || at != house.NoRoom && room != house.NoRoom && at != room {
			return
		}
		room = max(room, at)
	}
	step := Step{Room: room, Command: c}
	if c.Verb == world.Keycode && n.search.readsClues {
		_, known := n.clueFound(n.game.Game, c.Object.Thing())
		step.Guessed = !known
	}
	if room != house.NoRoom {
		n.consider(step)
		return
	}
	step.Room = n.room()
	here := n.actionClass[step.Room]
	if listed := n.consider(step); !listed && !n.isLocal(c) {
		return
	}
	for _, step.Room = range n.representatives {
		if n.actionClass[step.Room] != here {
			n.consider(step)
		}
	}
}

// isLocal reports whether a command on what is carried may do more in one room than in another.
func (n *node) isLocal(c world.Command) bool {
	groups := n.bare
	if c.Object.Kind == world.AnItem {
		groups = n.groupsOn[thing(c.Object.Item)]
	}
	isFollower := c.Object.Kind == world.AnItem && !n.game.Carries(c.Object.Item) || c.With.Kind == world.AnItem && !n.game.Carries(c.With.Item)
	return n.everyRoomDiffers || isFollower || c.Object.Kind == world.Everything || slices.ContainsFunc(groups, func(g *group) bool { return n.isRoomSpecific[g.index] })
}
