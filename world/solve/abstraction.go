package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// abstraction is what the wants come to for getting about, and for noticing that something new can be done.
type abstraction struct {
	tracked          []fact         // those that are wanted
	followers        []house.ItemID // whose place is wanted
	eventful         []bool         // by room: passing its doors may do something that matters
	everyDoorMatters bool           // so may passing any door
	everyRoomDiffers bool           // any command may go differently in another room
	isRoomSpecific   []bool         // by group: so may its command
	actionClass      []int          // by room. Within a region, it makes no difference in which room of a zone a thing is done
	placeClass       []int          // by room. Nor, in any game, in which room of an area a thing lies
	watchers         map[fact][]task
	clock
}

func (w *wants) abstract() {
	w.abstraction = abstraction{eventful: make([]bool, len(w.house.Rooms)), isRoomSpecific: make([]bool, len(w.byKey)), watchers: map[fact][]task{}, clock: clock{period: 1, soonerIsBetter: true}}
	for f, dir := range w.wanted {
		if dir != 0 {
			w.tracked = append(w.tracked, fact(f))
		}
	}
	w.followers = slices.DeleteFunc(slices.Clone(w.story.Followers), func(person house.ItemID) bool { return w.wanted[w.itemFact(story.Place, person)] == 0 })
	isCalm := w.timersSettleInOneTurn()
	w.everyDoorMatters, w.everyRoomDiffers = !isCalm || len(w.followers) > 0, !isCalm || w.anythingRulesMatter
	for _, r := range w.rules {
		if w.matters(r) {
			w.watchRule(r)
		}
	}

	w.actionClass, w.placeClass = w.partitionRooms(w.staysPassable), w.partitionRooms(w.isAlwaysPassable)
}

func (w *wants) watchRule(r *rule) {
	w.isRoomSpecific[r.group.index] = w.isRoomSpecific[r.group.index] || w.dependsOnRoom(r)
	var tasks []task
	switch r.kind {
	case byGoing, byEntering, byLeaving:
		w.eventful[r.room] = true
		tasks = append(tasks, task{kind: doorsTask, id: int(r.room)})
	case byAnyMove:
		tasks = w.watchGoals(r)
	case byTimer:
		w.addTimer(r)
		tasks = append(tasks, task{kind: nounlessTask})
		if w.everyDoorMatters {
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

func (w *wants) watchGoals(r *rule) (tasks []task) {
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
		if r.isAutomatic() {
			facts = append(facts, to.fact)
		}
	}
	return facts
}

// dependsOnRoom reports whether a rule's holding can change as the player walks about.
func (m *model) dependsOnRoom(r *rule) bool {
	follows := func(item house.ItemID) bool { return m.written[m.itemFact(story.Following, item)] != 0 }
	return r.room != house.NoRoom || slices.ContainsFunc(slices.Concat(r.tests...), func(t story.Test) bool {
		isInRoom := t.Kind == story.Place && t.In.Room != house.NoRoom && (t.Nested && len(m.story.Followers) > 0 || slices.ContainsFunc(t.Items, follows))
		return t.Kind == story.PlayerRoom || t.Kind == story.Darkness || isInRoom
	})
}

// partitionRooms numbers the rooms so that those which some doors join are alike, but for the special ones.
func (w *wants) partitionRooms(joins func(house.DoorID) bool) (parts []int) {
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
	for room, special := range w.distinctRooms {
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
	isShutByHand := w.anyMayBeLocked || w.wanted[w.doorFact(story.Shut, id)].has(up)
	mayStayShut := isShutByHand && (door.Heavy || len(w.keysFor(self))+len(w.groupsOn[self]) > 0)
	return !door.OneWay && !mayStayShut && (!w.timersMatter || !w.everyRoomDiffers)
}
