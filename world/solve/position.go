package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// position is a point in a search. The player is anywhere in a region: the rooms that they can walk to
// and come back from, with nothing that matters happening on the way.
type position struct {
	tracker
	search *search
	trail  *trail
	visit  *visit // the latest on the way here

	reached []bool // by room
	rooms   []house.RoomID
	joined  []bool         // by door: it is known to be inside the region
	spots   []house.RoomID // one for each zone of the region
	spotOf  map[int]int    // by zone

	tasks    []task
	choices  []choice
	progress int
	won      bool
	guesses  int // codes that were typed with no clue, weighted

}

// trail is the steps that led to a position, the last first.
type trail struct {
	step   Step
	before *trail
}

func (t *trail) steps() (steps []Step) {
	for ; t != nil; t = t.before {
		steps = append(steps, t.step)
	}
	slices.Reverse(steps)
	return steps
}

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

// choice is a move that may do harm as well as good.
type choice struct {
	step      Step
	key       key
	room      house.RoomID // where it ends
	turn      int
	ran       []*rule
	reluctant bool // it only puts something down or shuts it
}

func (s *search) begin(g *world.Game) *position {
	p := &position{tracker: newTracker(s.wants, g, s.effort), search: s}
	p.flood()
	return p
}

// after returns the position that a choice leads to.
func (p *position) after(c choice) *position {
	next := &position{tracker: p.copy(), search: p.search, trail: &trail{c.step, p.trail}, visit: p.visit, guesses: p.guessesWith(c.step)}
	next.begin()
	next.play(c.step)
	next.keep(next.judge())
	next.game.Forget()
	return next
}

// guessesWith counts a code that has a clue for more than one that has none, which can only be guessed.
func (p *position) guessesWith(step Step) int {
	const forSkippedClue = 100
	switch {
	case !step.Guessed:
		return p.guesses
	case len(p.clues[step.Command.Object.Thing()]) > 0:
		return p.guesses + forSkippedClue
	}
	return p.guesses + 1
}

// flood finds the region afresh.
func (p *position) flood() {
	rooms := len(p.house.Rooms)
	p.effort.spend(rooms / 32)
	p.reached, p.joined, p.spotOf = make([]bool, rooms), make([]bool, len(p.house.Doors)), map[int]int{}
	p.rooms, p.spots = nil, nil
	p.spread(p.room())
}

// spread adds a room to the region, and all that lies open beyond it.
func (p *position) spread(first house.RoomID) {
	from := len(p.rooms)
	p.enter(first)
	for i := from; i < len(p.rooms); i++ {
		for _, exit := range p.house.Rooms[p.rooms[i]].Exits {
			p.effort.spend(1)
			if next := p.beyond(exit); !p.reached[next] && p.canJoin(exit) {
				p.joined[exit.Door] = true
				p.enter(next)
			}
		}
	}
}

func (p *position) canJoin(exit house.Exit) bool {
	return !p.search.shunned[p.beyond(exit)] && p.canStroll(exit, exit.Back())
}

func (p *position) enter(room house.RoomID) {
	p.reached[room], p.rooms = true, append(p.rooms, room)
	if at, known := p.spotOf[p.zones[room]]; known {
		p.spots[at] = min(p.spots[at], room) // the same however the region was entered, or states would multiply
	} else {
		p.spotOf[p.zones[room]], p.spots = len(p.spots), append(p.spots, room)
	}
	p.tasks = append(p.tasks, task{roomTask, int(room)})
	p.progress++
}

// sweep makes every move that is safe, until none is left, and lists the rest as choices. It knows that
// none is left by a pass over the whole region. Between passes, a move wakes just what it bears on.
func (p *position) sweep() {
	for before := -1; before != p.progress && !p.isOver(); {
		before, p.choices = p.progress, p.choices[:0]
		p.tasks = append(p.tasks[:0], task{kind: nounlessTask})
		for _, room := range slices.Backward(p.rooms) {
			p.tasks = append(p.tasks, task{roomTask, int(room)})
		}
		p.lookAt(world.Hands())
		for len(p.tasks) > 0 && !p.isOver() {
			next := p.tasks[len(p.tasks)-1]
			p.tasks = p.tasks[:len(p.tasks)-1]
			p.do(next)
		}
	}
	p.tasks = nil
}

