package plan

import (
	"image"
	"slices"

	"latchkey/world/house"
)

// improve moves rooms, alone or with those that share their walls, for as long
// as that shortens and straightens the doors.
func (d *draft) improve() {
	const mostPasses = 6
	for pass, moved := 0, true; moved && pass < mostPasses; pass++ {
		moved = false
		for _, door := range d.doors {
			for side := range uint8(2) {
				exit := house.Exit{Door: door, Side: side}
				if d.strain(exit) == 0 || d.roomOf(exit) == d.roomOf(exit.Back()) {
					continue
				}
				alone := []house.RoomID{d.roomOf(exit)}
				moved = d.shift(d.wing(exit), exit) || d.shift(alone, exit) || moved
			}
		}
	}
}

// wing returns the rooms that hang together with an exit's room, short of the far one.
func (d *draft) wing(exit house.Exit) []house.RoomID {
	const largest = 16
	wing := []house.RoomID{d.roomOf(exit)}
	for i := 0; i < len(wing) && len(wing) < largest; i++ {
		for _, next := range d.House.Rooms[wing[i]].Exits {
			far := d.roomOf(next.Back())
			if far == d.roomOf(exit.Back()) || !d.joins(next) || slices.Contains(wing, far) {
				continue
			}
			if d.strain(next) == 0 || len(d.House.Rooms[far].Exits) == 1 {
				wing = append(wing, far)
			}
		}
	}
	return wing
}

// shift moves a group of rooms to where its doors are strained least: a step
// away, or beside the room that the exit leads to.
func (d *draft) shift(group []house.RoomID, exit house.Exit) bool {
	var outward []house.Exit
	for _, room := range group {
		delete(d.cells, d.sites[room].cell)
		for _, e := range d.House.Rooms[room].Exits {
			if d.joins(e) && !slices.Contains(group, d.roomOf(e.Back())) {
				outward = append(outward, e)
			}
		}
	}
	move := func(by image.Point) {
		for _, room := range group {
			d.sites[room].cell = d.sites[room].cell.Add(by)
		}
	}
	strainAt := func(by image.Point) (total int) {
		move(by)
		defer move(by.Mul(-1))
		for _, e := range outward {
			total += d.strain(e)
		}
		return total
	}
	var best image.Point
	least := strainAt(best)
	for _, centre := range [...]image.Point{{}, d.cellOf(exit.Back()).Sub(d.cellOf(exit))} {
		for by := range TilesOf(TileRect(centre).Inset(-1)) {
			if slices.ContainsFunc(group, func(room house.RoomID) bool { return !d.isFree(d.sites[room].cell.Add(by)) }) {
				continue
			}
			if strain := strainAt(by); strain < least {
				best, least = by, strain
			}
		}
	}
	move(best)
	for _, room := range group {
		d.cells[d.sites[room].cell] = room
	}
	return best != image.Point{}
}

// spanRooms widens a room into the free cell beside it when that brings it
// face to face with a neighbour, as a hall with two doors north must be.
func (d *draft) spanRooms() {
	for _, room := range d.rooms {
		d.sites[room].span = TileRect(d.sites[room].cell)
	}
	for again := true; again; {
		again = false
		for _, door := range d.doors {
			exit := house.Exit{Door: door}
			if d.crowd(exit.Back()) > d.crowd(exit) {
				exit = exit.Back()
			}
			again = d.isStraight(exit) && (d.spanToward(exit) || d.spanToward(exit.Back())) || again
		}
	}
}

func (d *draft) crowd(exit house.Exit) int {
	return len(d.sites[d.roomOf(exit)].exits[d.wallOf(exit)])
}

func (d *draft) spanToward(exit house.Exit) bool {
	const leastReach, mostReach = 3, 8 // in cells; a hall with more doors needs more
	longest := min(max(d.crowd(exit), leastReach), mostReach)
	room, wall := d.roomOf(exit), d.wallOf(exit)
	s, far := &d.sites[room], d.sites[d.roomOf(exit.Back())].span
	faces := func(span image.Rectangle) bool {
		_, ahead := wall.grow(span, 1)
		return ahead.Overlaps(far)
	}
	leans := slices.ContainsFunc(d.House.Rooms[room].Exits, func(e house.Exit) bool { return d.lean(e) != 0 })
	if along := wall.axis().other(); faces(s.span) || leans || along.of(s.span.Size()) >= longest {
		return false
	}
	for _, aside := range wall.axis().other().walls() {
		grown, strip := aside.grow(s.span, 1)
		if strip.Dx()*strip.Dy() == 1 && faces(grown) && d.isFree(strip.Min) {
			s.span, d.cells[strip.Min] = grown, room
			return true
		}
	}
	return false
}
