package plan

import (
	"image"

	"latchkey/world/house"
)

// lattice holds the nodes on which corridors are routed. It is kept in pages,
// since a long diagonal of rooms has an enormous bounding box.
type lattice struct {
	pages    map[image.Point]*page
	spare    []*page
	last     *page
	lastAt   image.Point
	search   uint32
	frontier frontier
}

const pageShift = 4

type page [1 << (2 * pageShift)]node

type node struct {
	owner   owner
	search  uint32 // the search that cost and heading belong to
	cost    uint16
	heading Heading // in which the search arrived
}

// owner is nobody, some room, or a door.
type owner int32

const nobody, someRoom owner = 0, -1

func ownerOf(door house.DoorID) owner { return owner(door + 1) }

func (o owner) door() house.DoorID { return house.DoorID(o - 1) }

func newLattice() *lattice {
	return &lattice{}
}

func (l *lattice) reset() {
	for _, p := range l.pages {
		*p = page{}
		l.spare = append(l.spare, p)
	}
	l.pages, l.last = map[image.Point]*page{}, nil
}

func (l *lattice) at(p image.Point) *node {
	const mask = 1<<pageShift - 1
	if key := image.Pt(p.X>>pageShift, p.Y>>pageShift); l.last == nil || key != l.lastAt {
		l.last, l.lastAt = l.page(key), key
	}
	return &l.last[p.Y&mask<<pageShift|p.X&mask]
}

func (l *lattice) page(key image.Point) *page {
	p := l.pages[key]
	if p != nil {
		return p
	}
	if n := len(l.spare); n > 0 {
		p, l.spare = l.spare[n-1], l.spare[:n-1]
	} else {
		p = new(page)
	}
	l.pages[key] = p
	return p
}

func (l *lattice) fill(r image.Rectangle, o owner) {
	for p := range TilesOf(r) {
		l.at(p).owner = o
	}
}

// frontier is a queue of nodes in buckets by estimated cost. Estimates are small
// whole numbers, which makes this several times faster than a heap.
type frontier struct {
	buckets [][]image.Point
	low     int
	high    int
}

func (f *frontier) reset() {
	for i := range f.buckets[:f.high] {
		f.buckets[i] = f.buckets[i][:0]
	}
	f.low, f.high = len(f.buckets), 0
}

func (f *frontier) push(p image.Point, estimate int) {
	for len(f.buckets) <= estimate {
		f.buckets = append(f.buckets, nil)
	}
	f.buckets[estimate] = append(f.buckets[estimate], p)
	f.low, f.high = min(f.low, estimate), max(f.high, estimate+1)
}

func (f *frontier) pop() (p image.Point, estimate int, ok bool) {
	for ; f.low < f.high; f.low++ {
		if bucket := f.buckets[f.low]; len(bucket) > 0 {
			f.buckets[f.low] = bucket[:len(bucket)-1]
			return bucket[len(bucket)-1], f.low, true
		}
	}
	return p, 0, false
}
