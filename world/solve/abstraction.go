package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// abstraction is what follows from the wants: which rooms and turns are alike, and what to try again when a fact changes.
type abstraction struct {
	tracked   []fact         // those that are wanted
	followers []house.ItemID // the people who may follow the player, and whose place is wanted

	eventful         []bool // by room: passing its doors may run a rule that matters
	everyDoorMatters bool   // passing any door may change a wanted fact, through a timer or a follower
	everyRoomDiffers bool   // any command may have another outcome in another room
	isRoomSpecific   []bool // by group: its command may have another outcome in another room

	// The rooms' equivalence classes, by room.
	actionClass []int // within a region, it makes no difference in which room of a class a thing is done
	placeClass  []int // in any game, it makes no difference in which room of a class a thing lies

	watchers map[fact][]task // what to try again when a fact changes
	clock
}

func (w *wants) abstract() {
	w.abstraction = abstraction{
		eventful:       make([]bool, len(w.house.Rooms)),
		isRoomSpecific: make([]bool, len(w.byKey)),
		watchers:       map[fact][]task{},
		clock:          clock{period: 1, soonerIsBetter: true},
	}
	for f, dir := range w.wanted {
		if dir != 0 {
			w.tracked = append(w.tracked, fact(f))
		}
	}
	for _, person := range w.story.Followers {
		if w.wanted[w.itemFact(story.Place, person)] != 0 {
			w.followers = append(w.followers, person)
		}
	}
	timersSettle := w.timersSettleInOneTurn()
	w.everyDoorMatters = !timersSettle || len(w.followers) > 0
	w.everyRoomDiffers = !timersSettle || w.anythingRulesMatter
	for _, r := range w.rules {
		if w.matters(r) {
			w.watchRule(r)
		}
	}
	w.actionClass = w.partitionRooms(w.staysPassable)
	w.placeClass = w.partitionRooms(w.isAlwaysPassable)
}

// watchRule has a rule's command tried again whenever a fact that bears on it changes.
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

// factsOf returns the facts on which it depends whether a rule runs, or for an automatic one, does anything.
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

// partitionRooms numbers the connected components under some doors. Each distinct room gets a number of its own.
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
					parts[next] = int(first)
					queue = append(queue, next)
				}
			}
		}
	}
	for room, isDistinct := range w.distinctRooms {
		if isDistinct {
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
