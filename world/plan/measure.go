package plan

import (
	"image"
	"slices"

	"latchkey/world/house"
)

// measure turns the lattice into tiles.
func (d *draft) measure() {
	d.rulers[axisX].measure(axisX)
	d.rulers[axisY].measure(axisY)
	for _, room := range d.rooms {
		span := d.sites[room].span
		columns, rows := d.rulers[axisX].bandsOf(axisX, span), d.rulers[axisY].bandsOf(axisY, span)
		right, bottom := columns[len(columns)-1], rows[len(rows)-1]
		d.Rooms[room].Area = image.Rect(columns[0].tile, rows[0].tile, right.tile+right.tiles, bottom.tile+bottom.tiles)
	}
	for _, door := range d.doors {
		if exit := (house.Exit{Door: door}); d.runsStraight(door) && d.gap(exit) > 0 {
			if tileCount(d.Rooms[d.roomOf(exit.Back())].Area) < tileCount(d.Rooms[d.roomOf(exit)].Area) {
				exit = exit.Back()
			}
			if !d.stretch(exit) {
				d.stretch(exit.Back())
			}
		}
	}
	for _, room := range d.rooms {
		d.trim(room)
		d.eachWallExit(room, func(exit house.Exit) {
			wall := d.wallOf(exit)
			d.Doors[exit.Door].Ends[exit.Side].Tile = wall.axis().point(wall.beyond(d.Rooms[room].Area), d.portTile(exit))
		})
	}
	for _, door := range d.doors {
		d.pave(door)
	}
}

func (d *draft) runsStraight(door house.DoorID) bool {
	corners := d.paths[door]
	return corners != nil && len(corners) == 0
}

// portTile is an exit's position along its wall.
func (d *draft) portTile(exit house.Exit) int {
	return d.rulers[d.wallOf(exit).axis().other()].tile[d.ports[exit.Door][exit.Side]]
}

// gap is how many tiles more than a wall lie between a straight door's rooms.
func (d *draft) gap(exit house.Exit) int {
	wall := d.wallOf(exit)
	near, far := wall.beyond(d.Rooms[d.roomOf(exit)].Area), wall.Opposite().beyond(d.Rooms[d.roomOf(exit.Back())].Area)
	return abs(far-near) + 1 - wall.Thickness()
}

// stretch grows a room until it shares a wall with the one that an exit runs
// straight to, if nothing else lies between and it does not become vast.
func (d *draft) stretch(exit house.Exit) bool {
	const mostGrowth = 10
	room, wall := d.roomOf(exit), d.wallOf(exit)
	s, a := &d.sites[room], wall.axis()
	area, _ := wall.grow(d.Rooms[room].Area, d.gap(exit))
	if a.of(area.Size()) > a.of(s.want)+mostGrowth || !d.keepsCorners(room, area) {
		return false
	}
	claim, strip := wall.grow(s.claim, abs(a.of(d.mouth(exit.Back()).Sub(d.mouth(exit))))+1)
	for p := range TilesOf(strip) {
		o := d.lattice.at(p).owner
		sharedToo := func(e house.Exit) bool {
			return e.Door == o.door() && d.runsStraight(e.Door) && d.gap(e) == d.gap(exit)
		}
		if o != nobody && !slices.ContainsFunc(s.exits[wall], sharedToo) {
			return false
		}
	}
	s.claim, d.Rooms[room].Area = claim, area
	d.lattice.fill(strip, someRoom)
	return true
}

// trim gives back what a room gained from larger ones in its row or column, on
// the sides where no door runs straight to a neighbour.
func (d *draft) trim(room house.RoomID) {
	s, area := &d.sites[room], &d.Rooms[room].Area
	for _, wall := range Headings() {
		if slices.ContainsFunc(s.exits[wall], func(e house.Exit) bool { return d.runsStraight(e.Door) }) {
			continue
		}
		for a := wall.axis(); a.of(area.Size()) > a.of(s.want); {
			smaller, _ := wall.grow(*area, -1)
			if !d.holdsPorts(room, smaller, a) || !d.keepsCorners(room, smaller) {
				break
			}
			*area = smaller
		}
	}
}

func (d *draft) holdsPorts(room house.RoomID, area image.Rectangle, a axis) bool {
	for _, wall := range a.other().walls() {
		for _, exit := range d.sites[room].exits[wall] {
			if tile := d.portTile(exit); tile <= a.of(area.Min) || tile >= a.of(area.Max)-1 {
				return false
			}
		}
	}
	return true
}

// keepsCorners reports whether each diagonal exit would be on its own half of its wall.
func (d *draft) keepsCorners(room house.RoomID, area image.Rectangle) bool {
	return !slices.ContainsFunc(d.House.Rooms[room].Exits, func(exit house.Exit) bool {
		return d.lean(exit) != 0 && sign(2*d.portTile(exit)+1-area.Min.X-area.Max.X) != d.lean(exit)
	})
}

// pave lists the tiles of a door's path.
func (d *draft) pave(id house.DoorID) {
	door, corners := &d.Doors[id], d.paths[id]
	if corners == nil {
		door.Link, door.Way = Archway, nil
		return
	}
	p := door.Ends[0].Inside()
	door.Way = append(door.Way[:0], p)
	walkTo := func(to image.Point) {
		for p != to {
			p = p.Add(HeadingOf(to.Sub(p)).Step())
			door.Way = append(door.Way, p)
		}
	}
	for _, corner := range corners {
		walkTo(image.Pt(d.rulers[axisX].tile[corner.X], d.rulers[axisY].tile[corner.Y]))
	}
	walkTo(door.Ends[1].Inside())
	door.Link = Corridor
	if len(corners) == 0 && len(door.Way) == 2+door.Ends[0].Wall.Thickness() {
		door.Link = Wall
	}
}
