package pushes

import (
	"slices"

	"latchkey/world/blocks"
)

// walker finds where the player can walk on a real board without changing anything, and how soon.
type walker struct {
	board  *blocks.Board
	plan   *floorPlan
	budget *budget
	// platesSuffice says that the board is cleared by any step that leaves the plates covered.
	platesSuffice bool

	// What the last walk found.
	reached   tileSet
	order     []tile    // the nearest first
	turns     []int     // by tile
	arrivedBy []heading // by tile
	moves     []move    // the steps from those tiles that are more than a walk
}

func newWalker(board *blocks.Board, plan *floorPlan, budget *budget) *walker {
	return &walker{
		board:         board,
		plan:          plan,
		budget:        budget,
		platesSuffice: len(plan.plates) > 0 && !board.Has(blocks.Exit),
		reached:       newTileSet(plan.tiles()),
		turns:         make([]int, plan.tiles()),
		arrivedBy:     make([]heading, plan.tiles()),
	}
}

// explore walks everywhere.
func (w *walker) explore() { w.walkUntil(w.plan.wall) }

// pathTo returns the headings of a shortest walk to a tile, if there is one.
func (w *walker) pathTo(goal tile) (path []heading, ok bool) {
	w.walkUntil(goal)
	if !w.reached.has(goal) {
		return nil, false
	}
	for t := goal; w.turns[t] > 0; t = w.plan.next(t, w.arrivedBy[t].opposite()) {
		path = append(path, w.arrivedBy[t])
	}
	slices.Reverse(path)
	return path, true
}

func (w *walker) walkUntil(goal tile) {
	w.reached.clear()
	w.order, w.moves = w.order[:0], w.moves[:0]
	w.reach(tile(w.board.Index(w.board.Player)), 0, north)
	for i := 0; i < len(w.order) && !w.reached.has(goal); i++ {
		w.spreadFrom(w.order[i])
	}
	w.budget.charge(costOfWalk.times(len(w.order)))
}

func (w *walker) spreadFrom(from tile) {
	turns := w.turns[from] + 1
	laser := w.board.LaserAfter(turns)
	for h := range headings {
		switch to := w.plan.next(from, h); {
		case to == w.plan.wall:
		case !w.isPlain(to):
			w.moves = append(w.moves, move{from, h})
		case !w.reached.has(to) && w.plan.columns[to] > laser:
			w.reach(to, turns, h)
		}
	}
}

func (w *walker) reach(t tile, turns int, by heading) {
	w.reached.add(t)
	w.order = append(w.order, t)
	w.turns[t] = turns
	w.arrivedBy[t] = by
}

// isPlain reports whether a step onto a tile would do nothing but take a turn.
func (w *walker) isPlain(t tile) bool {
	b := w.board
	switch cell := b.Cells[t]; {
	case !cell.Safe() || cell.Ground == blocks.PowerUp || cell.Ground == blocks.SpeedPad:
		return false
	case b.Level.Endless:
		return w.plan.columns[t] < scrollColumn
	case b.Uncovered > 0:
		return true
	case w.platesSuffice:
		return false
	case cell.Ground == blocks.Exit || cell.Ground == blocks.Marked:
		return !b.IsWayOut(b.Point(int(t)))
	}
	return true
}
