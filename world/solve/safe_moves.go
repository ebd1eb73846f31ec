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
	thingTask taskKind = iota
	roomTask
	doorsTask  // of a room
	regionTask // any of its doors may no longer be idle
	nounlessTask
)

// makeSafeMoves makes every move that is safe, until none is left, and lists the rest as choices. It knows that
// none is left by a pass over the whole region. Between passes, a move wakes just what it bears on.
func (p *node) makeSafeMoves() {
	for before := -1; before != p.progress && !p.isOver(); {
		before, p.choices = p.progress, p.choices[:0]
		p.tasks = append(p.tasks[:0], task{kind: nounlessTask})
		for _, room := range slices.Backward(p.rooms) {
			p.tasks = append(p.tasks, task{roomTask, int(room)})
		}
		p.wakeItemsAt(world.Hands())
		for len(p.tasks) > 0 && !p.isOver() {
			next := p.tasks[len(p.tasks)-1]
			p.tasks = p.tasks[:len(p.tasks)-1]
			p.runTask(next)
		}
	}
	p.tasks = nil
}

func (p *node) isOver() bool { return p.won || p.effort.isSpent() }

func (p *node) runTask(t task) {
	p.effort.spend(1)
	switch room := house.RoomID(t.id); {
	case t.kind == nounlessTask:
		p.tryNounless()
	case t.kind == thingTask && t.id < p.items:
		p.tryItem(house.ItemID(t.id))
	case t.kind == thingTask:
		p.tryDoor(house.DoorID(t.id - p.items))
	case !p.inRegion[room]:
	case t.kind == roomTask:
		p.wakeItemsAt(world.Floor(room))
		p.wakeDoors(room) // last, and so first done: a way that is open makes a shorter walkthrough than one that takes a key
		p.tryRoom(room)
	default:
		p.wakeDoors(room)
		p.tryRoom(room)
	}
}

// consider tries a step. It takes one that is safe, and lists one that may help as a choice.
func (p *node) consider(step Step) (listed bool) {
	if !p.inRegion[step.Room] || p.isOver() {
		return false
	}
	trial := p.beginTrial()
	p.play(step)
	o := p.outcome()
	p.search.observe(p, o)
	if p.shouldCommit(o) && !step.Guessed {
		p.commit(o, step)
		return false
	}
	listed = p.addChoice(step, o)
	p.rollBack(trial)
	return listed
}

// shouldCommit reports whether an outcome is to be had at once.
func (p *node) shouldCommit(o outcome) bool {
	if p.search.purpose == toReachTargets && len(p.search.targets) == 0 {
		return true
	}
	if o.won && p.search.purpose != toReachTargets {
		return p.search.purpose == toWin
	}
	return o.isSafe() && p.inRegion[o.room]
}

func (p *node) commit(o outcome, steps ...Step) {
	p.accept(o)
	p.game.Forget()
	for _, step := range steps {
		p.path = &path{step, p.path}
	}
	p.progress++
	p.won = p.won || o.won && p.search.purpose == toWin
	for _, c := range o.changes {
		p.wake(c.fact)
	}
}

func (p *node) addChoice(step Step, o outcome) bool {
	isEnd := o.lost || o.won && p.search.purpose == toFindDeadEnds
	if isEnd || p.search.avoidedRooms[o.room] || !o.gains && p.inRegion[o.room] {
		return false
	}
	p.effort.spend(workPerCommand / 2)
	p.choices = append(p.choices, choice{step, o.key, o.room, p.turnForDominance(), slices.Clone(p.ran), !slices.ContainsFunc(p.ran, p.isHelpfulCommand) && p.isUndoing(step.Command)})
	return true
}

func (w *wants) isHelpfulCommand(r *rule) bool { return !r.isAutomatic() && w.is(r, helpful) }

func (p *node) wake(f fact) {
	for _, t := range p.watchers[f] {
		switch {
		case p.won:
		case t.kind == doorsTask:
			p.checkRegion(house.RoomID(t.id))
		case t.kind == regionTask:
			p.checkRegion(p.rooms...)
		}
		if t.kind != regionTask {
			p.tasks = append(p.tasks, t)
		}
	}
	switch id := p.subject(f); p.kinds[f] {
	case story.Place:
		p.wakeLocks(house.ItemID(id))
		p.tasks = append(p.tasks, task{thingTask, id})
	case story.Gone, story.Hidden, story.Shut, story.Locked, story.Burning, story.Worn:
		p.tasks = append(p.tasks, task{thingTask, id})
	case story.Darkness, cleared:
		p.tasks = append(p.tasks, task{roomTask, id})
	}
}

// wakeLocks wakes those that a key is wanted for.
func (p *node) wakeLocks(key house.ItemID) {
	for _, by := range p.motivesFor(p.itemFact(story.Place, key), up) {
		if by.kind == untilLowered {
			p.tasks = append(p.tasks, task{thingTask, p.subject(by.fact)})
		}
	}
}

// wakeDoors leaves a door that is inside the region to the room at its first end, so that a pass tries it once.
func (p *node) wakeDoors(room house.RoomID) {
	for _, exit := range slices.Backward(p.house.Rooms[room].Exits) {
		if exit.Side == 0 || !p.inRegion[p.beyond(exit)] || p.eventful[room] {
			p.tasks = append(p.tasks, task{thingTask, p.thingOf(story.DoorThing(exit.Door))})
		}
	}
}

func (p *node) wakeItemsAt(l world.Location) {
	for _, item := range slices.Backward(p.game.Unhidden(l)) {
		p.tasks = append(p.tasks, task{thingTask, thing(item)})
	}
}
