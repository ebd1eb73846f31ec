package solve

import (
	"latchkey/world/house"
	"latchkey/world/story"
)

// wants is a relevance analysis: the directions in which each fact may have to change for a goal to be met, found
// by regression from that goal. A move that changes facts only in those directions cannot hurt, and one that
// changes none in them cannot help. It errs toward wanting too much, which costs time and never a verdict.
type wants struct {
	*model
	effort *effort

	// Set before propagate, by the search for dead ends.
	avoidsWinning  bool // the goal is to go on playing
	anyMayBeLocked bool // the player may have locked whatever can be

	known   map[want]bool
	pending []want // known, and not yet propagated
	done    houseWideWants

	wanted        []direction   // by fact
	motives       [][2][]motive // by fact: for up, and for down
	roles         []role        // by rule
	verbNeeded    []bool        // by group: its built-in verb is needed for its own effect
	distinctRooms []bool        // by room: it can matter that something is done or left there
	receptacles   []bool        // by item: it can matter that something is put in it

	timersMatter        bool // some "on turn" or "on every" rule matters
	anythingRulesMatter bool // some "on anything" rule matters
	turnsMatter         bool // such a rule may do harm, so it matters how many commands a thing takes
	incomplete          bool // there is something that a search does not fully try

	payoffs
	abstraction
}

type want struct {
	fact fact
	dir  direction
	by   motive
}

// motive is why something is wanted. Once all its motives have lapsed, a fact can be lost without harm.
type motive struct {
	kind motiveKind
	rule *rule
	fact fact
}

type motiveKind uint8

const (
	always        motiveKind = iota // it never lapses
	toRun                           // the rule is helpful, and has yet to do its work
	toControl                       // it matters whether the rule runs, for the harm that it does or the rules that it shadows
	toKeepUnspent                   // the rule runs only once, so the moment may matter
	untilRaised                     // the fact is not yet true
	untilLowered                    // the fact is not yet false for good
)

// houseWideWants are the wants that reach over the whole house, each of which is made once.
type houseWideWants struct{ energy, plainKeys, lamps, notableContainers, everyContainer bool }

func newWants(m *model, e *effort) *wants {
	facts := len(m.kinds)
	e.spend(facts / 8)
	return &wants{
		model: m, effort: e, wanted: make([]direction, facts), motives: make([][2][]motive, facts), known: map[want]bool{},
		roles: make([]role, len(m.rules)), verbNeeded: make([]bool, len(m.byKey)),
		distinctRooms: make([]bool, len(m.house.Rooms)), receptacles: make([]bool, len(m.house.Items)),
	}
}

func (w *wants) motivesFor(f fact, dir direction) []motive { return w.motives[f][dir>>1] }

func (w *wants) want(f fact, dirs direction, by motive) {
	for dir := range dirs.each() {
		if one := (want{f, dir, by}); !w.known[one] {
			w.known[one] = true
			w.pending = append(w.pending, one)
		}
	}
}

// wantToWin adds the goal of every search: to get about the house, and to end the game in a win.
func (w *wants) wantToWin() {
	for door := range house.DoorID(len(w.house.Doors)) {
		w.want(w.doorFact(story.Shut, door), down, motive{})
		w.want(w.doorFact(story.Hidden, door), down, motive{})
	}
	for id, joined := range w.house.Joined() {
		w.wantRoom(house.RoomID(id), joined)
	}
	for _, lamp := range w.story.Lamps {
		if w.house.HasDarkness() {
			w.wantInReach(lamp, motive{})
			w.want(w.itemFact(story.Burning, lamp), up, motive{})
		}
	}
	for _, r := range w.rules {
		if r.isAutomatic() {
			w.roles[r.index] |= exposed
		}
		w.assignRoles(r)
	}
}

func (w *wants) wantRoom(room house.RoomID, joined bool) {
	if joined && w.story.OpenEnded() {
		w.want(w.roomFact(story.RoomSeen, room), up, motive{})
	}
	if w.canBeDark(room) {
		w.distinctRooms[room] = true
		w.want(w.roomFact(story.Darkness, room), down, motive{})
	}
	if w.house.Rooms[room].Tiles != nil {
		w.distinctRooms[room] = true
		w.want(w.roomFact(cleared, room), up, motive{})
		w.want(w.only(boardState), both, motive{})
	}
}

// wantClues adds that each code be read before it is typed.
func (w *wants) wantClues() {
	for _, lock := range w.coded {
		for _, clue := range w.clues[lock] {
			if f, takesFinding := w.factOfClue(clue); takesFinding {
				w.want(f, up, motive{kind: untilLowered, fact: w.fact(story.Locked, w.thingOf(lock))})
			}
		}
	}
}

// propagate adds the wants that the pending ones imply, until there are no more.
func (w *wants) propagate() *wants {
	const workPerWant = 3
	for len(w.pending) > 0 && !w.effort.isSpent() {
		w.effort.spend(workPerWant)
		next := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.propagateOne(next)
		if len(w.pending) == 0 {
			w.wantOtherWaysToWait()
		}
	}
	w.incomplete = w.incomplete || len(w.pending) > 0
	w.findPayoffs()
	w.abstract()
	return w
}

func (w *wants) propagateOne(next want) {
	f, dir := next.fact, next.dir
	w.motives[f][dir>>1] = append(w.motives[f][dir>>1], next.by)
	w.wantMeans(next)
	if w.wanted[f].has(dir) {
		return
	}
	w.wanted[f] |= dir
	w.wantSharedMeans(f, dir)
	for _, r := range w.writers[f] {
		w.assignRoles(r)
	}
	for _, effect := range verbEffects {
		if effect.kind == w.kinds[f] && effect.dir == dir && w.verbsCanChange(effect.kind, w.subject(f)) {
			w.needVerb(w.subject(f), effect.verb)
		}
	}
}
