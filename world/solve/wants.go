package solve

import (
	"latchkey/world/house"
	"latchkey/world/story"
)

// wants is the ways in which each fact may have to go for some aim to be met, worked out backward from that aim.
// A move that takes facts only in such ways cannot hurt, and one that takes none in such a way cannot help.
type wants struct {
	*model
	effort *effort

	wanted     []direction   // by fact
	motives    [][2][]motive // by fact: of up, and of down
	known      map[want]bool
	pending    []want
	roles      []role // by rule
	verbNeeded []bool // by group: its verb is needed for what it does by itself

	distinctRooms       []bool // by room: it can matter that something is done or left there
	receptacles         []bool // by item: it can matter that something is put in it
	done                houseWideWants
	avoidsWinning       bool // the aim is to go on playing
	anyMayBeLocked      bool // the player may have locked whatever can be
	timersMatter        bool // some rule for turns matters
	anythingRulesMatter bool // some rule for anything matters
	turnsMatter         bool // such a rule may do harm, so that it matters how many commands a thing takes
	incomplete          bool // there is something that a search does not fully try

	payoffs
	abstraction
}

type want struct {
	fact fact
	dir  direction
	by   motive
}

// motive is a reason to want something, which may have served its turn.
type motive struct {
	kind motiveKind
	rule *rule
	fact fact
}

type motiveKind uint8

const (
	always        motiveKind = iota
	toRun                    // the rule does good
	toControl                // it matters whether the rule runs, for the harm that it does or the rules that it hides
	toKeepUnspent            // the rule runs only once
	untilRaised              // the fact
	untilLowered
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

// wantToWin adds the aim of every search: to get about the house, and to end the game in a win.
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

// propagate follows every want to those that it brings.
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
	for _, h := range verbEffects {
		if h.kind == w.kinds[f] && h.dir == dir && w.verbsCanChange(h.kind, w.subject(f)) {
			w.needVerb(w.subject(f), h.verb)
		}
	}
}
