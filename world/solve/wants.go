package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// wants is the ways in which each fact may have to go for some aim to be met, worked out backward from that aim.
// A move that takes facts only in such ways cannot hurt, and one that takes none in such a way cannot help.
type wants struct {
	*model
	effort *effort

	wanted  []direction   // by fact
	wanters [][2][]wanter // by fact: of up, and of down
	known   map[want]bool
	pending []want
	roles   []role // by rule
	inUse   []bool // by group: its verb is needed for what it does by itself

	special     []bool // by room: it can matter that something is done or left there
	receptacles []bool // by item: it can matter that something is put in it
	swept       sweeps
	winsHarm    bool // the aim is to go on playing
	anyLocked   bool // the player may have locked whatever can be
	ticks       bool // some rule for turns matters
	watches     bool // some rule for anything matters
	hurries     bool // such a rule may do harm, so that it matters how many commands a thing takes
	inexact     bool // there is something that a search does not fully try

	payoffs
	layout
}

type want struct {
	fact fact
	dir  direction
	by   wanter
}

// wanter is a reason to want something, which may have served its turn.
type wanter struct {
	kind wanterKind
	rule *rule
	fact fact
}

type wanterKind uint8

const (
	always      wanterKind = iota
	toRun                  // the rule does good
	toSteer                // it matters whether the rule runs, for the harm that it does or the rules that it hides
	toSave                 // the rule runs only once
	untilRaised            // the fact
	untilLowered
)

// role is what a rule means for the aim.
type role uint8

const (
	helpful    role = 1 << iota
	avoided         // it is wanted not to run
	protective      // it can hide a rule that is avoided
	exposed         // a command that is worth giving may run it
)

// sweeps are the wants that reach over the whole house, each of which is made once.
type sweeps struct{ energy, plainKeys, lamps, notable, everyContainer bool }

func newWants(m *model, e *effort) *wants {
	facts := len(m.kinds)
	e.spend(facts / 8)
	return &wants{
		model: m, effort: e, wanted: make([]direction, facts), wanters: make([][2][]wanter, facts), known: map[want]bool{},
		roles: make([]role, len(m.rules)), inUse: make([]bool, len(m.byKey)),
		special: make([]bool, len(m.house.Rooms)), receptacles: make([]bool, len(m.house.Items)),
	}
}

func (w *wants) is(r *rule, role role) bool { return w.roles[r.index]&role != 0 }

// matters reports whether a search has to reckon with a rule.
func (w *wants) matters(r *rule) bool { return w.is(r, helpful|avoided|protective) }

func (w *wants) wantersOf(f fact, dir direction) []wanter { return w.wanters[f][dir>>1] }

func (w *wants) want(f fact, dirs direction, by wanter) {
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
		w.want(w.doorFact(story.Shut, door), down, wanter{})
		w.want(w.doorFact(story.Hidden, door), down, wanter{})
	}
	for id, joined := range w.house.Joined() {
		w.wantRoom(house.RoomID(id), joined)
	}
	for _, lamp := range w.story.Lamps {
		if w.house.HasDarkness() {
			w.need(lamp, wanter{})
			w.want(w.itemFact(story.Burning, lamp), up, wanter{})
		}
	}
	for _, r := range w.rules {
		if r.isForced() {
			w.roles[r.index] |= exposed
		}
		w.review(r)
	}
}

func (w *wants) wantRoom(room house.RoomID, joined bool) {
	if joined && w.story.OpenEnded() {
		w.want(w.roomFact(story.RoomSeen, room), up, wanter{})
	}
	if w.canBeDark(room) {
		w.special[room] = true
		w.want(w.roomFact(story.Darkness, room), down, wanter{})
	}
	if w.house.Rooms[room].Tiles != nil {
		w.special[room] = true
		w.want(w.roomFact(cleared, room), up, wanter{})
		w.want(w.only(boardPose), both, wanter{})
	}
}

// wantClues adds that each code be read before it is typed.
func (w *wants) wantClues() {
	for _, lock := range w.coded {
		for _, clue := range w.clues[lock] {
			if f, takesFinding := w.factOfClue(clue); takesFinding {
				w.want(f, up, wanter{kind: untilLowered, fact: w.fact(story.Locked, w.thingOf(lock))})
			}
		}
	}
}

