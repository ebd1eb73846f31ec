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

	rules map[*rule]bool // those that are threats
	// atRisk is the facts that a search for dead ends must try both ways: those that may be lost, and those that
	// a player may fail to gain in time. Every other gain can be made at once.
	atRisk []fact
	// allAtRisk says that the player may be parted from a room or a thing, so that every wanted fact is at risk.
	allAtRisk bool
}

func findThreats(w *wants, outlook *Outlook) *threats {
	t := &threats{wants: w, outlook: outlook, rules: map[*rule]bool{}}
	for _, r := range w.rules {
		if r.kind != byAnyMove && r.kind != byStarting && outlook.CanRun(r.Rule) {
			t.checkRule(r)
		}
	}
	for door := range house.DoorID(len(w.house.Doors)) {
		t.checkDoor(door)
	}
	for item := range house.ItemID(len(w.house.Items)) {
		t.checkItem(item)
	}
	for room := range house.RoomID(len(w.house.Rooms)) {
		t.checkRoom(room)
	}
	t.allAtRisk = t.allAtRisk || w.wanted[w.only(turn)] != 0
	return t
}

func (t *threats) exist() bool { return t.allAtRisk || len(t.atRisk) > 0 }

func (t *threats) checkRule(r *rule) {
	if t.is(r, avoided) && (r.isAutomatic() || t.verbNeeded[r.group.index]) && !t.isPlainGuard(r) {
		t.allAtRisk, t.rules[r] = true, true
		t.riskLids(r)
	}
	if r.wins || r.loses {
		return
	}
	if len(r.teleports) > 0 {
		t.allAtRisk, t.rules[r] = true, true
	}
	for _, to := range r.writes {
		t.checkLoss(to.fact, to.dir.opposite(), r)
	}
	if r.Once {
		t.checkLoss(t.ranFact(r), down, r)
	}
}

// riskLids is for a rule that may keep what has been shut from being opened again in time, or at all.
func (t *threats) riskLids(r *rule) {
	for _, f := range t.tracked {
		if t.kinds[f] == story.Shut && (r.kind == byTimer || r.kind == byAnything) {
			t.atRisk = append(t.atRisk, f)
		}
	}
	for one := range r.things.Each() {
		if id := t.thingOf(one); r.namesThings() && t.verbsCanChange(story.Shut, id) {
			t.atRisk = append(t.atRisk, t.fact(story.Shut, id))
		}
	}
}

// checkLoss notes that a fact may be taken from where it is wanted: by a rule, or if that is nil, by a meal.
func (t *threats) checkLoss(f fact, wanted direction, cause *rule) {
	for dir := range wanted.each() {
		for _, by := range t.motivesFor(f, dir) {
			t.effort.spend(1)
			if t.isCompensated(by, cause) {
				continue
			}
			t.rules[cause] = true
			t.atRisk = append(t.atRisk, f)
			t.riskGains(by)
		}
	}
}

// isCompensated reports whether whatever causes a loss also makes a motive lapse, as when a key is used up in its own lock.
func (t *threats) isCompensated(by motive, cause *rule) bool {
	switch by.kind {
	case toKeepUnspent:
		return t.isOneShot[by.rule.index]
	case toRun:
		isAdd := func(to write) bool { return to.adds }
		return by.rule == cause && (t.isOneShot[cause.index] || t.gainsLast[cause.index] && !slices.ContainsFunc(t.gains[cause.index], isAdd))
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

// riskGains adds what a motive was meant to achieve, since the player may lose the means before using them.
func (t *threats) riskGains(by motive) {
	switch {
	case by.kind == untilRaised:
		t.atRisk = append(t.atRisk, by.fact)
	case (by.kind == toRun || by.kind == toKeepUnspent) && len(by.rule.teleports) == 0:
		for _, gain := range t.gains[by.rule.index] {
			t.atRisk = append(t.atRisk, gain.fact)
		}
		if by.rule.Once {
			t.atRisk = append(t.atRisk, t.ranFact(by.rule))
		}
	default:
		t.allAtRisk = true
	}
}

func (t *threats) checkDoor(id house.DoorID) {
	door, shut := &t.house.Doors[id], t.doorFact(story.Shut, id)
	opensUnaided := t.start.DoorState(id) == house.Open || t.written[shut].has(down) || t.isOpenedByBlocks(id)
	if door.Heavy && opensUnaided {
		t.allAtRisk = true
		t.atRisk = append(t.atRisk, shut)
	}
	t.allAtRisk = t.allAtRisk || door.OneWay || t.isOpenedByBlocks(id) && t.wanted[shut].has(up)
	t.checkKeypad(t.thingOf(story.DoorThing(id)))
}

func (m *model) isOpenedByBlocks(door house.DoorID) bool {
	return slices.ContainsFunc(m.house.Doors[door].Ends[:], func(end house.End) bool {
		tiles := m.house.Rooms[end.Room].Tiles
		return tiles != nil && slices.ContainsFunc(tiles.Opens, func(exit house.Exit) bool { return exit.Door == door })
	})
}

// checkKeypad is for a keypad, which does not lock again.
func (t *threats) checkKeypad(id thing) {
	t.allAtRisk = t.allAtRisk || t.lockOf(id).Code != "" && t.wanted[t.fact(story.Locked, id)].has(up)
}

func (t *threats) checkItem(id house.ItemID) {
	item, shut := &t.house.Items[id], t.itemFact(story.Shut, id)
	if isMeal(item) && !item.Fixed {
		t.checkLoss(t.itemFact(story.Gone, id), down, nil)
	}
	canBeInTheDark := t.house.HasDarkness() && t.canBeInTheDark(id)
	if item.HasLid() && (t.start.OwnsVerb(id, world.Open) || canBeInTheDark && len(t.story.Lamps) > 0) {
		t.allAtRisk = true
		t.atRisk = append(t.atRisk, shut)
	}
	t.allAtRisk = t.allAtRisk || item.Action == house.Light && item.Fixed && canBeInTheDark
	if item.HasLid() {
		t.checkKeypad(thing(id))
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

func (t *threats) checkRoom(room house.RoomID) {
	t.allAtRisk = t.allAtRisk || t.wanted[t.roomFact(story.RoomSeen, room)].has(down)
}

// wantRisksBothWays makes the wants of a search for dead ends from those of a search for a win.
func (t *threats) wantRisksBothWays(w *wants) {
	for _, f := range t.atRisk {
		w.want(f, both, motive{})
	}
	for _, f := range t.tracked {
		if t.allAtRisk && (t.kinds[f] != story.Shut || t.wanted[f].has(up)) {
			w.want(f, both, motive{})
		}
	}
}
