package plan

import (
	"image"
	"math"
	"slices"

	"latchkey/world/house"
)

// placeRooms gives cells to the rooms that can be reached from root, breadth
// first. Plain doors go before the rest, so that whatever is a true grid stays one.
func (d *draft) placeRooms(root house.RoomID) {
	var plain, awkward []house.Exit
	add := func(room house.RoomID, cell image.Point) {
		d.sites[room].draft, d.sites[room].cell, d.cells[cell] = d.id, cell, room
		d.rooms = append(d.rooms, room)
		for _, exit := range d.House.Rooms[room].Exits {
			switch far := d.roomOf(exit.Back()); {
			case !d.isLevel(exit.Door) || d.sites[far].settled:
			case d.has(far):
				if far != room || exit.Side == 0 {
					d.doors = append(d.doors, exit.Door)
				}
			case d.isStraight(exit):
				plain = append(plain, exit)
			default:
				awkward = append(awkward, exit)
			}
		}
	}
	add(root, image.Point{})
	for len(plain)+len(awkward) > 0 {
		var exit house.Exit
		first := len(plain) > 0
		if first {
			exit, plain = plain[0], plain[1:]
		} else {
			exit, awkward = awkward[0], awkward[1:]
		}
		room, ahead := d.roomOf(exit.Back()), d.cellOf(exit).Add(d.wallOf(exit).Step())
		switch {
		case d.has(room):
		case first && d.isFree(ahead):
			add(room, ahead)
		case first:
			awkward = append(awkward, exit)
		case d.isStraight(exit) && d.effort.thorough && d.variant%2 == 0:
			add(room, d.makeWay(exit))
		default:
			if cell, found := d.bestFreeCell(room, d.cellOf(exit)); found {
				add(room, cell)
			}
		}
	}
}

func (d *draft) cellOf(exit house.Exit) image.Point {
	return d.sites[d.roomOf(exit)].cell
}

func (d *draft) isFree(cell image.Point) bool {
	_, taken := d.cells[cell]
	return !taken
}

// makeWay frees a cell beyond a straight exit by inserting a row or a column:
// beside a room that the same wall leads to, or else in front of whatever is there.
func (d *draft) makeWay(exit house.Exit) image.Point {
	wall, from := d.wallOf(exit), d.cellOf(exit)
	exits := d.sites[d.roomOf(exit)].exits[wall]
	own := slices.Index(exits, exit)
	for gap := 1; gap < len(exits); gap++ {
		for end, i := range [...]int{own + gap, own - gap} {
			if i < 0 || i >= len(exits) || !d.joins(exits[i]) || !d.isStraight(exits[i]) {
				continue
			}
			sibling := d.cellOf(exits[i].Back())
			if wall.axis().of(sibling.Sub(from)) == wall.sign() {
				aside := wall.axis().other().walls()[end]
				target := sibling.Add(aside.Step())
				if !d.isFree(target) || !d.isFree(target.Sub(wall.Step())) {
					d.insertLine(target, aside)
				}
				return target
			}
		}
	}
	target := from.Add(wall.Step())
	if !d.isFree(target) {
		d.insertLine(target, wall)
	}
	return target
}

// insertLine empties the row or column through a cell by moving it, and all
// beyond it, one step on.
func (d *draft) insertLine(through image.Point, toward Heading) {
	clear(d.cells)
	for _, room := range d.rooms {
		cell := &d.sites[room].cell
		if toward.axis().of(cell.Sub(through))*toward.sign() >= 0 {
			*cell = cell.Add(toward.Step())
		}
		d.cells[*cell] = room
	}
}

// bestFreeCell finds the free cell near a neighbour that strains the room's doors least.
func (d *draft) bestFreeCell(room house.RoomID, near image.Point) (best image.Point, found bool) {
	least := math.MaxInt
	for radius := 1; radius <= d.effort.reach && (!found || radius <= 2 && d.effort.thorough); radius++ {
		for _, side := range Headings() {
			for along := -radius; along < radius; along++ {
				cell := near.Add(side.Step().Mul(radius)).Add(((side + 1) % 4).Step().Mul(along))
				if !d.isFree(cell) {
					continue
				}
				d.sites[room].cell = cell
				strain := 4 * d.strainOn(room)
				if d.variant > 1 {
					strain += d.random.IntN(12)
				}
				if strain < least {
					best, least, found = cell, strain, true
				}
			}
		}
	}
	return best, found
}

func (d *draft) strainOn(room house.RoomID) int {
	total := 0
	for _, exit := range d.House.Rooms[room].Exits {
		if d.joins(exit) {
			total += d.strain(exit)
		}
	}
	return total
}

// strain guesses how much corridor a door needs between its rooms' present
// cells, in quarters of a cell. It is 0 for a shared wall.
func (d *draft) strain(exit house.Exit) int {
	const cell, anyCorridor, doublingBack, wrongSide = 4, 3, 4, 2
	d.work++
	ends := [...]house.Exit{exit, exit.Back()}
	var mouths [2]image.Point
	for i, end := range ends {
		mouths[i] = d.cellOf(end).Mul(cell).Add(d.wallOf(end).Step().Mul(cell / 2)).Add(image.Pt(d.lean(end), 0))
	}
	strain := Distance(mouths[0], mouths[1])
	if strain > 0 {
		strain += anyCorridor
	}
	for i, end := range ends {
		wall := d.wallOf(end)
		if wall.axis().of(mouths[1-i].Sub(mouths[i]))*wall.sign() < 0 {
			strain += doublingBack
		}
		if lean := d.lean(end); lean != 0 && sign(d.cellOf(end.Back()).X-d.cellOf(end).X) != lean {
			strain += wrongSide
		}
	}
	return strain
}