// complete follows every want to those that it brings.
func (w *wants) complete() *wants {
	const workPerWant = 3
	for len(w.pending) > 0 && !w.effort.isSpent() {
		w.effort.spend(workPerWant)
		next := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.take(next)
		if len(w.pending) == 0 {
			w.wantOtherWaysToWait()
		}
	}
	w.inexact = w.inexact || len(w.pending) > 0
	w.weighPayoffs()
	w.layOut()
	return w
}

func (w *wants) take(next want) {
	f, dir := next.fact, next.dir
	w.wanters[f][dir>>1] = append(w.wanters[f][dir>>1], next.by)
	w.wantMeans(next)
	if w.wanted[f].has(dir) {
		return
	}
	w.wanted[f] |= dir
	w.wantFirstMeans(f, dir)
	for _, r := range w.writers[f] {
		w.review(r)
	}
	for _, h := range handlings {
		if h.kind == w.kinds[f] && h.dir == dir && w.canBeHandled(h.kind, w.subject(f)) {
			w.use(w.subject(f), h.verb)
		}
	}
}

// use notes that a built-in verb may be needed on a thing, whatever rules that sets off.
func (w *wants) use(id thing, verb house.Verb) {
	g := w.groupFor(id, verb)
	if g == nil || w.inUse[g.index] {
		return
	}
	w.inUse[g.index] = true
	for _, r := range g.rules {
		w.roles[r.index] |= exposed
		w.review(r)
	}
}

// review gives a rule the roles that the wants so far call for.
func (w *wants) review(r *rule) {
	if r.kind == byStarting {
		return
	}
	if !w.is(r, helpful) && w.helps(r) {
		w.roles[r.index] |= helpful
		w.wantToRun(r, wanter{kind: toRun, rule: r})
		w.reviewRivals(r)
	}
	if w.is(r, exposed) && w.harms(r) {
		w.avoid(r)
	}
}

func (w *wants) helps(r *rule) bool {
	isTold := r.kind != byAnyMove && w.wanted[w.ranFact(r)].has(up)
	return r.wins || isTold || len(r.sends) > 0 || slices.ContainsFunc(r.writes, func(to write) bool { return w.wanted[to.fact].has(to.dir) })
}

func (w *wants) harms(r *rule) bool {
	isInTheWay := r.stops && (r.isForced() || w.inUse[r.group.index]) || r.wins && w.winsHarm
	return r.loses || isInTheWay || len(r.sends) > 0 || slices.ContainsFunc(r.writes, w.isLoss)
}

func (w *wants) isLoss(to write) bool { return w.wanted[to.fact].has(to.dir.opposite()) }

// reviewRivals follows a rule's becoming helpful: its command may run others, or they may hide it.
func (w *wants) reviewRivals(r *rule) {
	w.effort.spend(len(r.group.rules) / 8)
	for _, rival := range r.group.rules {
		if rival.shadows(r) {
			w.avoid(rival)
		}
		if rival.meets(r) && !w.is(rival, exposed) {
			w.roles[rival.index] |= exposed
			w.review(rival)
		}
	}
}

func (w *wants) avoid(r *rule) {
	if w.is(r, avoided) {
		return
	}
	by := wanter{kind: toSteer, rule: r}
	w.roles[r.index] |= avoided
	w.hurries = w.hurries || r.kind == byTimer || r.kind == byAnything
	w.noteTrigger(r, by)
	w.wantCondition(r, false, by)
	if r.Once {
		w.want(w.ranFact(r), up, by)
	}
	w.effort.spend(len(r.group.rules) / 8)
	for _, rival := range r.group.rules {
		if rival.shadows(r) && !w.is(rival, protective) && w.harms(r) {
			w.roles[rival.index] |= protective | exposed
			w.wantToRun(rival, wanter{kind: toSteer, rule: rival})
			w.review(rival)
		}
	}
}

