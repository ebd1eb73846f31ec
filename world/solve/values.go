package solve

import (
	"hash/fnv"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// key is a Zobrist hash of the wanted facts, so a move updates it in time with the facts that it changes.
type key [2]uint64

// The values of an item's place that are no location.
const (
	inHand     = -1
	withPlayer = -2
)

// toggle puts a fact's value into a key, or takes it out again.
func (t *tracker) toggle(k key, f fact, value int64) key {
	if t.kinds[f] == turn && t.soonerIsBetter {
		return k
	}
	first := mix(mix(uint64(f)) ^ uint64(value))
	return key{k[0] ^ first, k[1] ^ mix(first+uint64(f))}
}

// mix is the last step of SplitMix64.
func mix(x uint64) uint64 {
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
	case boardState:
		return t.boardHash()
	}
	if t.isTrue(t.game, f) {
		return 1
	}
	return 0
}

// isTrue reads a fact that is either true or false.
func (m *model) isTrue(g world.Simulation, f fact) bool {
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
	case textShown:
		return g.Noticed(item)
	case cleared:
		return !g.BlockRooms().Unsolved(room)
	}
	return g.Energetic()
}

// placeOf packs into one number all that can matter of where an item is: its container or its class of room,
// whether it can be felt for in the dark, and among blocks its tile.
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
	place := int64(t.placeClass[at.Room]) << 3
	if t.game.WasPutDown(item) && t.canBeDark(at.Room) {
		place |= 1 << 2
	}
	if t.isAmongBlocks(at.Room) {
		tile := t.game.Spot(item).Foot.Min
		place ^= int64(uint16(tile.X))<<24 | int64(uint16(tile.Y))<<40
	}
	return place
}

// boardHash is 0 unless the player is in a block room that is not cleared.
func (t *tracker) boardHash() int64 {
	if !t.isAmongBlocks(t.room()) {
		return 0
	}
	board := t.game.BlockRooms().Board(t.room())
	t.effort.spend(len(board.Cells) / 16)
	hash := fnv.New64a()
	hash.Write(encodeBoard(board, t.game.Player().Tile))
	return int64(hash.Sum64() | 1)
}

func (t *tracker) directionBetween(f fact, was, now int64) direction {
	switch kind := t.kinds[f]; {
	case kind == story.Place && (was == inHand || now == inHand):
		return upIf(now == inHand)
	case kind == story.Place || kind == turn || kind == boardState:
		return both
	}
	return upIf(now > was)
}
