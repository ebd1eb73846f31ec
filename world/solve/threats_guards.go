package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// isPlainGuard reports whether a rule only bars the way forward, and having once let the player by, always will.
func (t *threats) isPlainGuard(r *rule) bool {
	for _, rival := range r.group.rules {
		isParticular := len(rival.tools) > 0 || rival.room != house.NoRoom && rival.kind == byAction
		if isParticular && r.overlaps(rival) || rival != r && rival.shadows(r) || rival == r && isParticular && r.verb != world.Put {
			return false
		}
	}
	if len(r.teleports) > 0 || slices.ContainsFunc(r.writes, t.isLoss) || slices.ContainsFunc(slices.Concat(r.tests...), t.canComeTrue) {
		return false
	}
	switch r.kind {
	case byGoing:
		return !slices.ContainsFunc(t.exitsOf(r), t.canArriveFromBeyond)
	case byEntering:
		return r.room != t.start.Player().Room
	case byAction:
		return t.isNeverUndone(r)
	}
	return false
}

// canComeTrue reports whether a test that fails could later hold.
func (t *threats) canComeTrue(test story.Test) bool {
	if test.Kind == story.PlayerRoom || test.Kind == story.Place || test.Kind == story.Darkness || test.Kind == story.Gone {
		return true
	}
	for f := range t.each(test.Fact) {
		toward := t.directionsFor(test, true)
		if t.isReversible(f) || t.written[f].has(toward) || test.Kind == story.RoomSeen && toward.has(up) {
			return true
		}
	}
	return false
}

// canArriveFromBeyond reports whether the player could first come to a door's room through that door, or by way of the room beyond.
func (t *threats) canArriveFromBeyond(exit house.Exit) bool {
	room, start := t.house.End(exit).Room, t.start.Player().Room
	seen := map[house.RoomID]bool{room: true, start: true}
	for queue := []house.RoomID{start}; len(queue) > 0 && room != start; queue = queue[1:] {
		for _, way := range t.house.Rooms[queue[0]].Exits {
			t.effort.spend(1)
			if next := t.beyond(way); !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return t.beyond(exit) != room && seen[t.beyond(exit)] || t.effort.isSpent()
}

// isNeverUndone reports whether the effect of a rule's verb can only ever have come about by that verb, with
// the rule letting it by. A player who undoes that effect can then always repeat it.
func (t *threats) isNeverUndone(r *rule) bool {
	for one := range r.things.Each() {
		if t.canBypass(r, one) {
			return false
		}
	}
	return true
}

// canBypass reports whether a thing may be as a rule's verb would leave it, without that verb's having worked.
func (t *threats) canBypass(r *rule, one story.Thing) bool {
	id := t.thingOf(one)
	effect, _ := t.effectOfVerb(r.verb, id)
	f := t.fact(effect.kind, id)
	switch {
	case effect.kind == textShown || effect.kind == story.Gone:
		return false
	case t.written[f] != 0:
		return true
	case effect.verb == world.Put && len(r.tools) > 0: // a guard on one container leaves the rest
		return t.start.Location(one.Item).Container == r.tools[0]
	case effect.kind == story.Place:
		return effect.dir == down || t.start.Holds(one.Item)
	}
	startsDone := t.isTrue(t.start, f) == (effect.dir == up)
	shutsOrLocks := effect.dir == up && effect.kind != story.Burning && effect.kind != story.Worn
	hasCodeAndKey := effect.kind == story.Locked && t.lockOf(id).Code != "" && len(t.keysFor(id)) > 0
	return startsDone || shutsOrLocks || hasCodeAndKey
}
