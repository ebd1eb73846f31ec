package solve

import (
	"latchkey/world"
	"latchkey/world/house"
)

// explainLock says why a door or a container stays shut.
func (e explainer) explainLock(t world.Target) {
	if e.explained[t] || e.at.State(t) == house.Open {
		return
	}
	e.explained[t] = true
	line, lock := 0, e.at.LockOf(t)
	if t.Kind == world.ADoor {
		line = e.house.Doors[t.Exit.Door].Line
	} else {
		line = e.house.Items[t.Item].Line
	}
	if e.at.State(t) == house.Closed {
		if t.Kind == world.ADoor {
			e.warn(line, "this door stays shut: it needs energy, and nothing to eat or drink can be had before it")
		}
		return
	}
	keys := lock.Keys
	if lock.TakesAnyKey() {
		keys = e.plainKeys
	}
	if len(keys) == 0 {
		e.warn(line, "this stays locked: the house has no key for it, and no effect that can be set off unlocks it; a key is an item that is USE unlock, or is named by key=")
		return
	}
	e.explainKey(t, keys, line)
}

func (e explainer) explainKey(t world.Target, keys []house.ItemID, line int) {
	key := &e.house.Items[keys[0]]
	outer, _ := e.at.Outermost(keys[0])
	barrier, isBehind := e.barriers[e.at.Location(outer).Room]
	switch {
	case key.Fixed:
		e.warn(line, "this stays locked: its key %s is STATIONARY, so it cannot be held", key.Name)
	case t == world.Item(outer) || t.Kind == world.AnItem && e.at.Location(keys[0]) == world.Within(t.Item):
		e.warn(line, "this stays locked: its key %s lies inside it; move the key", key.Name)
	case isBehind && t == world.Door(barrier):
		e.warn(line, "this door stays locked: its key %s lies behind it, in %s; move the key", key.Name, e.house.Rooms[e.at.Location(outer).Room].Name)
	default:
		e.warn(line, "this stays locked: its key %s cannot be had", key.Name)
		e.explainItems(keys, line)
	}
}
