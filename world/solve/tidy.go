package solve

import (
	"cmp"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// tidy makes steps into a way that a person might take, as far as the effort allows.
func (r *replayer) tidy(met goal, steps []Step) []Step {
	const mostTidied = 5000
	if len(steps) > mostTidied {
		return steps
	}
	return r.fromNearerSides(met, r.shorten(met, r.nearestFirst(met, r.shorten(met, steps))))
}

// shorten drops the steps that a goal does not need, the last first, and frees those that can be taken in any room.
func (r *replayer) shorten(met goal, steps []Step) []Step {
	const mayFail = 3
	start := r.save()
	defer r.restore(start)
	var before []savepoint
	for _, step := range steps {
		before = append(before, r.save())
		if !r.take(step) {
			return steps
		}
	}
	for i := len(steps) - 1; i >= 0 && !r.effort.isSpent(); i-- {
		r.restore(before[i])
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
func (r *replayer) nearestFirst(met goal, steps []Step) []Step {
	defer r.restore(r.save())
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

// fromNearerSides works each door from the side that takes less walking, where that will do. A search takes whichever comes first.
func (r *replayer) fromNearerSides(met goal, steps []Step) []Step {
	defer r.restore(r.save())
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
		turned[i].Room = otherRoom
		turned[i].Command.Object = world.Door(door.Exit.Back())
	}
	return turned, true
}
