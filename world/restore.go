package world

import (
	"fmt"
	"image"
	"math"
	"slices"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// restorer applies a snapshot. It skips what does not fit, and keeps the first reason.
type restorer struct {
	*Game
	err error
}

func (r *restorer) fail(what string, name house.Name) {
	if r.err == nil {
		r.err = fmt.Errorf("%s %q does not fit the house", what, name)
	}
}

type enum interface {
	~uint8
	fmt.Stringer
}

// decodeEnum finds the value, from 0 to last, that is written as word.
func decodeEnum[T enum](r *restorer, word string, last T) T {
	for value := range last + 1 {
		if value.String() == word {
			return value
		}
	}
	r.fail("the word", house.Name(word))
	return 0
}

func (r *restorer) room(name house.Name) (house.RoomID, bool) {
	room, ok := r.House.RoomNamed(name)
	if !ok {
		r.fail("the room", name)
	}
	return room, ok
}

func (r *restorer) item(name *itemName) (house.ItemID, bool) {
	if name == nil {
		name = &itemName{}
	}
	if items := r.House.ItemsNamed(name.Name); name.Nth >= 0 && name.Nth < len(items) {
		return items[name.Nth], true
	}
	r.fail("the item", name.Name)
	return house.NoItem, false
}

func (r *restorer) restore(s Snapshot) {
	for _, name := range append(slices.Clone(s.Seen), s.Room) {
		if room, ok := r.room(name); ok {
			r.discover(room)
		}
	}
	for id, trigger := range r.House.Triggers {
		_, r.heard[id] = slices.BinarySearch(s.Heard, trigger.Line)
	}
	for _, door := range s.Doors {
		room, ok := r.room(door.Room)
		if exits := r.House.ExitsToward(room, house.ParseDirection(door.Dir)); ok && len(exits) == 1 {
			r.doors[exits[0].Door] = decodeEnum(r, door.State, house.Locked)
		} else {
			r.fail("the door", door.Dir)
		}
	}
	for _, saved := range s.Items {
		r.restoreItem(saved)
	}
	for _, saved := range s.Boards {
		r.restoreBoard(saved)
	}
	for _, name := range s.Lit {
		if room, ok := r.room(name); ok {
			r.lit[room] = true
		}
	}
	r.restoreNight(s.Night)
	// Tiles come last, when it is known which fixed items still stand on them.
	for id := range r.items {
		if state := &r.items[id]; state.moved && state.location.Where == OnFloor {
			state.tile = r.nearestFloor(state.location.Room, state.tile)
		}
	}
	if room, ok := r.room(s.Room); ok {
		r.player = Actor{room, r.nearestFloor(room, r.absolute(room, s.Tile)), decodeEnum(r, s.Facing, plan.West)}
	}
	r.moves, r.score, r.energetic = s.Moves, s.Score, s.Energetic
	r.ending = Ending{Outcome: decodeEnum(r, s.Outcome, Lost), Text: house.Printable(s.Ending)}
	r.ending.Slain = r.ending.Outcome == Lost && r.Status().Health == 0
	if board := r.boards[r.player.Room]; board != nil {
		r.standOn(board, s.OnBoard)
	}
}

func (r *restorer) restoreBoard(saved savedBoard) {
	room, ok := r.room(saved.Room)
	if !ok || r.boards[room] == nil {
		r.fail("the board of", saved.Room)
	} else if board, err := blocks.Restore(r.boards[room].Level, saved.Saved); err != nil {
		r.fail("the board of", saved.Room)
	} else {
		r.boards[room] = board
	}
}

// standOn puts the player back on a board's own tile, which does not depend on the layout.
func (r *restorer) standOn(board *blocks.Board, wasOnIt bool) {
	if wasOnIt || r.OnBoard() {
		r.player.Tile = board.Player.Add(r.Plan.Furnishing(r.player.Room).Origin)
	}
	if wasOnIt && r.ending.Outcome != Playing {
		r.ending.Fate = board.Fate
	}
}

func (r *restorer) restoreItem(saved savedItem) {
	item, ok := r.item(&saved.itemName)
	if !ok {
		return
	}
	to, state := Location{decodeEnum(r, saved.Where, Gone), house.InRoom(house.NoRoom)}, &r.items[item]
	switch to.Where {
	case OnFloor:
		to.Room, ok = r.room(saved.Room)
		state.tile = r.absolute(to.Room, saved.Tile)
	case InContainer:
		to.Container, ok = r.item(saved.In)
		ok = ok && r.House.Items[to.Container].Container && !r.Encloses(item, to.Container)
	case Held, Gone:
	}
	declared := &r.House.Items[item]
	stays := to == locationOf(declared.Place)
	if !ok || declared.Fixed && !stays && to.Where != Gone {
		r.fail("the place of", saved.Name)
		return
	}
	r.shelve(item, to)
	state.moved = !declared.Fixed && (saved.Moved || !stays && to.Where != Gone)
	state.hidden, state.noticed, state.burning = saved.Hidden, saved.Noticed, saved.Burning
	if state.wear = max(saved.Wear, 0); declared.Gear != nil && to.Where == Held {
		state.inUse = saved.InUse
	}
	if declared.Container && saved.Lid != "" {
		state.lid = decodeEnum(r, saved.Lid, house.Locked)
	}
}

func (r *restorer) absolute(room house.RoomID, tile [2]int) image.Point {
	const far = 1 << 20
	near := func(n int) int { return min(max(n, -far), far) }
	return r.Plan.Rooms[room].Area.Min.Add(image.Pt(near(tile[0]), near(tile[1])))
}

// nearestFloor snaps a tile to one that can be stood on, in case the layout has changed.
func (r *restorer) nearestFloor(room house.RoomID, tile image.Point) (best image.Point) {
	if r.canStand(room, tile) {
		return tile
	}
	least := math.MaxInt
	for p := range plan.TilesOf(r.Plan.Rooms[room].Area) {
		if distance := plan.Distance(p, tile); distance < least && r.canStand(room, p) {
			best, least = p, distance
		}
	}
	return best
}
