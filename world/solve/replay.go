package solve

import (
	"cmp"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// replayer takes steps in order, walking from each to the next, and can go back to any earlier moment.
type replayer struct {
	tracker
	shunned map[house.RoomID]bool
	fair    bool     // a code is typed only once it has been read, unless the step is a guess
	undo    []change // the values that have been replaced
}

type moment struct {
	checkpoint world.Checkpoint
	key        key
	undo       int
}

func (s *search) newReplayer(g *world.Game, e *effort) *replayer {
	return &replayer{tracker: newTracker(s.wants, g, e), shunned: s.shunned, fair: s.readsClues}
}

func (r *replayer) now() moment { return moment{r.game.Checkpoint(), r.key, len(r.undo)} }

func (r *replayer) goBack(to moment) {
	r.game.Rewind(to.checkpoint)
	for _, c := range slices.Backward(r.undo[to.undo:]) {
		r.values[c.fact] = c.value
	}
	r.key, r.undo = to.key, r.undo[:to.undo]
}

// wayTo returns the doors by which the player can stroll to a room.
func (r *replayer) wayTo(room house.RoomID) (way []house.Exit, found bool) {
	if room == r.room() || room == house.NoRoom {
		return nil, true
	}
	way = r.game.WayTo(room, func(exit house.Exit) bool {
		r.effort.spend(2)
		return !r.shunned[r.beyond(exit)] && r.canStroll(exit)
	})
	return way, way != nil
}

// walkTo reports whether the player could stroll to a room, which may be NoRoom.
func (r *replayer) walkTo(room house.RoomID) bool {
	way, found := r.wayTo(room)
	if len(way) > 0 {
		r.game.Jump(room)
	}
	return found
}

// take walks to a step's room and takes it. If it cannot, nothing is changed.
func (r *replayer) take(step Step) bool {
	if c := step.Command; r.fair && c.Verb == world.Keycode && !step.Guessed {
		if _, known := r.clueFound(r.game.Game, c.Object.Thing()); !known {
			return false
		}
	}
	before := r.game.Checkpoint()
	if r.game.IsOver() || !r.walkTo(step.Room) {
		return false
	}
	step.Room = r.room()
	r.begin()
	if !r.play(step) {
		r.drop(before)
		return false
	}
	r.undo = append(r.undo, r.keep(r.judge())...)
	return true
}

// aim is what some steps are for. It may play on, since the replayer then goes back.
type aim func(*replayer) bool

func winning(r *replayer) bool { return hasWon(r.game.Game) }

// achieves tries steps from now, and returns those that were taken. It may pass over a few that no longer work.
func (r *replayer) achieves(met aim, steps []Step, mayFail int) (taken []Step, achieved bool) {
	defer r.goBack(r.now())
	for _, step := range steps {
		if hasWon(r.game.Game) {
			break
		}
		if r.take(step) {
			taken = append(taken, step)
			continue
		}
		if mayFail == 0 {
			return nil, false
		}
		mayFail--
	}
	return taken, met(r)
}

// tidy makes steps into a way that a person might take, as far as the effort allows.
func (r *replayer) tidy(met aim, steps []Step) []Step {
	const mostTidied = 5000
	if len(steps) > mostTidied {
		return steps
	}
	return r.fromNearerSides(met, r.shorten(met, r.nearestFirst(met, r.shorten(met, steps))))
}

// fromNearerSides works each door from the side that takes less walking, where that will do. A search takes whichever comes first.
func (r *replayer) fromNearerSides(met aim, steps []Step) []Step {
	defer r.goBack(r.now())
	for i := 0; i < len(steps) && !r.effort.isSpent(); i++ {
		if turned, isNearer := r.turnedRound(steps[i:]); isNearer {
			if taken, achieved := r.achieves(met, turned, 0); achieved {
				steps = slices.Concat(steps[:i], taken)
			}
		}
		if i == len(steps) || !r.take(steps[i]) {
			break
		}
	}
	return steps
}

// turnedRound returns steps with the first ones, which work one door, done from its other side, if that is nearer.
func (r *replayer) turnedRound(steps []Step) (turned []Step, isNearer bool) {
	door := steps[0].Command.Object
	worksDoor := func(step Step) bool { return step.Command.Object == door && step.Command.Verb != world.Go }
	if door.Kind != world.ADoor || !worksDoor(steps[0]) || steps[0].Room == r.room() {
		return nil, false
	}
	otherRoom := r.beyond(door.Exit)
	way, _ := r.wayTo(steps[0].Room)
	if other, found := r.wayTo(otherRoom); !found || len(other) >= len(way) {
		return nil, false
	}
	turned = slices.Clone(steps)
	for i := 0; i < len(turned) && worksDoor(turned[i]); i++ {
		turned[i].Room, turned[i].Command.Object = otherRoom, world.Door(door.Exit.Back())
	}
	return turned, true
}

// shorten drops the steps that an aim does not need, the last first, and frees those that can be taken in any room.
func (r *replayer) shorten(met aim, steps []Step) []Step {
	const mayFail = 3
	start := r.now()
	defer r.goBack(start)
	var before []moment
	for _, step := range steps {
		before = append(before, r.now())
		if !r.take(step) {
			return steps
		}
	}
	for i := len(steps) - 1; i >= 0 && !r.effort.isSpent(); i-- {
		r.goBack(before[i])
		if rest, achieved := r.achieves(met, steps[i+1:], mayFail); achieved {
			steps = slices.Concat(steps[:i], rest)
		} else if r.isPortable(steps[i]) {
			anywhere := slices.Clone(steps[i:])
			anywhere[0].Room = house.NoRoom
			if _, achieved := r.achieves(met, anywhere, 0); achieved {
				steps = slices.Concat(steps[:i], anywhere)
			}
		}
	}
	return steps
}

// isPortable reports whether a step names nothing but what is carried.
func (r *replayer) isPortable(step Step) bool {
	isCarried := func(t world.Target) bool {
		return t.Kind == world.Nothing || t.Kind == world.AnItem && r.game.Carries(t.Item)
	}
	return step.Room != house.NoRoom && step.Way == "" && isCarried(step.Command.Object) && isCarried(step.Command.With)
}

// nearestFirst reorders steps so that the player finishes what is in hand before walking back over old ground.
func (r *replayer) nearestFirst(met aim, steps []Step) []Step {
	defer r.goBack(r.now())
	steps = slices.Clone(steps)
	for i := 0; i < len(steps) && !r.effort.isSpent(); i++ {
		for _, at := range r.nearerThanFirst(steps[i:]) {
			order := slices.Concat(steps[i+at:i+at+1], steps[i:i+at], steps[i+at+1:])
			if taken, achieved := r.achieves(met, order, 0); achieved {
				steps = slices.Concat(steps[:i], taken)
				break
			}
		}
		if i == len(steps) || !r.take(steps[i]) {
			break
		}
	}
	return steps
}

// nearerThanFirst returns the places of the steps that take less walking than the first, the nearest first.
func (r *replayer) nearerThanFirst(steps []Step) (places []int) {
	const mostAhead = 100
	costs := map[house.RoomID]int{}
	for at, step := range steps[:min(len(steps), mostAhead)] {
		if _, known := costs[step.Room]; !known {
			costs[step.Room] = r.costOfWalk(step.Room)
		}
		if costs[steps[0].Room] == 0 {
			return nil
		}
		if costs[step.Room] < costs[steps[0].Room] {
			places = append(places, at)
		}
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(costs[steps[a].Room], costs[steps[b].Room]) })
	return places
}

