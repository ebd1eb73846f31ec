package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// role is what a rule means for the goal.
type role uint8

const (
	helpful    role = 1 << iota // it wins, or writes something that is wanted
	avoided                     // it is wanted not to run
	protective                  // it can shadow a rule that is avoided
	exposed                     // a command that is worth giving may run it
)

func (w *wants) is(r *rule, role role) bool { return w.roles[r.index]&role != 0 }

// matters reports whether a search has to reckon with a rule.
func (w *wants) matters(r *rule) bool { return w.is(r, helpful|avoided|protective) }

// needVerb notes that a built-in verb may be needed on a thing, whatever rules that sets off.
func (w *wants) needVerb(id thing, verb house.Verb) {
	g := w.groupFor(id, verb)
	if g == nil || w.verbNeeded[g.index] {
		return
	}
	w.verbNeeded[g.index] = true
	for _, r := range g.rules {
		w.roles[r.index] |= exposed
		w.assignRoles(r)
	}
}

// assignRoles gives a rule the roles that the wants so far call for.
func (w *wants) assignRoles(r *rule) {
	if r.kind == byStarting {
		return
	}
	if !w.is(r, helpful) && w.helps(r) {
		w.roles[r.index] |= helpful
		w.wantToRun(r, motive{kind: toRun, rule: r})
		w.assignRivalRoles(r)
	}
	if w.is(r, exposed) && w.harms(r) {
		w.avoid(r)
	}
}

func (w *wants) helps(r *rule) bool {
	isWantedToRun := r.kind != byAnyMove && w.wanted[w.ranFact(r)].has(up)
	return r.wins || isWantedToRun || len(r.teleports) > 0 || slices.ContainsFunc(r.writes, func(to write) bool { return w.wanted[to.fact].has(to.dir) })
}

func (w *wants) harms(r *rule) bool {
	isInTheWay := r.stops && (r.isAutomatic() || w.verbNeeded[r.group.index]) || r.wins && w.avoidsWinning
	return r.loses || isInTheWay || len(r.teleports) > 0 || slices.ContainsFunc(r.writes, w.isLoss)
}

func (w *wants) isLoss(to write) bool { return w.wanted[to.fact].has(to.dir.opposite()) }

// assignRivalRoles follows a rule's becoming helpful: its command may run others, or they may shadow it.
func (w *wants) assignRivalRoles(r *rule) {
	w.effort.spend(len(r.group.rules) / 8)
	for _, rival := range r.group.rules {
		if rival.shadows(r) {
			w.avoid(rival)
		}
		if rival.overlaps(r) && !w.is(rival, exposed) {
			w.roles[rival.index] |= exposed
			w.assignRoles(rival)
		}
	}
}

// avoid adds what keeps a rule from running: its condition's failing, its being spent, or a rival that shadows it.
func (w *wants) avoid(r *rule) {
	if w.is(r, avoided) {
		return
	}
	by := motive{kind: toControl, rule: r}
	w.roles[r.index] |= avoided
	w.turnsMatter = w.turnsMatter || r.kind == byTimer || r.kind == byAnything
	w.noteTrigger(r, by)
	w.wantCondition(r, false, by)
	if r.Once {
		w.want(w.ranFact(r), up, by)
	}
	w.effort.spend(len(r.group.rules) / 8)
	for _, rival := range r.group.rules {
		if rival.shadows(r) && !w.is(rival, protective) && w.harms(r) {
			w.roles[rival.index] |= protective | exposed
			w.wantToRun(rival, motive{kind: toControl, rule: rival})
			w.assignRoles(rival)
		}
	}
}

// wantToRun adds a rule's preconditions: its condition, and whatever its command needs.
func (w *wants) wantToRun(r *rule, by motive) {
	w.noteTrigger(r, by)
	w.wantCondition(r, true, by)
	if r.Once && by.kind == toRun {
		w.want(w.ranFact(r), down, motive{kind: toKeepUnspent, rule: r})
	} else if r.Once {
		w.want(w.ranFact(r), down, motive{})
	}
	for _, tool := range r.tools {
		w.wantInReach(tool, by)
		w.markRoomsOf(tool)
		if r.verb == world.Put {
			w.wantOpen(tool, by)
		}
	}
	if r.kind == byGoing {
		w.wantWayOut(r, by)
	}
	for _, item := range r.things.Items {
		w.wantInReach(item, by)
		if len(r.tools) > 0 {
			w.markRoomsOf(item)
		}
	}
	if r.kind == byAction && !r.stops || r.verb == world.Take {
		w.wantVerbToApply(r, by)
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
			w.distinctRooms[place.Room] = true
		}
	}
}

// wantVerbToApply adds that a built-in verb has something to do: a chest is closed to be opened.
func (w *wants) wantVerbToApply(r *rule, by motive) {
	for one := range r.things.Each() {
		id := w.thingOf(one)
		if effect, found := w.effectOfVerb(r.verb, id); found && effect.kind != textShown {
			w.want(w.fact(effect.kind, id), effect.dir.opposite(), by)
		}
		if r.verb == world.Lock && w.verbsCanChange(story.Shut, id) {
			w.want(w.fact(story.Shut, id), up, by)
		}
		if r.verb == world.Lock || r.verb == house.Unlock {
			w.wantKeys(id, by)
		}
	}
}

// wantWayOut adds that a door may have to be hidden or shut, since that changes which rules for going are run.
func (w *wants) wantWayOut(r *rule, by motive) {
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
func (w *wants) noteTrigger(r *rule, by motive) {
	if r.room != house.NoRoom {
		w.distinctRooms[r.room] = true
	}
	if r.hasPhase() {
		w.want(w.only(turn), both, by)
		w.turnsMatter = true
	}
	w.timersMatter = w.timersMatter || r.kind == byTimer
	w.anythingRulesMatter = w.anythingRulesMatter || r.kind == byAnything
}

// wantOtherWaysToWait is for houses in which it matters how turns are spent. A command that sets off no
// "on anything" rule may then be worth giving just to pass a turn, and "take all" may be worth it to save some.
func (w *wants) wantOtherWaysToWait() {
	for _, r := range w.rules {
		isLooking := r.kind == byGoing || r.verb == world.Examine || r.verb == world.Show || r.verb == world.Holding
		isHandling := r.verb == world.Take || r.verb == world.Release || r.verb == world.Put && (len(r.tools) == 0 || w.house.Items[r.tools[0]].Container)
		switch {
		case r.kind == byBareVerb && r.verb == world.Wait:
			w.incomplete = w.incomplete || (w.timersMatter || w.anythingRulesMatter) && (w.helps(r) || w.harms(r) || r.stops)
		case w.timersMatter && w.anythingRulesMatter && isLooking && !w.is(r, protective):
			w.roles[r.index] |= protective
			w.wantToRun(r, motive{kind: toControl, rule: r})
		case w.turnsMatter && isHandling && w.harms(r):
			for _, item := range r.things.Items {
				w.wantAnywhere(item, motive{})
			}
		}
	}
}
