package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// explain says why a house cannot be won, from the furthest that play can get.
func (c *checker) explain(p *position) {
	h := c.house
	before := len(c.Diagnostics)
	e := explainer{c, p, map[world.Target]bool{}, c.firstBarriers(p)}
	for id := range h.Rooms {
		if barrier, joined := e.barriers[house.RoomID(id)]; c.endless && joined {
			e.explainLock(world.Door(barrier))
		}
	}
	for _, goal := range h.Goals {
		e.explainGoal(goal)
	}
	line := h.Rooms[h.Start].Line
	for _, t := range h.Triggers {
		if t.Has(house.WinEffect) && len(h.Goals) == 0 {
			line = t.Line
			e.explainItems(t.Items, t.Line)
			e.explainItems(t.With, t.Line)
			e.explainRoom(t.Room, t.Line)
		}
	}
	if len(h.Goals) > 0 {
		line = h.Goals[0].Line
	}
	if len(c.Diagnostics) == before {
		c.warn(line, "the house cannot be won: no order of moves meets all that it asks at once")
	}
}

// firstBarriers finds, for each room that is joined but not reached, the first
// door on the shortest way there that stays shut.
func (c *checker) firstBarriers(p *position) map[house.RoomID]house.Exit {
	barriers := map[house.RoomID]house.Exit{}
	var queue []house.RoomID
	for room, reached := range p.reached {
		if reached {
			queue = append(queue, house.RoomID(room))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, exit := range c.house.Rooms[queue[0]].Exits {
			next := c.house.End(exit.Back()).Room
			if _, known := barriers[next]; known || p.reached[next] {
				continue
			}
			if barriers[next] = exit; !p.reached[queue[0]] {
				barriers[next] = barriers[queue[0]]
			}
			queue = append(queue, next)
		}
	}
	return barriers
}

type explainer struct {
	*checker
	at        *position
	explained map[world.Target]bool
	barriers  map[house.RoomID]house.Exit
}

func (e explainer) explainGoal(goal house.Goal) {
	if e.at.Meets(goal) {
		return
	}
	e.explainRoom(goal.Place.Room, goal.Line)
	if container := goal.Place.Container; container != house.NoItem {
		e.explainItems([]house.ItemID{container}, goal.Line)
		e.explainLock(world.Item(container))
	}
	e.explainItems(goal.Items, goal.Line)
	if len(goal.Items) > 0 && !slices.ContainsFunc(goal.Items, func(item house.ItemID) bool { return !e.house.Items[item].Fixed }) {
		e.warn(goal.Line, "this goal cannot be met: %s is STATIONARY; make it MOVE", e.house.Items[goal.Items[0]].Name)
	}
}

func (e explainer) explainRoom(room house.RoomID, line int) {
	if room == house.NoRoom || e.at.reached[room] {
		return
	}
	if barrier, joined := e.barriers[room]; joined {
		e.explainLock(world.Door(barrier))
	} else {
		e.warn(line, "this needs %s, which no door joins to the start; add one", e.house.Rooms[room].Name)
	}
}

// explainItems says why none of some items can be had, where that is so.
func (e explainer) explainItems(items []house.ItemID, line int) {
	if len(items) == 0 || slices.ContainsFunc(items, func(item house.ItemID) bool { _, _, ok := e.at.roomOf(item); return ok }) {
		return
	}
	for item := items[0]; ; {
		declared, at := &e.house.Items[item], e.at.Location(item)
		switch {
		case at.Where == world.Gone:
			e.warn(line, "this needs %s, which is used up on the way here", declared.Name)
		case at.Where == world.OnFloor && !e.at.reached[at.Room]:
			e.explainRoom(at.Room, line)
		case at.Where != world.Held && !slices.Contains(slices.Collect(e.at.ItemsAt(at)), item):
			e.warn(declared.Line, "%s is needed, but stays hidden: no effect that can be set off reveals it", declared.Name)
		case at.Where == world.InContainer:
			item = at.Container
			e.explainLock(world.Item(item))
			continue
		}
		return
	}
}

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
	var keys []house.ItemID
	for id := range e.house.Items {
		if e.house.Fits(house.ItemID(id), lock) {
			keys = append(keys, house.ItemID(id))
		}
	}
	if len(keys) == 0 {
		e.warn(line, "this stays locked: the house has no key for it, and no effect that can be set off unlocks it")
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
