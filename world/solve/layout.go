package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// layout is what the wants come to for getting about, and for noticing that something new can be done.
type layout struct {
	tracked   []fact         // those that are wanted
	followers []house.ItemID // whose place is wanted
	eventful  []bool         // by room: passing its doors may do something that matters
	restless  bool           // so may passing any door
	fussy     bool           // any command may go differently in another room
	local     []bool         // by group: so may its command
	zones     []int          // by room. Within a region, it makes no difference in which room of a zone a thing is done
	areas     []int          // by room. Nor, in any game, in which room of an area a thing lies
	watchers  map[fact][]task
	clock
}

// clock is the turns that can be told apart.
type clock struct {
	lastTimer int // from which they repeat
	period    int
	// isDeadline says that a turn's passing can only lose the game, so that sooner is always better.
	isDeadline bool
}

func (w *wants) layOut() {
	w.layout = layout{eventful: make([]bool, len(w.house.Rooms)), local: make([]bool, len(w.byKey)), watchers: map[fact][]task{}, clock: clock{period: 1, isDeadline: true}}
	for f, dir := range w.wanted {
		if dir != 0 {
			w.tracked = append(w.tracked, fact(f))
		}
	}
	w.followers = slices.DeleteFunc(slices.Clone(w.story.Followers), func(person house.ItemID) bool { return w.wanted[w.itemFact(story.Place, person)] == 0 })
	isCalm := w.timersAreCalm()
	w.restless, w.fussy = !isCalm || len(w.followers) > 0, !isCalm || w.watches
	for _, r := range w.rules {
		if w.matters(r) {
			w.placeRule(r)
		}
	}

	w.zones, w.areas = w.divide(w.staysPassable), w.divide(w.isAlwaysPassable)
}

func (w *wants) placeRule(r *rule) {
	w.local[r.group.index] = w.local[r.group.index] || w.dependsOnRoom(r)
	var tasks []task
	switch r.kind {
	case byGoing, byEntering, byLeaving:
		w.eventful[r.room] = true
		tasks = append(tasks, task{kind: doorsTask, id: int(r.room)})
	case byAnyMove:
		tasks = w.placeGoals(r)
	case byTimer:
		w.note(r)
		tasks = append(tasks, task{kind: nounlessTask})
		if w.restless {
			tasks = append(tasks, task{kind: regionTask})
		}
	case byBareVerb, byAnything:
		tasks = append(tasks, task{kind: nounlessTask})
	default:
		for one := range r.things.Each() {
			tasks = append(tasks, task{kind: thingTask, id: w.thingOf(one)})
		}
	}
	w.effort.spend(len(tasks))
	for _, f := range w.factsOf(r) {
		w.watchers[f] = append(w.watchers[f], tasks...)
	}
}

func (w *wants) placeGoals(r *rule) (tasks []task) {
	for _, t := range slices.Concat(r.tests...) {
		if t.Kind == story.PlayerRoom {
			w.eventful[t.Room] = true
			tasks = append(tasks, task{kind: doorsTask, id: int(t.Room)})
		}
	}
	return tasks
}

// factsOf returns the facts on which it depends whether a rule runs, or for one that is forced, does anything.
func (m *model) factsOf(r *rule) (facts []fact) {
	for _, t := range slices.Concat(r.tests...) {
		facts = slices.AppendSeq(facts, m.each(t.Fact))
	}
	for _, tool := range r.tools {
		facts = append(facts, m.itemFact(story.Place, tool), m.itemFact(story.Hidden, tool), m.itemFact(story.Shut, tool))
	}
	for _, to := range r.writes {
		if r.isForced() {
			facts = append(facts, to.fact)
		}
	}
	return facts
}

func (c *clock) note(r *rule) {
	const longestPeriod = 1 << 40
	if !r.hasPhase() {
		return
	}
	c.isDeadline = c.isDeadline && r.loses && !r.wins && !r.IsGuarded() && !r.timer.Repeats && len(r.sends) == 0
	if !r.timer.Repeats {
		c.lastTimer = max(c.lastTimer, r.timer.Turn)
		return
	}
	divisor, rest := c.period, r.timer.Turn
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	if factor := r.timer.Turn / divisor; int64(c.period) < longestPeriod/int64(factor) {
		c.period *= factor
	} else {
		c.lastTimer = 1<<31 - 1
	}
}

// phase is the same for two turns after which the same timers are due.
func (c *clock) phase(turn int) int {
	if turn < c.lastTimer {
		return turn
	}
	return c.lastTimer + (turn-c.lastTimer)%c.period
}

