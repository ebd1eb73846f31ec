package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// threats is all in a house that may lose something for good. Whatever else a player does either gains or can
// be done backward, so a house that can be won and has no threat has no dead end.
type threats struct {
	*wants
	outlook *Outlook

	rules map[*rule]bool
	// loose is the facts that a search for dead ends must try both ways: those that may be lost, and those that
	// a player may fail to gain in time. Every other gain can be made at once.
	loose []fact
	// cut says that the player may be parted from a room or a thing, so that everything is loose.
	cut bool
}

func findThreats(w *wants, outlook *Outlook) *threats {
	t := &threats{wants: w, outlook: outlook, rules: map[*rule]bool{}}
	for _, r := range w.rules {
		if r.kind != byAnyMove && r.kind != byStarting && outlook.CanRun(r.Rule) {
			t.weighRule(r)
		}
	}
	for door := range house.DoorID(len(w.house.Doors)) {
		t.weighDoor(door)
	}
	for item := range house.ItemID(len(w.house.Items)) {
		t.weighItem(item)
	}
	for room := range house.RoomID(len(w.house.Rooms)) {
		t.weighRoom(room)
	}
	t.cut = t.cut || w.wanted[w.only(turn)] != 0
	return t
}

func (t *threats) exist() bool { return t.cut || len(t.loose) > 0 }

func (t *threats) weighRule(r *rule) {
	if t.is(r, avoided) && (r.isForced() || t.inUse[r.group.index]) && !t.isPlainGuard(r) {
		t.cut, t.rules[r] = true, true
		t.loosenLids(r)
	}
	if r.wins || r.loses {
		return
	}
	if len(r.sends) > 0 {
		t.cut, t.rules[r] = true, true
	}
	for _, to := range r.writes {
		t.weighLoss(to.fact, to.dir.opposite(), r)
	}
	if r.Once {
		t.weighLoss(t.ranFact(r), down, r)
	}
}

// loosenLids is for a rule that may keep what has been shut from being opened again in time, or at all.
func (t *threats) loosenLids(r *rule) {
	for _, f := range t.tracked {
		if t.kinds[f] == story.Shut && (r.kind == byTimer || r.kind == byAnything) {
			t.loose = append(t.loose, f)
		}
	}
	for one := range r.things.Each() {
		if id := t.thingOf(one); r.namesThings() && t.canBeHandled(story.Shut, id) {
			t.loose = append(t.loose, t.fact(story.Shut, id))
		}
	}
}

// weighLoss notes that a fact may be taken from where it is wanted: by a rule, or if that is nil, by a meal.
func (t *threats) weighLoss(f fact, wanted direction, cause *rule) {
	for dir := range wanted.each() {
		for _, by := range t.wantersOf(f, dir) {
			t.effort.spend(1)
			if t.isPaidFor(by, cause) {
				continue
			}
			t.rules[cause], t.loose = true, append(t.loose, f)
			t.loosenGains(by)
		}
	}
}

// isPaidFor reports whether a loss always comes together with the end of one reason to mind it.
func (t *threats) isPaidFor(by wanter, cause *rule) bool {
	switch by.kind {
	case toSave:
		return t.paysOff[by.rule.index]
	case toRun:
		isAdd := func(to write) bool { return to.adds }
		return by.rule == cause && (t.paysOff[cause.index] || t.settles[cause.index] && !slices.ContainsFunc(t.gains[cause.index], isAdd))
	case untilRaised:
		return cause == nil
	case untilLowered:
		return cause != nil && t.lasts(by.fact, down) && t.unlocks(cause, by.fact)
	}
	return false
}

func (m *model) unlocks(r *rule, locked fact) bool {
	isTurned := r.kind == byAction && r.verb == house.Unlock && !r.stops && len(r.things.Items) <= 1 && m.thingOf(r.things.First()) == m.subject(locked)
	return isTurned || slices.ContainsFunc(r.writes, func(to write) bool { return to.fact == locked && to.dir == down })
}

func (t *threats) loosenGains(by wanter) {
	switch {
	case by.kind == untilRaised:
		t.loose = append(t.loose, by.fact)
	case (by.kind == toRun || by.kind == toSave) && len(by.rule.sends) == 0:
		for _, gain := range t.gains[by.rule.index] {
			t.loose = append(t.loose, gain.fact)
		}
		if by.rule.Once {
			t.loose = append(t.loose, t.ranFact(by.rule))
		}
	default:
		t.cut = true
	}
}

// isPlainGuard reports whether a rule only bars the way forward, and having once let the player by, always will.
func (t *threats) isPlainGuard(r *rule) bool {
	for _, rival := range r.group.rules {
		isParticular := len(rival.tools) > 0 || rival.room != house.NoRoom && rival.kind == byAction
		if isParticular && r.meets(rival) || rival != r && rival.shadows(r) || rival == r && isParticular && r.verb != world.Put {
			return false
		}
	}
	if len(r.sends) > 0 || slices.ContainsFunc(r.writes, t.isLoss) || slices.ContainsFunc(slices.Concat(r.tests...), t.canComeTrue) {
		return false
	}
	switch r.kind {
	case byGoing:
		return !slices.ContainsFunc(t.exitsOf(r), t.canBeComeBy)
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
		toward := t.toward(test, true)
		if t.isReversible(f) || t.written[f].has(toward) || test.Kind == story.RoomSeen && toward.has(up) {
			return true
		}
	}
	return false
}

