package solve

import (
	"encoding/binary"
	"hash/fnv"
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
	values []int64 // by fact, as of the last move that was kept
	key    key

	touched []fact  // by the move on trial
	ran     []*rule // the same
}

// key is the same for two games whose wanted facts are. It is a sum over them, so that a move alters it at no cost.
type key [2]uint64

// The values of an item's place that are no location.
const (
	inHand     = -1
	withPlayer = -2
)

func newTracker(w *wants, g *world.Game, e *effort) tracker {
	t := tracker{wants: w, effort: e, game: g.Simulate(), values: make([]int64, len(w.kinds))}
	t.game.Story, t.state = w.story, t.game.StoryState()
	e.spend(w.size/bytesPerWork + len(w.tracked)/4)
	for _, f := range w.tracked {
		t.values[f] = t.valueOf(f)
		t.key = t.keyWith(t.key, f, t.values[f])
	}
	return t
}

func (t *tracker) copy() tracker {
	t.effort.spend(t.size / bytesPerWork)
	game := t.game.Simulate()
	return tracker{wants: t.wants, effort: t.effort, game: game, state: game.StoryState(), values: slices.Clone(t.values), key: t.key}
}

func (t *tracker) room() house.RoomID { return t.game.Player().Room }

func (t *tracker) isAmongBlocks(room house.RoomID) bool {
	return t.house.Rooms[room].Tiles != nil && t.game.BlockRooms().Unsolved(room)
}

// hasWon reports whether a game is won. To win a house with no goal is to see every room.
func hasWon(g *world.Game) bool {
	if seen, of := g.RoomsSeen(); g.Story.OpenEnded() {
		return seen == of && !g.IsOver()
	}
	return g.Ending().Outcome == world.Won
}

// keyWith puts a fact's value into a key, or takes it out again.
func (t *tracker) keyWith(k key, f fact, value int64) key {
	if t.kinds[f] == turn && t.isDeadline {
		return k
	}
	first := scramble(scramble(uint64(f)) ^ uint64(value))
	return key{k[0] ^ first, k[1] ^ scramble(first+uint64(f))}
}

// scramble is the last step of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (t *tracker) valueOf(f fact) int64 {
	id := t.subject(f)
	switch t.kinds[f] {
	case story.Place:
		return t.placeOf(house.ItemID(id))
	case story.Count:
		return int64(min(t.state.Counter(story.CounterID(id)), t.counters[id].ceiling))
	case turn:
		return int64(t.phase(t.game.Turn()))
	case boardPose:
		return t.pose()
	}
	if t.isSo(t.game, f) {
		return 1
	}
	return 0
}

// isSo reads a fact that is either so or not.
func (m *model) isSo(g world.Simulation, f fact) bool {
	id := m.subject(f)
	item, room := house.ItemID(id), house.RoomID(id)
	switch m.kinds[f] {
	case story.Gone:
		return g.Location(item).Where == world.Gone
	case story.Hidden:
		return g.StoryState().IsHidden(m.storyThing(id))
	case story.Shut:
		return g.State(m.targetOf(id)) != house.Open
	case story.Locked:
		return g.State(m.targetOf(id)) == house.Locked
	case story.Burning:
		return g.Burning(item)
	case story.Worn:
		return g.InUse(item)
	case story.Following:
		return g.StoryState().Follows(item)
	case story.Darkness:
		return g.Dark(room)
	case story.RoomSeen:
		return g.Seen(room)
	case hasRun:
		return g.HasRun(story.RuleID(id))
	case noticed:
		return g.Noticed(item)
	case cleared:
		return !g.BlockRooms().Unsolved(room)
	}
	return g.Energetic()
}

func (t *tracker) placeOf(item house.ItemID) int64 {
	at := t.game.Location(item)
	switch {
	case at.Where == world.Held:
		return inHand
	case at.Where != world.OnFloor:
		return int64(at.Container+1)<<2 | int64(at.Where)
	case at.Room == t.room() && t.state.Follows(item):
		return withPlayer
	}
	place := int64(t.areas[at.Room]) << 3
	if t.game.WasPutDown(item) && t.canBeDark(at.Room) {
		place |= 1 << 2
	}
	if t.isAmongBlocks(at.Room) {
		tile := t.game.Spot(item).Foot.Min
		place ^= int64(uint16(tile.X))<<24 | int64(uint16(tile.Y))<<40
	}
	return place
}

