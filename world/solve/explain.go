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
	e := explainer{c, p, map[world.Target]bool{}, c.firstBarriers(p), plainKeys(h)}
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
	plainKeys []house.ItemID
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
		case e.at.Hidden(item):
			e.warn(declared.Line, "%s is needed, but stays hidden: no effect that can be set off reveals it", declared.Name)
		case at.Where == world.InContainer:
			item = at.Container
			e.explainLock(world.Item(item))
			continue
		}
		return
	}
}
