// Package pushes solves block rooms. It searches over pushes rather than steps,
// best first, and plays every one by the board's own rules.
package pushes

import (
	"container/heap"
	"image"
	"slices"

	"latchkey/world/blocks"
)

// Outcome is how a search ended.
type Outcome uint8

// The outcomes. Stuck is a proof.
const (
	Found Outcome = iota
	Stuck
	GaveUp
)

// Way is steps, each an index into blocks.Steps.
type Way string

// Steps returns the moves of a way.
func (w Way) Steps() []image.Point {
	steps := make([]image.Point, len(w))
	for i := range steps {
		steps[i] = blocks.Steps()[w[i]]
	}
	return steps
}

// Solve finds steps that clear a board, or that cross one more chunk of an
// endless one. It calls spend with the work done, until that returns false.
func Solve(board *blocks.Board, spend func(work int) bool) (Way, Outcome) {
	s := newSearch(board)
	s.add(node{parent: -1})
	for s.queue.Len() > 0 {
		// Expanding a node and adding one each take a pass over the floor.
		if !spend((1 + s.unpaid) * (len(s.floor)/16 + 8)) {
			return "", GaveUp
		}
		s.unpaid = 0
		at, _ := heap.Pop(&s.queue).(entry)
		if s.expand(at.node) {
			return s.wayTo(board, int32(len(s.nodes)-1)), Found
		}
	}
	return "", Stuck
}

// node is a board, kept as how it differs from the first.
type node struct {
	parent  int32
	from    int32 // the tile from which the last step was taken
	heading uint8
	pushes  int32
	cells   string
	timing  timing
}

// timing is what of a board's status is not in its cells.
type timing struct {
	player, power, progress, speed, uncovered int32
}

// place is a position less the time that it took, which only ever does harm.
type place struct {
	cells         string
	player, power int32
}

type search struct {
	board   *blocks.Board
	first   []blocks.Cell
	floor   []int // the cells that can change
	guide   *guide
	walker  walker
	nodes   []node
	queue   queue
	soonest map[place]int32 // the laser's least progress there
	turn    blocks.Turn
	scratch []byte
	unpaid  int // boards added since work was last spent
}

func newSearch(board *blocks.Board) *search {
	s := &search{board: board.Copy(), soonest: map[place]int32{}}
	for i, cell := range s.board.Cells {
		if cell.Ground == blocks.Pickup {
			s.board.Cells[i].Ground = blocks.Floor // they change nothing but the score
		}
		if !cell.Ground.Solid() {
			s.floor = append(s.floor, i)
		}
	}
	s.first = slices.Clone(s.board.Cells)
	s.guide, s.walker = newGuide(s.board), newWalker(s.board.Grid)
	return s
}

// add records the board as it stands, unless it has been there as soon before.
func (s *search) add(n node) {
	b := s.board
	s.scratch, s.unpaid = s.scratch[:0], s.unpaid+1
	for _, i := range s.floor {
		// Nothing behind the laser matters but the count of plates.
		if cell := b.Cells[i]; cell != s.first[i] && (b.Speed == 0 || i%b.Size.X > b.LaserColumn()) {
			s.scratch = append(s.scratch, byte(i>>8), byte(i), byte(cell.Ground)<<4|byte(cell.Block))
		}
	}
	n.cells = string(s.scratch)
	n.timing = timing{int32(b.Index(b.Player)), int32(b.Power), int32(b.Progress), int32(b.Speed), int32(b.Uncovered)}
	if b.Fate == blocks.Live && !s.isNew(place{n.cells, n.timing.player, n.timing.power | n.timing.speed<<16}) {
		return
	}
	s.nodes = append(s.nodes, n)
	heap.Push(&s.queue, entry{int32(len(s.nodes) - 1), n.pushes + s.guide.estimate(b, s.floor)})
}

func (s *search) isNew(p place) bool {
	if soonest, seen := s.soonest[p]; seen && soonest <= int32(s.board.Progress) {
		return false
	}
	s.soonest[p] = int32(s.board.Progress)
	return true
}

func (s *search) load(n *node) {
	b := s.board
	copy(b.Cells, s.first)
	for d := n.cells; d != ""; d = d[3:] {
		b.Cells[int(d[0])<<8|int(d[1])] = blocks.Cell{Ground: blocks.Ground(d[2] >> 4), Block: blocks.Block(d[2] & 0xf)}
	}
	t := n.timing
	b.Player, b.Power, b.Progress, b.Speed, b.Uncovered = b.Point(int(t.player)), int(t.power), int(t.progress), int(t.speed), int(t.uncovered)
}

// expand tries every push, and every step that does more than move, that the
// player can walk to. It reports whether one of them, now the last node, is the goal.
func (s *search) expand(index int32) bool {
	n, b := s.nodes[index], s.board
	s.load(&n)
	reached, start := s.walker.explore(b), b.Status
	// With no clock running, anywhere that can be walked to is the same place.
	if b.Speed == 0 && b.Power == 0 && !s.isNew(place{n.cells, -1 - slices.Min(reached), 0}) {
		return false
	}
	for _, from := range reached {
		for heading, step := range blocks.Steps() {
			if next := b.Point(int(from)).Add(step); b.At(next).Ground.Solid() || isPlain(b, next) {
				continue
			}
			turns := int(s.walker.turns[from])
			b.Status = start
			b.Player, b.Power, b.Progress = b.Point(int(from)), max(start.Power-turns, 0), start.Progress+turns*start.Speed
			b.Uncovered += s.platesLost(start, b.LaserColumn())
			if !b.StepInto(&s.turn, step) {
				continue
			}
			child := node{parent: index, from: from, heading: uint8(heading), pushes: n.pushes + 1}
			if b.Fate == blocks.Cleared || s.turn.Scrolled > 0 {
				s.nodes = append(s.nodes, child)
				return true
			}
			if b.Fate == blocks.Live && !s.guide.hopeless(b, &s.turn) {
				s.add(child)
			}
			b.Revert(&s.turn)
		}
	}
	return false
}

// platesLost counts the plates that the laser uncovers on its way to a column, during a walk.
func (s *search) platesLost(start blocks.Status, column int) (lost int) {
	if start.Speed == 0 {
		return 0
	}
	for _, i := range s.guide.plates {
		if x := i % s.board.Size.X; x > start.Progress/blocks.Column && x <= column && s.board.Cells[i].Block != blocks.None {
			lost++
		}
	}
	return lost
}

// wayTo spells out the walks between a node's pushes, by playing them on the real board.
func (s *search) wayTo(board *blocks.Board, last int32) Way {
	var chain []node
	for at := last; s.nodes[at].parent >= 0; at = s.nodes[at].parent {
		chain = append(chain, s.nodes[at])
	}
	b := board.Copy()
	var way []byte
	for _, n := range slices.Backward(chain) {
		s.walker.explore(b)
		for _, heading := range append(s.walker.pathTo(b, n.from), n.heading) {
			b.Step(blocks.Steps()[heading])
			way = append(way, heading)
		}
	}
	return Way(way)
}

type entry struct{ node, cost int32 }

type queue []entry

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

// Less takes the newer of equals, which keeps the search on the line that it is following.
func (q queue) Less(i, j int) bool {
	return q[i].cost < q[j].cost || q[i].cost == q[j].cost && q[i].node > q[j].node
}

func (q *queue) Push(x any) {
	e, _ := x.(entry)
	*q = append(*q, e)
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
