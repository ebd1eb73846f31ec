package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// task is a part of the house in which there may be something to do.
type task struct {
	kind taskKind
	id   int
}

type taskKind uint8

const (
	thingTask    taskKind = iota // the commands on an item or a door
	roomTask                     // a room's items and doors
	doorsTask                    // a room's doors
	regionTask                   // check that the whole region is still joined
	nounlessTask                 // the commands that name nothing, such as wait
)

// makeSafeMoves makes safe moves until none is left, and lists the other useful moves as choices. It is a
// worklist algorithm: a move wakes only the tasks that it bears on. It ends after a pass over the whole
// region that makes no move, so the choices are all from the final state.
func (n *node) makeSafeMoves() {
	for before := -1; before != n.progress && !n.isOver(); {
		before, n.choices = n.progress, n.choices[:0]
		n.tasks = append(n.tasks[:0], task{kind: nounlessTask})
		for _, room := range slices.Backward(n.rooms) {
			n.tasks = append(n.tasks, task{roomTask, int(room)})
		}
		n.wakeItemsAt(world.Hands())
		for len(n.tasks) > 0 && !n.isOver() {
			next := n.tasks[len(n.tasks)-1]
			n.tasks = n.tasks[:len(n.tasks)-1]
			n.runTask(next)
		}
	}
	n.tasks = nil
}

func (n *node) isOver() bool { return n.won || n.effort.isSpent() }

func (n *node) runTask(t task) {
	n.effort.spend(1)
	switch room := house.RoomID(t.id); {
	case t.kind == nounlessTask:
		n.tryNounless()
	case t.kind == thingTask && t.id < n.items:
		n.tryItem(house.ItemID(t.id))
	case t.kind == thingTask:
		n.tryDoor(house.DoorID(t.id - n.items))
	case !n.inRegion[room]:
	case t.kind == roomTask:
		n.wakeItemsAt(world.Floor(room))
		n.wakeDoors(room) // last, and so first done: a way that is open makes a shorter walkthrough than one that takes a key
		n.tryRoom(room)
	default:
		n.wakeDoors(room)
		n.tryRoom(room)
	}
}

// consider tries a step. It takes one that is safe, and lists one that may help as a choice.
func (n *node) consider(step Step) (listed bool) {
	if !n.inRegion[step.Room] || n.isOver() {
		return false
	}
	trial := n.beginTrial()
	n.play(step)
	o := n.outcome()
	n.search.observe(o)
	if n.shouldCommit(o) && !step.Guessed {
		n.commit(o, step)
		return false
	}
	listed = n.addChoice(step, o)
	n.rollBack(trial)
	return listed
}

// shouldCommit reports whether a move is to be made at once: it ends the search, or is safe and stays in the region.
func (n *node) shouldCommit(o outcome) bool {
	if n.search.hasReachedTargets() {
		return true
	}
	if o.won && n.search.purpose != toReachTargets {
		return n.search.purpose == toWin
	}
	return o.isSafe() && n.inRegion[o.room]
}

func (n *node) commit(o outcome, steps ...Step) {
	n.accept(o)
	n.game.Forget()
	for _, step := range steps {
		n.path = &path{step, n.path}
	}
	n.progress++
	n.won = n.search.hasReachedTargets() || o.won && n.search.purpose == toWin
	for _, c := range o.changes {
		n.wake(c.fact)
	}
}

// addChoice prunes a move that ends the game, or that neither gains nor leaves the region.
func (n *node) addChoice(step Step, o outcome) (added bool) {
	isEnd := o.lost || o.won && n.search.purpose == toFindDeadEnds
	if isEnd || n.search.avoidedRooms[o.room] || !o.gains && n.inRegion[o.room] {
		return false
	}
	n.effort.spend(workPerCommand / 2)
	n.choices = append(n.choices, choice{
		step: step, key: o.key, room: o.room, turn: n.turnForDominance(), ran: slices.Clone(n.ran),
		isUndoing: !slices.ContainsFunc(n.ran, n.isHelpfulCommand) && n.isUndoing(step.Command),
	})
	return true
}

func (w *wants) isHelpfulCommand(r *rule) bool { return !r.isAutomatic() && w.is(r, helpful) }

// wake queues the tasks that a changed fact bears on.
func (n *node) wake(f fact) {
	for _, t := range n.watchers[f] {
		switch {
		case n.won:
		case t.kind == doorsTask:
			n.checkRegion(house.RoomID(t.id))
		case t.kind == regionTask:
			n.checkRegion(n.rooms...)
		}
		if t.kind != regionTask {
			n.tasks = append(n.tasks, t)
		}
	}
	switch id := n.subject(f); n.kinds[f] {
	case story.Place:
		n.wakeLocks(house.ItemID(id))
		n.tasks = append(n.tasks, task{thingTask, id})
	case story.Gone, story.Hidden, story.Shut, story.Locked, story.Burning, story.Worn:
		n.tasks = append(n.tasks, task{thingTask, id})
	case story.Darkness, cleared:
		n.tasks = append(n.tasks, task{roomTask, id})
	}
}

// wakeLocks wakes the locks that a key is wanted for.
func (n *node) wakeLocks(key house.ItemID) {
	for _, by := range n.motivesFor(n.itemFact(story.Place, key), up) {
		if by.kind == untilLowered {
			n.tasks = append(n.tasks, task{thingTask, n.subject(by.fact)})
		}
	}
}

// wakeDoors leaves a door that is inside the region to the room at its first end, so that a pass tries it once.
func (n *node) wakeDoors(room house.RoomID) {
	for _, exit := range slices.Backward(n.house.Rooms[room].Exits) {
		if exit.Side == 0 || !n.inRegion[n.beyond(exit)] || n.eventful[room] {
			n.tasks = append(n.tasks, task{thingTask, n.thingOf(story.DoorThing(exit.Door))})
		}
	}
}

func (n *node) wakeItemsAt(l world.Location) {
	for _, item := range slices.Backward(n.game.Unhidden(l)) {
		n.tasks = append(n.tasks, task{thingTask, thing(item)})
	}
}
