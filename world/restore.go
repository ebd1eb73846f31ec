package world

import (
	"fmt"
	"image"
	"math"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// restorer applies a snapshot. It skips what does not fit, and keeps the first reason.
type restorer struct {
	*Game
	err error

	// These are nil until a name is not found.
	quotedRooms, quotedItems quotedNames
	quotedExits              map[quotedEnd]house.Exit
}

func (r *restorer) apply(s *Snapshot) {
	for _, p := range r.parts() {
		p.restore(r, s)
	}
	for _, p := range r.parts() {
		if placed, is := p.(placedPart); is {
			placed.settle(r, s)
		}
	}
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
	room, ok := r.House.RoomNamed(r.declaredRoom(name))
	if !ok {
		r.fail("the room", name)
	}
	return room, ok
}

func (r *restorer) door(room, dir house.Name) (house.Exit, bool) {
	exit, found := r.House.ExitNamed(room, dir)
	if !found {
		exit, found = r.quotedExit(room, dir)
	}
	if !found {
		r.room(room) // a missing room is the better reason
		r.fail("the door", dir)
	}
	return exit, found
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
