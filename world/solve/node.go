package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// node is a state in a search. The player is anywhere in its region: the rooms that they can walk to
// and come back from, with no wanted fact changing on the way.
type node struct {
	tracker
	search *search
	path   *path
	visit  *visit // the latest on the way here

	inRegion         []bool         // by room
	rooms            []house.RoomID // of the region
	joined           []bool         // by door: the region was grown through it
	representatives  []house.RoomID // one room for each action class in the region
	representativeOf map[int]int    // by action class: an index into representatives

	tasks    []task // the worklist of makeSafeMoves
	choices  []choice
	progress int // counts the moves made and the rooms added, to tell when there are no more
	won      bool
	guesses  int // codes that were typed with no clue, weighted
}

// path is the steps that led to a node, the last first.
type path struct {
	step   Step
	before *path
}

func (p *path) steps() (steps []Step) {
	for ; p != nil; p = p.before {
		steps = append(steps, p.step)
	}
	slices.Reverse(steps)
	return steps
}

// choice is a move that may do harm as well as good, so that a search must branch on it.
type choice struct {
	step      Step
	key       key
	room      house.RoomID // where it ends
	turn      int
	ran       []*rule
	isUndoing bool // it only puts something down or shuts it
}

func (s *search) newNode(g *world.Game) *node {
	n := &node{tracker: newTracker(s.wants, g, s.effort), search: s}
	n.findRegion()
	return n
}

// successor returns the node that a choice leads to, with its region yet to be found.
func (n *node) successor(c choice) *node {
	next := &node{tracker: n.copy(), search: n.search, path: &path{c.step, n.path}, visit: n.visit, guesses: n.guessesWith(c.step)}
	next.beginTrial()
	next.play(c.step)
	next.accept(next.outcome())
	next.game.Forget()
	return next
}

// guessesWith counts a code that has a clue for more than one that has none, which can only be guessed.
func (n *node) guessesWith(step Step) int {
	const forSkippedClue = 100
	switch {
	case !step.Guessed:
		return n.guesses
	case len(n.clues[step.Command.Object.Thing()]) > 0:
		return n.guesses + forSkippedClue
	}
	return n.guesses + 1
}
