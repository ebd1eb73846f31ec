package check

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/solve"
	"latchkey/world/story"
)

// explainer follows what a win needs back to what can never be had.
type explainer struct {
	*checker
	*solve.Outlook
	barriers  map[house.RoomID]house.Exit
	plainKeys []house.ItemID
	senders   []*story.Rule
	locks     map[story.Thing]bool // those already explained
	rules     map[*story.Rule]bool
	rooms     map[house.RoomID]bool
}

// explain says why a house cannot be won.
func (c *checker) explain(survey solve.Survey) {
	e := explainer{checker: c, Outlook: survey.Outlook, locks: map[story.Thing]bool{}, rules: map[*story.Rule]bool{}, rooms: map[house.RoomID]bool{}}
	e.barriers = e.firstBarriers()
	e.plainKeys = plainKeys(c.house)
	e.senders = e.rulesThatSendAway()
	switch {
	case !e.CanWin() && e.says(e.explainAims):
	case survey.Obstacle != nil:
		e.blame(survey.Obstacle.Source, "the house cannot be won, and could be but for the harm that this rule does")
	default:
		e.blame(e.sourceOfAim(), "the house cannot be won: no order of moves meets all that it asks at once")
	}
}

// blame reports an error, unless the house has no goal.
func (e explainer) blame(at syntax.Span, format string, names ...house.Name) {
	if e.story.OpenEnded() {
		e.warn(at, format, names...)
	} else {
		e.report(house.ErrorAt(at, quoting(format, names)))
	}
}

// says reports whether an explanation comes to any message.
func (e explainer) says(explain func()) bool {
	before := len(e.diagnostics)
	explain()
	return len(e.diagnostics) > before
}

func (e explainer) sourceOfAim() syntax.Span {
	if len(e.story.Goals) > 0 {
		return e.story.Goals[0].Source
	}
	if at := slices.IndexFunc(e.story.Rules, func(r story.Rule) bool { return r.Wins() }); at >= 0 {
		return e.story.Rules[at].Source
	}
	return e.house.Rooms[e.house.Start].Source
}

func (e explainer) explainAims() {
	for id, joined := range e.house.Joined() {
		room := &e.house.Rooms[id]
		switch {
		case e.story.OpenEnded() && joined:
			e.explainRoom(house.RoomID(id), room.Source)
		case room.Tiles != nil && e.story.WinsByClearing(room.Tiles):
			e.explainBlocks(house.RoomID(id))
		}
	}
	for i, goal := range e.story.Goals {
		if !e.CanMeet(i) {
			e.explainTest(goal.Tests()[0][0], true, goal.Source)
		}
	}
	for i := range e.story.Rules {
		if rule := &e.story.Rules[i]; rule.Wins() {
			e.explainRule(rule)
		}
	}
}

func (e explainer) explainBlocks(room house.RoomID) {
	if tiles := e.house.Rooms[room].Tiles; e.CanEnter(room) {
		e.blame(tiles.Source, "this room cannot be cleared: no order of pushes does it")
	} else {
		e.explainRoom(room, tiles.Source)
	}
}

