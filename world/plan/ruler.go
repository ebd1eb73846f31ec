package plan

import (
	"image"
	"slices"

	"latchkey/world/house"
)

// ruler divides one axis of an island into lattice lines, and later says at
// which tile each line lies. Every column (or row) of cells is a band of lines
// on which doors can sit; between bands are lanes for corridors.
type ruler struct {
	cells []int // the cell coordinate of each band
	bands []band
	lanes int
	used  []bool // by line: a door or a corridor runs along it
	tile  []int  // by line
}

type band struct {
	line, lines int
	tile, tiles int
}

const leastLinesPerBand = 3

// bandsOf returns the bands that cover a span of cells.
func (r *ruler) bandsOf(a axis, span image.Rectangle) []band {
	first, _ := slices.BinarySearch(r.cells, a.of(span.Min))
	return r.bands[first : first+a.of(span.Size())]
}

// rule sets up both rulers, then gives each room its nodes and each exit its line.
func (d *draft) rule() {
	for _, a := range [...]axis{axisX, axisY} {
		d.rulers[a] = d.newRuler(a)
	}
	for _, room := range d.rooms {
		s := &d.sites[room]
		columns, rows := d.rulers[axisX].bandsOf(axisX, s.span), d.rulers[axisY].bandsOf(axisY, s.span)
		right, bottom := columns[len(columns)-1], rows[len(rows)-1]
		s.claim = image.Rect(columns[0].line, rows[0].line, right.line+right.lines, bottom.line+bottom.lines)
	}
	for _, room := range d.rooms {
		for _, wall := range Headings() {
			d.assignPorts(room, wall)
		}
	}
}

func (d *draft) newRuler(a axis) ruler {
	r := ruler{lanes: 3}
	if d.variant%4 == 3 {
		r.lanes = 5
	}
	for _, room := range d.rooms {
		for cell := range TilesOf(d.sites[room].span) {
			r.cells = append(r.cells, a.of(cell))
		}
	}
	slices.Sort(r.cells)
	r.cells = slices.Compact(r.cells)
	r.bands = make([]band, len(r.cells))
	for _, room := range d.rooms {
		s := &d.sites[room]
		lines := leastLinesPerBand
		for _, wall := range a.other().walls() {
			lines = max(lines, d.linesNeeded(s.exits[wall]))
		}
		bands := r.bandsOf(a, s.span)
		for i := range bands {
			bands[i].lines = max(bands[i].lines, lines)
			bands[i].tiles = max(bands[i].tiles, (a.of(s.want)+len(bands)-1)/len(bands))
		}
	}
	next := r.lanes
	for i := range r.bands {
		r.bands[i].line = next
		next += r.bands[i].lines + r.lanes
	}
	r.used = make([]bool, next)
	return r
}

// linesNeeded is enough for every exit, with each diagonal on its own half.
func (d *draft) linesNeeded(exits []house.Exit) int {
	var leaning [3]int
	for _, exit := range exits {
		leaning[d.lean(exit)+1]++
	}
	return max(len(exits), 2*leaning[0]+1, 2*leaning[2]+1)
}

// assignPorts gives a wall's exits distinct lines, in order. An exit that faces
// its neighbour asks for the middle of what they share; the rest keep out of its way.
func (d *draft) assignPorts(room house.RoomID, wall Heading) {
	s, a := &d.sites[room], wall.axis().other()
	exits := s.exits[wall]
	low, high := a.of(s.claim.Min), a.of(s.claim.Max)-1
	lines := make([]int, len(exits))
	for i, exit := range exits {
		far := d.sites[d.roomOf(exit.Back())].claim
		from, to := max(low, a.of(far.Min)), min(high, a.of(far.Max)-1)
		switch {
		case d.joins(exit) && d.isStraight(exit) && from <= to:
			lines[i] = (from + to) / 2
			if count := d.doorsToSameRoom(exits, exit); count > 1 {
				lines[i] = from + d.doorsToSameRoom(exits[:i], exit)*(to-from)/(count-1)
			}
		case d.lean(exit) != 0:
			lines[i] = [...]int{low, 0, high}[d.lean(exit)+1]
		case len(exits) == 1:
			lines[i] = (low + high) / 2
		default:
			lines[i] = low + i*(high-low)/(len(exits)-1)
		}
	}
	spreadOut(lines, low, high, 1)
	for i, exit := range exits {
		d.ports[exit.Door][exit.Side] = lines[i]
		d.rulers[a].used[lines[i]] = true
	}
}

// doorsToSameRoom counts the exits that lead to the same room as this one.
func (d *draft) doorsToSameRoom(exits []house.Exit, exit house.Exit) (count int) {
	for _, other := range exits {
		if d.roomOf(other.Back()) == d.roomOf(exit.Back()) {
			count++
		}
	}
	return count
}

// spreadOut nudges values until they rise by gap or more and lie within low..high.
func spreadOut(values []int, low, high, gap int) {
	for i := range values {
		values[i] = max(values[i], low)
		low = values[i] + gap
	}
	for i := len(values) - 1; i >= 0; i-- {
		values[i] = min(values[i], high)
		high = values[i] - gap
	}
}

// measure gives tiles to the bands and to the lanes in use. Lines in use lie a
// wall apart.
func (r *ruler) measure(a axis) {
	pitch := a.wall() + 1
	r.tile = make([]int, len(r.used))
	tile, line := 0, 0
	lanesUpTo := func(end int) {
		for ; line < end; line++ {
			r.tile[line] = tile
			if r.used[line] {
				tile += pitch
			}
		}
	}
	for i := range r.bands {
		b := &r.bands[i]
		lanesUpTo(b.line)
		b.tile = tile
		r.measureBand(b, a)
		tile, line = b.tile+b.tiles+a.wall(), b.line+b.lines
	}
	lanesUpTo(len(r.used))
}

func (r *ruler) measureBand(b *band, a axis) {
	pitch := a.wall() + 1
	var lines []int
	for line := b.line; line < b.line+b.lines; line++ {
		// Columns keep room for every line, so that a diagonal stays by its corner.
		if r.used[line] || a == axisX {
			lines = append(lines, line)
		}
	}
	margin := 1 - int(a) // no door in a corner of the north wall, where the frame is wide
	b.tiles = max(b.tiles, pitch*(len(lines)-1)+1+2*margin)
	offsets := make([]int, len(lines))
	for i, line := range lines {
		offsets[i] = 1 + ((line-b.line)*(b.tiles-3)*2+b.lines-1)/(2*(b.lines-1))
	}
	spreadOut(offsets, margin, b.tiles-1-margin, pitch)
	for i, line := range lines {
		r.tile[line] = b.tile + offsets[i]
	}
}
