package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// tracker plays a simulation, and tells what each move does to the facts that are wanted.
type tracker struct {
	*wants
	effort *effort
	game   world.Simulation
	state  story.State
	values []int64 // by fact, as of the last move that was accepted
	key    key

	touched []fact  // by the move on trial
	ran     []*rule // the same
}

func newTracker(w *wants, g *world.Game, e *effort) tracker {
	t := tracker{wants: w, effort: e, game: g.Simulate(), values: make([]int64, len(w.kinds))}
	t.game.Story = w.story
	t.state = t.game.StoryState()
	e.spend(w.gameBytes/bytesPerWork + len(w.tracked)/4)
	for _, f := range w.tracked {
		t.values[f] = t.valueOf(f)
		t.key = t.toggle(t.key, f, t.values[f])
	}
	return t
}

func (t *tracker) copy() tracker {
	t.effort.spend(t.gameBytes / bytesPerWork)
	game := t.game.Simulate()
	return tracker{wants: t.wants, effort: t.effort, game: game, state: game.StoryState(), values: slices.Clone(t.values), key: t.key}
}

func (t *tracker) room() house.RoomID { return t.game.Player().Room }

func (t *tracker) isAmongBlocks(room house.RoomID) bool {
	return t.house.Rooms[room].Tiles != nil && t.game.BlockRooms().Unsolved(room)
}

// beginTrial starts a trial, which accept or rollBack must end.
func (t *tracker) beginTrial() world.Checkpoint {
	t.touched, t.ran = t.touched[:0], t.ran[:0]
	return t.game.Checkpoint()
}

func (t *tracker) rollBack(trial world.Checkpoint) { t.game.Rewind(trial) }

// play takes a step from its room, and reports whether it came to anything.
func (t *tracker) play(step Step) (worked bool) {
	t.game.Jump(step.Room)
	for c := range step.commands(t.game.Game) {
		t.effort.spend(workPerCommand)
		events, ran := t.game.Play(c)
		t.noteEvents(c, events)
		for _, r := range ran {
			t.noteRun(t.rules[r.ID])
		}
		if world.Failed(events) && len(ran) == 0 {
			break
		}
		worked = true
	}
	for _, person := range t.followers {
		t.touched = append(t.touched, t.itemFact(story.Place, person))
	}
	t.touched = append(t.touched, t.only(turn), t.only(boardState))
	return worked
}

func (t *tracker) noteRun(r *rule) {
	t.effort.spend(workPerCommand/2 + len(r.writes))
	t.ran = append(t.ran, r)
	t.touched = append(t.touched, t.ranFact(r))
	for _, to := range r.writes {
		t.touched = append(t.touched, to.fact)
	}
}

func (t *tracker) noteEvents(c world.Command, events []world.Event) {
	if c.Object.Kind == world.AnItem {
		t.touchItem(c.Object.Item, story.Burning, story.Worn, textShown)
	}
	for _, event := range events {
		switch e := event.(type) {
		case world.Moved:
			t.touchItem(e.Item, story.Place, story.Worn)
		case world.Removed:
			t.touchItem(e.Item, story.Place)
		case world.Consumed:
			t.touchItem(e.Item, story.Place, story.Gone)
			t.touched = append(t.touched, t.only(energy))
		case world.StateChanged:
			id := t.thingOf(e.Target.Thing())
			t.touched = append(t.touched, t.fact(story.Shut, id), t.fact(story.Locked, id))
		case world.Entered:
			t.touched = append(t.touched, t.roomFact(story.RoomSeen, e.Room))
		case world.Transported:
			t.touched = append(t.touched, t.roomFact(story.RoomSeen, e.Room))
		case world.BoardChanged:
			t.noteBoard(e)
		default:
		}
	}
}

func (t *tracker) noteBoard(e world.BoardChanged) {
	if t.isAmongBlocks(e.Room) {
		return
	}
	t.touched = append(t.touched, t.roomFact(cleared, e.Room))
	for _, item := range t.game.Unhidden(world.Floor(e.Room)) {
		t.touchItem(item, story.Place)
	}
}

func (t *tracker) touchItem(item house.ItemID, kinds ...story.FactKind) {
	for _, kind := range kinds {
		t.touched = append(t.touched, t.itemFact(kind, item))
	}
}

// change is a wanted fact's new value.
type change struct {
	fact  fact
	value int64
}

// outcome is what a trial has come to.
type outcome struct {
	changes      []change
	gains, loses bool
	key          key
	room         house.RoomID
	won, lost    bool
}

// isNeutral reports whether nothing that matters has happened, but for any walking.
func (o outcome) isNeutral() bool { return !o.gains && !o.loses && !o.won && !o.lost }

// isSafe reports whether it has done good, and can have done no harm.
func (o outcome) isSafe() bool { return o.gains && !o.loses && !o.lost }

// outcome compares the facts that the trial has touched with their values before it.
func (t *tracker) outcome() outcome {
	o := outcome{key: t.key, room: t.room(), won: hasWon(t.game.Game)}
	o.lost = t.game.IsOver() && !o.won
	slices.Sort(t.touched)
	t.touched = slices.Compact(t.touched)
	for _, f := range t.touched {
		if t.wanted[f] == 0 {
			continue
		}
		was, now := t.values[f], t.valueOf(f)
		if was == now {
			continue
		}
		o.changes = append(o.changes, change{f, now})
		o.key = t.toggle(t.toggle(o.key, f, was), f, now)
		if t.kinds[f] == boardState && now == 0 {
			continue // the room is cleared or left, which other facts show
		}
		dir := t.directionBetween(f, was, now)
		// The motive for such a fact lapses as it comes true, so isLive would miss the gain.
		isAchievement := (t.kinds[f] == hasRun || t.kinds[f] == story.RoomSeen) && t.wanted[f].has(up)
		o.gains = o.gains || isAchievement || t.isLive(f, dir)
		o.loses = o.loses || t.isLive(f, dir.opposite())
	}
	return o
}

// accept ends a trial by making it the present. It returns the values that were replaced.
func (t *tracker) accept(o outcome) (replaced []change) {
	t.key = o.key
	for _, c := range o.changes {
		replaced = append(replaced, change{c.fact, t.values[c.fact]})
		t.values[c.fact] = c.value
	}
	return replaced
}
