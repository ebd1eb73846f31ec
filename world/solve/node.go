package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// node is a point in a search. The player is anywhere in a region: the rooms that they can walk to
// and come back from, with nothing that matters happening on the way.
type node struct {
	tracker
	search *search
	path   *path
	visit  *visit // the latest on the way here

	inRegion         []bool // by room
	rooms            []house.RoomID
	joined           []bool         // by door: it is known to be inside the region
	representatives  []house.RoomID // one for each zone of the region
	representativeOf map[int]int    // by zone

	tasks    []task
	choices  []choice
	progress int
	won      bool
	guesses  int // codes that were typed with no clue, weighted

}

// path is the steps that led to a position, the last first.
type path struct {
	step   Step
	before *path
}

func (t *path) steps() (steps []Step) {
	for ; t != nil; t = t.before {
		steps = append(steps, t.step)
	}
	slices.Reverse(steps)
	return steps
}

// choice is a move that may do harm as well as good.
type choice struct {
	step      Step
	key       key
	room      house.RoomID // where it ends
	turn      int
	ran       []*rule
	isUndoing bool // it only puts something down or shuts it
}

func (s *search) newNode(g *world.Game) *node {
	p := &node{tracker: newTracker(s.wants, g, s.effort), search: s}
	p.findRegion()
	return p
}

// successor returns the position that a choice leads to.
func (p *node) successor(c choice) *node {
	next := &node{tracker: p.copy(), search: p.search, path: &path{c.step, p.path}, visit: p.visit, guesses: p.guessesWith(c.step)}
	next.beginTrial()
	next.play(c.step)
	next.accept(next.outcome())
	next.game.Forget()
	return next
}

// guessesWith counts a code that has a clue for more than one that has none, which can only be guessed.
func (p *node) guessesWith(step Step) int {
	const forSkippedClue = 100
	switch {
	case !step.Guessed:
		return p.guesses
	case len(p.clues[step.Command.Object.Thing()]) > 0:
		return p.guesses + forSkippedClue
	}
	return p.guesses + 1
}
