package plan

import (
	"cmp"
	"image"
	"math"
	"slices"

	"latchkey/world/house"
)

// mouth is the lattice node just outside an exit.
func (d *draft) mouth(exit house.Exit) image.Point {
	wall := d.wallOf(exit)
	return wall.axis().point(wall.beyond(d.sites[d.roomOf(exit)].claim), d.ports[exit.Door][exit.Side])
}

// route finds each door a path that touches no room and no other path, shortest first.
func (d *draft) route() {
	for _, room := range d.rooms {
		d.lattice.fill(d.sites[room].claim, someRoom)
		d.eachWallExit(room, func(exit house.Exit) { d.lattice.at(d.mouth(exit)).owner = ownerOf(exit.Door) })
	}
	type job struct {
		door   house.DoorID
		length int
	}
	jobs := make([]job, len(d.doors))
	for i, door := range d.doors {
		exit := house.Exit{Door: door}
		jobs[i] = job{door, Distance(d.mouth(exit), d.mouth(exit.Back()))}
		if d.variant > 1 && jobs[i].length >= d.rulers[axisX].lanes {
			jobs[i].length += d.random.IntN(jobs[i].length)
		}
	}
	slices.SortFunc(jobs, func(x, y job) int { return cmp.Or(x.length-y.length, cmp.Compare(x.door, y.door)) })
	for _, j := range jobs {
		if path := d.search(house.Exit{Door: j.door}); path != nil && !d.ramblesOutdoors(j.door, path) {
			d.lay(j.door, path)
		}
	}
	// An opening with no path must not sit in a wall that another room shares.
	for _, room := range d.rooms {
		d.eachWallExit(room, func(exit house.Exit) {
			if a := d.wallOf(exit).axis(); d.paths[exit.Door] == nil {
				d.rulers[a].used[a.of(d.mouth(exit))] = true
			}
		})
	}
}

// ramblesOutdoors reports whether a path between two rooms in the open air goes far out of its way.
// Indoors that is a long corridor, but here it would fence in the whole map.
func (d *draft) ramblesOutdoors(door house.DoorID, path []image.Point) bool {
	const spareLanes = 6
	exit := house.Exit{Door: door}
	isOutdoors := d.Rooms[d.roomOf(exit)].Kind.Outdoors && d.Rooms[d.roomOf(exit.Back())].Kind.Outdoors
	return isOutdoors && len(path) > Distance(d.mouth(exit), d.mouth(exit.Back()))+spareLanes*d.rulers[axisX].lanes
}

func (d *draft) eachWallExit(room house.RoomID, visit func(house.Exit)) {
	for _, exits := range d.sites[room].exits {
		for _, exit := range exits {
			visit(exit)
		}
	}
}

// search is A* from one mouth to the other. It favours few turns, and lines
// that are in use already, since a new one pushes the whole plan apart.
func (d *draft) search(exit house.Exit) []image.Point {
	const perStep, perTurn, perNewLine = 2, 4, 1
	l, own := d.lattice, ownerOf(exit.Door)
	from, to := d.mouth(exit), d.mouth(exit.Back())
	if Distance(from, to) > d.effort.expansions/8 {
		return nil
	}
	bounds := image.Rect(0, 0, len(d.rulers[axisX].used), len(d.rulers[axisY].used))
	estimate := func(p image.Point, n *node) int { return int(n.cost) + (perStep+perNewLine)*Distance(p, to) }
	l.search++
	l.frontier.reset()
	start := l.at(from)
	start.search, start.cost, start.heading = l.search, 0, d.wallOf(exit)
	l.frontier.push(from, estimate(from, start))
	for range d.effort.expansions {
		d.work++
		p, estimated, ok := l.frontier.pop()
		if !ok || p == to {
			return d.trace(from, to, ok)
		}
		here := *l.at(p)
		if estimated != estimate(p, &here) {
			continue // a cheaper way here was found since
		}
		for _, heading := range Headings() {
			next := p.Add(heading.Step())
			if !next.In(bounds) {
				continue
			}
			cost := int(here.cost) + perStep
			if heading != here.heading {
				cost += perTurn
			}
			if next == to && heading != d.wallOf(exit.Back()).Opposite() {
				cost += perTurn
			}
			if across := heading.axis().other(); !d.rulers[across].used[across.of(p)] {
				cost += perNewLine
			}
			n := l.at(next)
			if (n.owner == nobody || n.owner == own) && (n.search != l.search || cost < int(n.cost)) && cost <= math.MaxUint16 {
				n.search, n.cost, n.heading = l.search, uint16(cost), heading
				l.frontier.push(next, estimate(next, n))
			}
		}
	}
	return nil
}

func (d *draft) trace(from, to image.Point, found bool) []image.Point {
	if !found {
		return nil
	}
	path := []image.Point{to}
	for p := to; p != from; path = append(path, p) {
		p = p.Sub(d.lattice.at(p).heading.Step())
	}
	slices.Reverse(path)
	return path
}

// lay takes a path's nodes for its door, and keeps its corners.
func (d *draft) lay(door house.DoorID, path []image.Point) {
	corners := []image.Point{}
	heading := d.Doors[door].Ends[0].Wall
	for i, p := range path {
		d.lattice.at(p).owner = ownerOf(door)
		onward := d.Doors[door].Ends[1].Wall.Opposite()
		if i+1 < len(path) {
			onward = HeadingOf(path[i+1].Sub(p))
		}
		if onward != heading {
			corners, heading = append(corners, p), onward
			d.rulers[axisX].used[p.X], d.rulers[axisY].used[p.Y] = true, true
		}
	}
	d.paths[door] = corners
}
