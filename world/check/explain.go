package check

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/solve"
	"latchkey/world/story"
)

// explain says why a house cannot be won, from the furthest that play can get.
func (c *checker) explain(p solve.Progress) {
	h, s := c.house, c.story
	before := len(c.diagnostics)
	e := explainer{c, p, map[world.Target]bool{}, c.firstBarriers(p), plainKeys(h)}
	for id := range h.Rooms {
		if barrier, joined := e.barriers[house.RoomID(id)]; s.OpenEnded() && joined {
			e.explainLock(world.Door(barrier))
		}
	}
	for _, goal := range s.Goals {
		e.explainGoal(goal)
	}
	source := h.Rooms[h.Start].Source
	for i := range s.Rules {
		if rule := &s.Rules[i]; len(s.Goals) == 0 && rule.Wins() {
			source = rule.Source
			e.explainCause(rule)
		}
	}
	if len(s.Goals) > 0 {
		source = s.Goals[0].Source
	}
	if len(c.diagnostics) == before {
		c.warn(source, "the house cannot be won: no order of moves meets all that it asks at once")
	}
}

// firstBarriers finds, for each room that is joined but not reached, the first
// door on the shortest way there that stays shut.
func (c *checker) firstBarriers(p solve.Progress) map[house.RoomID]house.Exit {
	barriers := map[house.RoomID]house.Exit{}
	var queue []house.RoomID
	for room, reached := range p.Reached {
		if reached {
			queue = append(queue, house.RoomID(room))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, exit := range c.house.Rooms[queue[0]].Exits {
			next := c.house.End(exit.Back()).Room
			if _, known := barriers[next]; known || p.Reached[next] {
				continue
			}
			barriers[next] = exit
			if !p.Reached[queue[0]] {
				barriers[next] = barriers[queue[0]]
			}
			queue = append(queue, next)
		}
	}
	return barriers
}

type explainer struct {
	*checker
	at        solve.Progress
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

func (e explainer) explainCause(rule *story.Rule) {
	for _, fact := range rule.Cause.Reads() {
		e.explainItems(fact.Items, rule.Source)
	}
	if action, is := rule.Cause.(story.Action); is {
		e.explainRoom(action.Room, rule.Source)
	}
}

func (e explainer) explainGoal(goal story.Goal) {
	if e.at.Meets(goal.Condition) {
		return
	}
	switch c := goal.Condition.(type) {
	case story.PlayerIn:
		e.explainRoom(c.Room, goal.Source)

	case story.ItemIn:
		e.explainRoom(c.Place.Room, goal.Source)
		if container := c.Place.Container; container != house.NoItem {
			e.explainItems([]house.ItemID{container}, goal.Source)
			e.explainLock(world.Item(container))
		}
		e.explainCarrying(c.Items, goal.Source)
	}
}

func (e explainer) explainCarrying(items []house.ItemID, source syntax.Span) {
	e.explainItems(items, source)
	if !slices.ContainsFunc(items, func(item house.ItemID) bool { return !e.house.Items[item].Fixed }) {
		e.warn(source, "this goal cannot be met: %s is STATIONARY; make it MOVE", e.house.Items[items[0]].Name)
	}
}

func (e explainer) explainRoom(room house.RoomID, source syntax.Span) {
	if room == house.NoRoom || e.at.Reached[room] {
		return
	}
	if barrier, joined := e.barriers[room]; joined {
		e.explainLock(world.Door(barrier))
	} else {
		e.warn(source, "this needs %s, which no door joins to the start; add one", e.house.Rooms[room].Name)
	}
}

// explainItems says why none of some items can be had, where that is so.
func (e explainer) explainItems(items []house.ItemID, source syntax.Span) {
	if len(items) == 0 || slices.ContainsFunc(items, e.at.CanReach) {
		return
	}
	for item := items[0]; ; {
		declared, at := &e.house.Items[item], e.at.Location(item)
		switch {
		case at.Where == world.Gone:
			e.warn(source, "this needs %s, which is used up on the way here", declared.Name)
		case at.Where == world.OnFloor && !e.at.Reached[at.Room]:
			e.explainRoom(at.Room, source)
		case e.at.Hidden(item):
			e.warn(declared.Source, "%s is needed, but stays hidden: no effect that can be set off reveals it", declared.Name)
		case at.Where == world.InContainer:
			item = at.Container
			e.explainLock(world.Item(item))
			continue
		}
		return
	}
}