func (p *position) isOver() bool { return p.won || p.effort.isSpent() }

func (p *position) do(t task) {
	p.effort.spend(1)
	switch room := house.RoomID(t.id); {
	case t.kind == nounlessTask:
		p.tryNounless()
	case t.kind == thingTask && t.id < p.items:
		p.tryItem(house.ItemID(t.id))
	case t.kind == thingTask:
		p.tryDoor(house.DoorID(t.id - p.items))
	case !p.reached[room]:
	case t.kind == roomTask:
		p.lookAt(world.Floor(room))
		p.wakeDoors(room) // last, and so first done: a way that is open makes a shorter walkthrough than one that takes a key
		p.tryRoom(room)
	default:
		p.wakeDoors(room)
		p.tryRoom(room)
	}
}

// wakeDoors leaves a door that is inside the region to the room at its first end, so that a pass tries it once.
func (p *position) wakeDoors(room house.RoomID) {
	for _, exit := range slices.Backward(p.house.Rooms[room].Exits) {
		if exit.Side == 0 || !p.reached[p.beyond(exit)] || p.eventful[room] {
			p.tasks = append(p.tasks, task{thingTask, p.thingOf(story.DoorThing(exit.Door))})
		}
	}
}

func (p *position) lookAt(l world.Location) {
	for _, item := range slices.Backward(p.game.Unhidden(l)) {
		p.tasks = append(p.tasks, task{thingTask, thing(item)})
	}
}

// checkRegion floods again if a door by which some rooms were joined to it is no longer idle.
func (p *position) checkRegion(rooms ...house.RoomID) {
	for _, room := range rooms {
		for _, exit := range p.house.Rooms[room].Exits {
			if p.joined[exit.Door] && !p.canJoin(exit) {
				tasks := p.tasks
				p.flood()
				p.tasks = tasks
				return
			}
		}
	}
}

// consider tries a step. It takes one that is safe, and lists one that may help as a choice.
func (p *position) consider(step Step) (listed bool) {
	if !p.reached[step.Room] || p.isOver() {
		return false
	}
	trial := p.begin()
	p.play(step)
	o := p.judge()
	p.search.witness(p, o)
	if p.takes(o) && !step.Guessed {
		p.commit(o, step)
		return false
	}
	listed = p.offer(step, o)
	p.drop(trial)
	return listed
}

// takes reports whether an outcome is to be had at once.
func (p *position) takes(o outcome) bool {
	if p.search.purpose == toRoam && len(p.search.unvisited) == 0 {
		return true
	}
	if o.won && p.search.purpose != toRoam {
		return p.search.purpose == toWin
	}
	return o.isSafe() && p.reached[o.room]
}

func (p *position) offer(step Step, o outcome) bool {
	isEnd := o.lost || o.won && p.search.purpose == toGetStuck
	if isEnd || p.search.shunned[o.room] || !o.gains && p.reached[o.room] {
		return false
	}
	p.effort.spend(workPerCommand / 2)
	p.choices = append(p.choices, choice{step, o.key, o.room, p.deadlineTurn(), slices.Clone(p.ran), !slices.ContainsFunc(p.ran, p.isHelpfulCommand) && p.isUndoing(step.Command)})
	return true
}

func (w *wants) isHelpfulCommand(r *rule) bool { return !r.isForced() && w.is(r, helpful) }

// deadlineTurn is the turn, where that is left out of the key.
func (t *tracker) deadlineTurn() int {
	if !t.isDeadline {
		return 0
	}
	return t.phase(t.game.Turn())
}

func (p *position) commit(o outcome, steps ...Step) {
	p.keep(o)
	p.game.Forget()
	for _, step := range steps {
		p.trail = &trail{step, p.trail}
	}
	p.progress++
	p.won = p.won || o.won && p.search.purpose == toWin
	for _, c := range o.changes {
		p.wake(c.fact)
	}
}

func (p *position) wake(f fact) {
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
func (p *position) wakeLocks(key house.ItemID) {
	for _, by := range p.wantersOf(p.itemFact(story.Place, key), up) {
		if by.kind == untilLowered {
			p.tasks = append(p.tasks, task{thingTask, p.subject(by.fact)})
		}
	}
}