// canBeComeBy reports whether the player could first come to a door's room through that door, or by way of the room beyond.
func (t *threats) canBeComeBy(exit house.Exit) bool {
	room, start := t.house.End(exit).Room, t.start.Player().Room
	seen := map[house.RoomID]bool{room: true, start: true}
	for queue := []house.RoomID{start}; len(queue) > 0 && room != start; queue = queue[1:] {
		for _, way := range t.house.Rooms[queue[0]].Exits {
			t.effort.spend(1)
			if next := t.beyond(way); !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return t.beyond(exit) != room && seen[t.beyond(exit)] || t.effort.isSpent()
}

// isNeverUndone reports whether what a rule's verb does can only ever have been done by that verb, past the rule.
func (t *threats) isNeverUndone(r *rule) bool {
	for one := range r.things.Each() {
		h, _ := t.handlingOf(r.verb, t.thingOf(one))
		f := t.fact(h.kind, t.thingOf(one))
		switch {
		case h.kind == noticed || h.kind == story.Gone:
		case h.verb == world.Put && len(r.tools) > 0: // a guard on one container leaves the rest
			if holder := t.start.Location(one.Item).Container; holder == r.tools[0] || t.written[f] != 0 {
				return false
			}
		case h.kind == story.Place:
			if h.dir == down || t.start.Holds(one.Item) || t.written[f] != 0 {
				return false
			}
		case t.isSo(t.start, f) == (h.dir == up) || t.written[f] != 0 || h.kind != story.Burning && h.kind != story.Worn && h.dir == up:
			return false
		case h.kind == story.Locked && t.lockOf(t.subject(f)).Code != "" && len(t.keysFor(t.subject(f))) > 0:
			return false
		}
	}
	return true
}

func (t *threats) weighDoor(id house.DoorID) {
	door, shut := &t.house.Doors[id], t.doorFact(story.Shut, id)
	opensUnaided := t.start.DoorState(id) == house.Open || t.written[shut].has(down) || t.isOpenedByBlocks(id)
	if door.Heavy && opensUnaided {
		t.cut, t.loose = true, append(t.loose, shut)
	}
	t.cut = t.cut || door.OneWay || t.isOpenedByBlocks(id) && t.wanted[shut].has(up)
	t.weighCode(t.thingOf(story.DoorThing(id)))
}

func (m *model) isOpenedByBlocks(door house.DoorID) bool {
	return slices.ContainsFunc(m.house.Doors[door].Ends[:], func(end house.End) bool {
		tiles := m.house.Rooms[end.Room].Tiles
		return tiles != nil && slices.ContainsFunc(tiles.Opens, func(exit house.Exit) bool { return exit.Door == door })
	})
}

// weighCode is for a keypad, which does not lock again.
func (t *threats) weighCode(id thing) {
	t.cut = t.cut || t.lockOf(id).Code != "" && t.wanted[t.fact(story.Locked, id)].has(up)
}

func (t *threats) weighItem(id house.ItemID) {
	item, shut := &t.house.Items[id], t.itemFact(story.Shut, id)
	if isMeal(item) && !item.Fixed {
		t.weighLoss(t.itemFact(story.Gone, id), down, nil)
	}
	canBeInTheDark := t.house.HasDarkness() && t.canBeInTheDark(id)
	if item.HasLid() && (t.start.OwnsVerb(id, world.Open) || canBeInTheDark && len(t.story.Lamps) > 0) {
		t.cut, t.loose = true, append(t.loose, shut)
	}
	t.cut = t.cut || item.Action == house.Light && item.Fixed && canBeInTheDark
	if item.HasLid() {
		t.weighCode(thing(id))
	}
}

// canBeInTheDark reports whether an item can lie in a dark room without the player's having put it there.
func (m *model) canBeInTheDark(item house.ItemID) bool {
	outer, _ := m.start.Outermost(item)
	at := m.start.Location(outer)
	return m.story.CanMove(item) || m.story.CanMove(outer) || at.Where == world.OnFloor && m.canBeDark(at.Room) ||
		!m.house.Items[item].Fixed && slices.ContainsFunc(m.containers, func(other house.ItemID) bool {
			at := m.start.Location(other)
			return at.Where == world.OnFloor && m.canBeDark(at.Room)
		})
}

func (t *threats) weighRoom(room house.RoomID) {
	t.cut = t.cut || t.wanted[t.roomFact(story.RoomSeen, room)].has(down)
}

// loosen makes the wants of a search for dead ends from those of a search for a win.
func (t *threats) loosen(w *wants) {
	for _, f := range t.loose {
		w.want(f, both, wanter{})
	}
	for _, f := range t.tracked {
		if t.cut && (t.kinds[f] != story.Shut || t.wanted[f].has(up)) {
			w.want(f, both, wanter{})
		}
	}
}