// pose is 0 unless the player is in a block room that is not cleared.
func (t *tracker) pose() int64 {
	if !t.isAmongBlocks(t.room()) {
		return 0
	}
	b, at := t.game.BlockRooms().Board(t.room()), t.game.Player().Tile
	t.effort.spend(len(b.Cells) / 16)
	var bytes []byte
	for _, number := range [...]int{at.X, at.Y, b.Entry.X, b.Entry.Y, b.Power, b.Progress, b.Speed} {
		bytes = binary.AppendVarint(bytes, int64(number))
	}
	for _, cell := range b.Cells {
		bytes = append(bytes, byte(cell.Ground)<<4|byte(cell.Block))
	}
	hash := fnv.New64a()
	hash.Write(bytes)
	return int64(hash.Sum64() | 1)
}

// begin starts a trial, which keep or drop must end.
func (t *tracker) begin() world.Checkpoint {
	t.touched, t.ran = t.touched[:0], t.ran[:0]
	return t.game.Checkpoint()
}

func (t *tracker) drop(trial world.Checkpoint) { t.game.Rewind(trial) }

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
	t.touched = append(t.touched, t.only(turn), t.only(boardPose))
	return worked
}

func (t *tracker) noteRun(r *rule) {
	t.effort.spend(workPerCommand/2 + len(r.writes))
	t.ran, t.touched = append(t.ran, r), append(t.touched, t.ranFact(r))
	for _, to := range r.writes {
		t.touched = append(t.touched, to.fact)
	}
}

func (t *tracker) noteEvents(c world.Command, events []world.Event) {
	if c.Object.Kind == world.AnItem {
		t.touchItem(c.Object.Item, story.Burning, story.Worn, noticed)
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

// isIdle reports whether nothing that matters has happened, but for any walking.
func (o outcome) isIdle() bool { return !o.gains && !o.loses && !o.won && !o.lost }

// isSafe reports whether it has done good, and can have done no harm.
func (o outcome) isSafe() bool { return o.gains && !o.loses && !o.lost }

func (t *tracker) judge() outcome {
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
		o.key = t.keyWith(t.keyWith(o.key, f, was), f, now)
		if t.kinds[f] == boardPose && now == 0 {
			continue // the room is cleared or left, which is weighed by itself
		}
		dir := t.directionBetween(f, was, now)
		isOwnEnd := (t.kinds[f] == hasRun || t.kinds[f] == story.RoomSeen) && t.wanted[f].has(up) // so it is no longer wanted
		o.gains, o.loses = o.gains || isOwnEnd || t.isLive(f, dir), o.loses || t.isLive(f, dir.opposite())
	}
	return o
}

func (t *tracker) directionBetween(f fact, was, now int64) direction {
	switch kind := t.kinds[f]; {
	case kind == story.Place && (was == inHand || now == inHand):
		return upIf(now == inHand)
	case kind == story.Place || kind == turn || kind == boardPose:
		return both
	}
	return upIf(now > was)
}

// keep ends a trial by making it the present. It returns the values that were replaced.
func (t *tracker) keep(o outcome) (replaced []change) {
	t.key = o.key
	for _, c := range o.changes {
		replaced = append(replaced, change{c.fact, t.values[c.fact]})
		t.values[c.fact] = c.value
	}
	return replaced
}

// isQuiet reports whether a door is known, without trying it, to do nothing that matters as it is passed.
func (t *tracker) isQuiet(exit house.Exit) bool {
	for _, end := range t.house.Doors[exit.Door].Ends {
		isNews := !t.game.Seen(end.Room) && t.wanted[t.roomFact(story.RoomSeen, end.Room)] != 0
		if isNews || t.eventful[end.Room] {
			return false
		}
	}
	return !t.restless && (!t.ticks || t.game.Turn() > 0)
}

// canStroll reports whether the player can pass some doors in turn, with nothing that matters happening.
func (t *tracker) canStroll(exits ...house.Exit) bool {
	for _, exit := range exits {
		if !t.game.CanPass(exit) || t.isAmongBlocks(t.beyond(exit)) || t.isAmongBlocks(t.house.End(exit).Room) {
			return false
		}
	}
	if t.isQuiet(exits[0]) {
		return true
	}
	defer t.drop(t.begin())
	return !slices.ContainsFunc(exits, func(exit house.Exit) bool {
		t.play(t.stepThrough(exit))
		o := t.judge()
		return !o.isIdle() || o.room != t.beyond(exit)
	})
}

func (m *model) stepThrough(exit house.Exit) Step {
	return Step{Room: m.house.End(exit).Room, Command: goTo(world.Door(exit))}
}

func goTo(t world.Target) world.Command { return world.Command{Verb: world.Go, Object: t} }