func (w *wants) wantToRun(r *rule, by wanter) {
	w.noteTrigger(r, by)
	w.wantCondition(r, true, by)
	if r.Once && by.kind == toRun {
		w.want(w.ranFact(r), down, wanter{kind: toSave, rule: r})
	} else if r.Once {
		w.want(w.ranFact(r), down, wanter{})
	}
	for _, tool := range r.tools {
		w.need(tool, by)
		w.markRoomsOf(tool)
		if r.verb == world.Put {
			w.wantOpen(tool, by)
		}
	}
	if r.kind == byGoing {
		w.wantWayOut(r, by)
	}
	for _, item := range r.things.Items {
		w.need(item, by)
		if len(r.tools) > 0 {
			w.markRoomsOf(item)
		}
	}
	if r.kind == byAction && !r.stops || r.verb == world.Take {
		w.wantUndone(r, by)
	}
}

// markRoomsOf notes where a fixed item may be, since another may have to be left beside it.
func (w *wants) markRoomsOf(item house.ItemID) {
	for _, place := range w.placesOf(item) {
		if place.Container != house.NoItem {
			outer, _ := w.start.Outermost(place.Container)
			place = w.start.Location(outer).Place
		}
		if place.Room != house.NoRoom && w.house.Items[item].Fixed {
			w.special[place.Room] = true
		}
	}
}

// wantUndone adds that a built-in verb has something to do: a chest is closed to be opened.
func (w *wants) wantUndone(r *rule, by wanter) {
	for one := range r.things.Each() {
		id := w.thingOf(one)
		if h, found := w.handlingOf(r.verb, id); found && h.kind != noticed {
			w.want(w.fact(h.kind, id), h.dir.opposite(), by)
		}
		if r.verb == world.Lock && w.canBeHandled(story.Shut, id) {
			w.want(w.fact(story.Shut, id), up, by)
		}
		if r.verb == world.Lock || r.verb == house.Unlock {
			w.needKeys(id, by)
		}
	}
}

// wantWayOut adds that a door be hidden or shut, since not the same rules for going are then run.
func (w *wants) wantWayOut(r *rule, by wanter) {
	for _, exit := range w.exitsOf(r) {
		if hidden := w.doorFact(story.Hidden, exit.Door); w.start.DoorHidden(exit.Door) || w.written[hidden].has(up) {
			w.want(hidden, up, by)
		}
		if len(r.group.rules) > 1 || !r.stops && slices.ContainsFunc(r.writes, func(to write) bool { return w.isAboutDoor(to.fact, exit.Door) }) {
			w.want(w.doorFact(story.Shut, exit.Door), up, by)
		}
	}
}

func (m *model) isAboutDoor(f fact, door house.DoorID) bool {
	return f == m.doorFact(story.Shut, door) || f == m.doorFact(story.Locked, door)
}

// noteTrigger marks what a rule that matters says of rooms and of time.
func (w *wants) noteTrigger(r *rule, by wanter) {
	if r.room != house.NoRoom {
		w.special[r.room] = true
	}
	if r.hasPhase() {
		w.want(w.only(turn), both, by)
		w.hurries = true
	}
	w.ticks = w.ticks || r.kind == byTimer
	w.watches = w.watches || r.kind == byAnything
}

// wantOtherWaysToWait is for where it matters how turns are spent. A command that sets off no rule for
// anything may then be worth giving for its turn, and "take all" may be worth it for saving some.
func (w *wants) wantOtherWaysToWait() {
	for _, r := range w.rules {
		isLooking := r.kind == byGoing || r.verb == world.Examine || r.verb == world.Show || r.verb == world.Holding
		isHandling := r.verb == world.Take || r.verb == world.Release || r.verb == world.Put && (len(r.tools) == 0 || w.house.Items[r.tools[0]].Container)
		switch {
		case r.kind == byBareVerb && r.verb == world.Wait:
			w.inexact = w.inexact || (w.ticks || w.watches) && (w.helps(r) || w.harms(r) || r.stops)
		case w.ticks && w.watches && isLooking && !w.is(r, protective):
			w.roles[r.index] |= protective
			w.wantToRun(r, wanter{kind: toSteer, rule: r})
		case w.hurries && isHandling && w.harms(r):
			for _, item := range r.things.Items {
				w.tangle(item, wanter{})
			}
		}
	}
}