// timersAreCalm reports whether one turn leaves the rules for turns nothing more to do, wherever the player then walks.
func (w *wants) timersAreCalm() bool {
	writers := map[fact][]*rule{}
	timers := slices.DeleteFunc(slices.Clone(w.rules), func(r *rule) bool { return r.kind != byTimer || !w.matters(r) })
	for _, r := range slices.Backward(timers) {
		for _, to := range r.writes {
			isRepeated := to.adds && !r.Once || slices.ContainsFunc(writers[to.fact], func(later *rule) bool { return later != r && later.Once })
			if w.wanted[to.fact] != 0 && (isRepeated || w.kinds[to.fact] == story.Place && !r.Once) {
				return false
			}
			writers[to.fact] = append(writers[to.fact], r)
		}
		if r.hasPhase() || len(r.sends) > 0 || w.dependsOnRoom(r) || w.readsAny(r, writers) {
			return false
		}
	}
	return true
}

// readsAny takes an item's place to depend on every other's, since one may be in another.
func (m *model) readsAny(r *rule, written map[fact][]*rule) bool {
	isMoved := false
	for f := range written {
		isMoved = isMoved || m.kinds[f] == story.Place || m.kinds[f] == story.Gone
	}
	return slices.ContainsFunc(slices.Concat(r.tests...), func(t story.Test) bool {
		for f := range m.each(t.Fact) {
			if slices.ContainsFunc(written[f], func(writer *rule) bool { return writer != r || !r.Once }) {
				return true
			}
		}
		return isMoved && (t.Kind == story.Place || t.Kind == story.Gone)
	})
}

// dependsOnRoom reports whether a rule's holding can change as the player walks about.
func (m *model) dependsOnRoom(r *rule) bool {
	follows := func(item house.ItemID) bool { return m.written[m.itemFact(story.Following, item)] != 0 }
	return r.room != house.NoRoom || slices.ContainsFunc(slices.Concat(r.tests...), func(t story.Test) bool {
		isInRoom := t.Kind == story.Place && t.In.Room != house.NoRoom && (t.Nested && len(m.story.Followers) > 0 || slices.ContainsFunc(t.Items, follows))
		return t.Kind == story.PlayerRoom || t.Kind == story.Darkness || isInRoom
	})
}

// divide numbers the rooms so that those which some doors join are alike, but for the special ones.
func (w *wants) divide(joins func(house.DoorID) bool) (parts []int) {
	rooms := len(w.house.Rooms)
	parts = slices.Repeat([]int{-1}, rooms)
	for first := range house.RoomID(rooms) {
		if parts[first] >= 0 {
			continue
		}
		parts[first] = int(first)
		for queue := []house.RoomID{first}; len(queue) > 0; queue = queue[1:] {
			for _, exit := range w.house.Rooms[queue[0]].Exits {
				if next := w.beyond(exit); parts[next] < 0 && joins(exit.Door) {
					parts[next], queue = int(first), append(queue, next)
				}
			}
		}
	}
	for room, special := range w.special {
		if special {
			parts[room] = rooms + room
		}
	}
	return parts
}

func (w *wants) isAlwaysPassable(door house.DoorID) bool {
	state := w.start.DoorState(door)
	opensFreely := state == house.Closed && !w.house.Doors[door].Heavy && w.groupFor(w.thingOf(story.DoorThing(door)), world.Open) == nil
	return (state == house.Open || opensFreely) && !w.start.DoorHidden(door) && w.staysPassable(door)
}

// staysPassable reports whether a door, once it has been passed, can always be passed again both ways.
func (w *wants) staysPassable(id house.DoorID) bool {
	door, self := &w.house.Doors[id], w.thingOf(story.DoorThing(id))
	for _, end := range door.Ends {
		if w.eventful[end.Room] || w.house.Rooms[end.Room].Tiles != nil || w.wanted[w.roomFact(story.RoomSeen, end.Room)].has(down) {
			return false
		}
	}
	for _, kind := range [...]story.FactKind{story.Shut, story.Locked, story.Hidden} {
		if w.written[w.doorFact(kind, id)].has(up) {
			return false
		}
	}
	isShutByHand := w.anyLocked || w.wanted[w.doorFact(story.Shut, id)].has(up)
	mayStayShut := isShutByHand && (door.Heavy || len(w.keysFor(self))+len(w.groupsOn[self]) > 0)
	return !door.OneWay && !mayStayShut && (!w.ticks || !w.fussy)
}