// firstBarriers finds, for each room that is joined but not reached, the first door on the shortest way there that cannot be passed.
func (e explainer) firstBarriers() map[house.RoomID]house.Exit {
	barriers := map[house.RoomID]house.Exit{}
	var queue []house.RoomID
	for room := range house.RoomID(len(e.house.Rooms)) {
		if e.CanEnter(room) {
			queue = append(queue, room)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, exit := range e.house.Rooms[queue[0]].Exits {
			next := e.house.End(exit.Back()).Room
			if _, known := barriers[next]; known || e.CanEnter(next) {
				continue
			}
			barriers[next] = exit
			if !e.CanEnter(queue[0]) {
				barriers[next] = barriers[queue[0]]
			}
			queue = append(queue, next)
		}
	}
	return barriers
}

func (e explainer) explainRoom(room house.RoomID, source syntax.Span) {
	if room == house.NoRoom || e.CanEnter(room) || e.rooms[room] {
		return
	}
	e.rooms[room] = true
	if barrier, joined := e.barriers[room]; joined {
		e.explainDoor(barrier)
		return
	}
	if !e.explainRules(e.senders) {
		e.blame(source, "this needs %s, which no door joins to the start; add one", e.house.Rooms[room].Name)
	}
}

// rulesThatSendAway returns those that would move the player to a room that cannot be entered.
func (e explainer) rulesThatSendAway() (rules []*story.Rule) {
	sends := func(w story.Write) bool { return w.Kind == story.PlayerRoom && !e.CanEnter(w.Room) }
	for i := range e.story.Rules {
		if rule := &e.story.Rules[i]; slices.ContainsFunc(rule.Writes(), sends) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// explainRules reports whether it has found a cause.
func (e explainer) explainRules(rules []*story.Rule) bool {
	return e.says(func() {
		for _, rule := range rules {
			e.explainRule(rule)
		}
	})
}

func (e explainer) explainRule(rule *story.Rule) {
	if e.rules[rule] || e.CanRun(rule) {
		return
	}
	e.rules[rule] = true
	room, named := solve.Needs(rule)
	e.explainRoom(room, rule.Source)
	for _, things := range named {
		e.explainThings(things, rule.Source)
	}
	for _, test := range e.Unmet(rule) {
		if !e.says(func() { e.explainTest(test, true, rule.Source) }) {
			e.blame(rule.Source, "this rule is needed, but its condition can never hold")
		}
	}
}

// explainTest says why a test never holds, or never fails.
func (e explainer) explainTest(t story.Test, holds bool, source syntax.Span) {
	isAsked := holds != t.Negated
	switch {
	case (t.Kind == story.PlayerRoom || t.Kind == story.RoomSeen) && isAsked:
		e.explainRoom(t.Room, source)
	case t.Kind == story.Place && isAsked:
		e.explainPlacing(t, source)
	case (t.Kind == story.Shut || t.Kind == story.Locked) && isAsked == (t.Least == 0):
		e.explainThings(t.Things, source)
		e.explainLock(t.First())
	default:
		e.explainRules(e.Helpers(t, holds))
	}
}

func (e explainer) explainPlacing(t story.Test, source syntax.Span) {
	e.explainRoom(t.In.Room, source)
	if container := t.In.Container; container != house.NoItem {
		e.explainItems([]house.ItemID{container}, source)
		e.explainLock(story.ItemThing(container))
	}
	e.explainItems(t.Items, source)
	isPortable := func(item house.ItemID) bool { return !e.house.Items[item].Fixed }
	if !e.explainRules(e.Helpers(t, !t.Negated)) && !slices.ContainsFunc(t.Items, isPortable) {
		e.blame(source, "this cannot be met: %s is STATIONARY; make it MOVE", e.house.Items[t.Items[0]].Name)
	}
}

func (e explainer) explainThings(things story.Things, source syntax.Span) {
	if !things.IsDoor() {
		e.explainItems(things.Items, source)
		return
	}
	ends := e.house.Doors[things.Door].Ends
	if !e.CanEnter(ends[0].Room) && !e.CanEnter(ends[1].Room) {
		e.explainRoom(ends[0].Room, source)
	}
	e.explainHiding(things.First())
}

// explainItems says why none of some items can be had, where that is so.
func (e explainer) explainItems(items []house.ItemID, source syntax.Span) {
	if slices.ContainsFunc(items, e.CanReach) {
		return
	}
	item := items[0]
	declared := &e.house.Items[item]
	moved := story.Test{Fact: story.Fact{Kind: story.Place, Things: story.Things{Items: items}}}
	switch at := declared.Place; {
	case at.Room != house.NoRoom && !e.CanEnter(at.Room):
		e.explainRoom(at.Room, source)
	case !e.CanUndo(story.Hidden, story.ItemThing(item)):
		e.explainHiding(story.ItemThing(item))
	case at.Room != house.NoRoom && !e.CanSeeIn(at.Room):
		e.blame(e.house.Rooms[at.Room].Source, "no lamp can be brought to this dark room, so %s can never be seen; put a USE light item where it can be had first", declared.Name)
	case at.Container == house.NoItem:
	case e.house.Items[at.Container].Container:
		e.explainItems([]house.ItemID{at.Container}, source)
		e.explainLock(story.ItemThing(at.Container))
	case !e.explainRules(e.Helpers(moved, true)):
		e.blame(declared.Source, "%s is needed, but %s never parts with it; add the effect give to some rule", declared.Name, e.house.Items[at.Container].Name)
	}
}

func (e explainer) explainHiding(thing story.Thing) {
	if e.CanUndo(story.Hidden, thing) || e.explainRules(e.undoers(story.Hidden, thing)) {
		return
	}
	if thing.Item == house.NoItem {
		e.blame(e.house.Doors[thing.Door].Source, "this door is needed, but stays hidden: no effect that can be set off reveals it")
	} else {
		e.blame(e.house.Items[thing.Item].Source, "%s is needed, but stays hidden: no effect that can be set off reveals it", e.house.Items[thing.Item].Name)
	}
}

// undoers returns the rules that would make a thing other than Hidden, Shut or Locked.
func (e explainer) undoers(kind story.FactKind, thing story.Thing) []*story.Rule {
	things := story.Things{Door: thing.Door}
	if thing.Item != house.NoItem {
		things.Items = []house.ItemID{thing.Item}
	}
	return e.Helpers(story.Test{Fact: story.Fact{Kind: kind, Things: things}}, true)
}
