package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// replayer takes steps in order, walking from each to the next, and can go back to any savepoint.
type replayer struct {
	tracker
	avoidedRooms map[house.RoomID]bool
	readsClues   bool     // a code is typed only once it has been read, unless the step is a guess
	undo         []change // the values that have been replaced
}

type savepoint struct {
	checkpoint world.Checkpoint
	key        key
	undo       int
}

func (s *search) newReplayer(g *world.Game, e *effort) *replayer {
	return &replayer{tracker: newTracker(s.wants, g, e), avoidedRooms: s.avoidedRooms, readsClues: s.readsClues}
}

func (r *replayer) save() savepoint { return savepoint{r.game.Checkpoint(), r.key, len(r.undo)} }

func (r *replayer) restore(to savepoint) {
	r.game.Rewind(to.checkpoint)
	for _, c := range slices.Backward(r.undo[to.undo:]) {
		r.values[c.fact] = c.value
	}
	r.key, r.undo = to.key, r.undo[:to.undo]
}

// wayTo returns the doors by which the player can walk freely to a room.
func (r *replayer) wayTo(room house.RoomID) (way []house.Exit, found bool) {
	if room == r.room() || room == house.NoRoom {
		return nil, true
	}
	way = r.game.WayTo(room, func(exit house.Exit) bool {
		r.effort.spend(2)
		return !r.avoidedRooms[r.beyond(exit)] && r.canWalkFreely(exit)
	})
	return way, way != nil
}

// walkTo reports whether the player could walk freely to a room, which may be NoRoom.
func (r *replayer) walkTo(room house.RoomID) bool {
	way, found := r.wayTo(room)
	if len(way) > 0 {
		r.game.Jump(room)
	}
	return found
}

// take walks to a step's room and takes it. If it cannot, nothing is changed.
func (r *replayer) take(step Step) bool {
	if c := step.Command; r.readsClues && c.Verb == world.Keycode && !step.Guessed {
		if _, known := r.clueFound(r.game.Game, c.Object.Thing()); !known {
			return false
		}
	}
	before := r.game.Checkpoint()
	if r.game.IsOver() || !r.walkTo(step.Room) {
		return false
	}
	step.Room = r.room()
	r.beginTrial()
	if !r.play(step) {
		r.rollBack(before)
		return false
	}
	r.undo = append(r.undo, r.accept(r.outcome())...)
	return true
}

// goal is what some steps are for. It may play on, since the replayer then goes back.
type goal func(*replayer) bool

func isWon(r *replayer) bool { return hasWon(r.game.Game) }

// achieves tries steps from now, and returns those that were taken. It may pass over a few that no longer work.
func (r *replayer) achieves(met goal, steps []Step, mayFail int) (taken []Step, achieved bool) {
	defer r.restore(r.save())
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

// spell returns every command of some steps, the walking too, or false if one cannot be taken.
func (r *replayer) spell(steps []Step) (commands []world.Command, ok bool) {
	defer r.restore(r.save())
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
		commands = append(commands, goTo(world.Room(room)))
		way = way[known:]
	}
	for _, exit := range way {
		r.take(r.stepThrough(exit))
		commands = append(commands, goTo(world.Door(exit)))
	}
	return commands
}
