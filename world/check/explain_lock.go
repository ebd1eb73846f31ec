package check

import (
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// explainLock says why a door or a container stays shut.
func (e explainer) explainLock(t world.Target) {
	if e.explained[t] || e.at.State(t) == house.Open {
		return
	}
	e.explained[t] = true
	lock := e.at.LockOf(t)
	var source syntax.Span
	if t.Kind == world.ADoor {
		source = e.house.Doors[t.Exit.Door].Source
	} else {
		source = e.house.Items[t.Item].Source
	}
	if e.at.State(t) == house.Closed {
		if t.Kind == world.ADoor {
			e.warn(source, "this door stays shut: it needs energy, and nothing to eat or drink can be had before it")
		}
		return
	}
	keys := lock.Keys
	if lock.TakesAnyKey() {
		keys = e.plainKeys
	}
	if len(keys) == 0 {
		e.warn(source, "this stays locked: the house has no key for it, and no effect that can be set off unlocks it; a key is an item that is USE unlock, or is named by key=")
		return
	}
	e.explainKey(t, keys, source)
}

func (e explainer) explainKey(t world.Target, keys []house.ItemID, source syntax.Span) {
	key := &e.house.Items[keys[0]]
	outer, _ := e.at.Outermost(keys[0])
	barrier, isBehind := e.barriers[e.at.Location(outer).Room]
	switch {
	case key.Fixed:
		e.warn(source, "this stays locked: its key %s is STATIONARY, so it cannot be held", key.Name)
	case t == world.Item(outer) || t.Kind == world.AnItem && e.at.Location(keys[0]) == world.Within(t.Item):
		e.warn(source, "this stays locked: its key %s lies inside it; move the key", key.Name)
	case isBehind && t == world.Door(barrier):
		e.warn(source, "this door stays locked: its key %s lies behind it, in %s; move the key", key.Name, e.house.Rooms[e.at.Location(outer).Room].Name)
	default:
		e.warn(source, "this stays locked: its key %s cannot be had", key.Name)
		e.explainItems(keys, source)
	}
}