// costOfWalk counts a room that has been seen for much more than a new one.
func (r *replayer) costOfWalk(room house.RoomID) (cost int) {
	const forOldGround, forNoWay = 16, 1 << 30
	way, found := r.wayTo(room)
	if !found {
		return forNoWay
	}
	for _, exit := range way {
		cost++
		if r.game.Seen(r.beyond(exit)) {
			cost += forOldGround
		}
	}
	return cost
}

// spell returns every command of some steps, the walking too, or false if one cannot be taken.
func (r *replayer) spell(steps []Step) (commands []world.Command, ok bool) {
	defer r.goBack(r.now())
	for _, step := range steps {
		way, found := r.wayTo(step.Room)
		if !found {
			return nil, false
		}
		commands = append(commands, r.walk(way)...)
		step.Room = r.room()
		own := commandsOf(r.game, step)
		if !r.take(step) {
			return nil, false
		}
		commands = append(commands, own...)
	}
	return commands, true
}

// walk goes a way. A long one over old ground is one "go to", where nothing can halt that.
func (r *replayer) walk(way []house.Exit) (commands []world.Command) {
	const longestSpelt = 12
	known := 0
	for known < len(way) && r.game.Seen(r.beyond(way[known])) {
		known++
	}
	if known > longestSpelt && r.canTravel {
		room := r.beyond(way[known-1])
		r.game.Jump(room)
		commands, way = append(commands, goTo(world.Room(room))), way[known:]
	}
	for _, exit := range way {
		r.take(r.stepThrough(exit))
		commands = append(commands, goTo(world.Door(exit)))
	}
	return commands
}
