package check

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/story"
)

// explainDoor says why the player cannot pass a door that they can get to.
func (e explainer) explainDoor(exit house.Exit) {
	door, source := story.DoorThing(exit.Door), e.house.Doors[exit.Door].Source
	switch guard, tests := e.Guard(exit); {
	case !e.house.LeadsOut(exit):
		e.blame(source, "this door is needed from %s, but leads only the other way", e.house.Rooms[e.house.End(exit).Room].Name)
	case !e.CanUndo(story.Hidden, door):
		e.explainHiding(door)
	case !e.CanUndo(story.Shut, door):
		e.explainLock(door)
	case guard != nil && !e.rules[guard]:
		e.rules[guard] = true
		e.blame(guard.Source, "this rule always bars a way that is needed")
		for _, test := range tests {
			e.explainTest(test, false, guard.Source)
		}
	}
}

// explainLock says why a door or a container stays shut.
func (e explainer) explainLock(thing story.Thing) {
	if e.locks[thing] || e.CanUndo(story.Shut, thing) {
		return
	}
	e.locks[thing] = true
	lock, source := e.lockOf(thing)
	keys := lock.Keys
	if lock.TakesAnyKey() {
		keys = e.plainKeys
	}
	switch {
	case thing.Item != house.NoItem && !e.CanReach(thing.Item):
	case e.CanUndo(story.Locked, thing):
		e.blame(source, "this door stays shut: it needs energy, and nothing to eat or drink can be had before it")
	case len(keys) > 0:
		e.explainKey(thing, keys, source)
	default:
		e.blame(source, "this stays locked: the house has no key for it, and no effect that can be set off unlocks it; a key is an item that is USE unlock, or is named by key=")
	}
	e.explainRules(e.undoers(story.Locked, thing))
	if thing.Item == house.NoItem {
		e.explainOpeningBlocks(thing.Door)
	}
}

func (e explainer) explainOpeningBlocks(door house.DoorID) {
	for _, end := range e.house.Doors[door].Ends {
		tiles := e.house.Rooms[end.Room].Tiles
		if tiles != nil && e.CanEnter(end.Room) && slices.ContainsFunc(tiles.Opens, func(exit house.Exit) bool { return exit.Door == door }) {
			e.explainBlocks(end.Room)
		}
	}
}

func (e explainer) explainKey(lock story.Thing, keys []house.ItemID, source syntax.Span) {
	key, isInside := &e.house.Items[keys[0]], false
	at := key.Place
	for ; at.Container != house.NoItem; at = e.house.Items[at.Container].Place {
		isInside = isInside || at.Container == lock.Item
	}
	switch barrier, isBehind := e.barriers[at.Room]; {
	case key.Fixed:
		e.blame(source, "this stays locked: its key %s is STATIONARY, so it cannot be held", key.Name)
	case isInside || keys[0] == lock.Item:
		e.blame(source, "this stays locked: its key %s lies inside it; move the key", key.Name)
	case isBehind && lock == story.DoorThing(barrier.Door):
		e.blame(source, "this door stays locked: its key %s lies behind it, in %s; move the key", key.Name, e.house.Rooms[at.Room].Name)
	default:
		e.blame(source, "this stays locked: its key %s cannot be had", key.Name)
		e.explainItems(keys, source)
	}
}

// plainKeys returns the items that fit a lock which names no key.
func plainKeys(h *house.House) (keys []house.ItemID) {
	for id := range h.Items {
		if h.Fits(house.ItemID(id), house.Lock{}) {
			keys = append(keys, house.ItemID(id))
		}
	}
	return keys
}
