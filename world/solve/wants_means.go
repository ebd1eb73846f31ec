package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// What it takes for conditions to hold, and for the built-in verbs to work.

func (w *wants) wantCondition(r *rule, holds bool, by motive) {
	for _, t := range slices.Concat(r.tests...) {
		switch t.Kind {
		case story.PlayerRoom:
			w.distinctRooms[t.Room] = true
		case story.Place:
			w.wantPlacement(t, holds != t.Negated, by)
		case story.Darkness:
			w.distinctRooms[t.Room] = true
			w.want(w.roomFact(story.Darkness, t.Room), w.directionsFor(t, holds), by)
			w.wantLampsAnywhere()
		case story.Gone:
			for _, item := range t.Items {
				w.want(w.itemFact(story.Gone, item), w.directionsFor(t, holds), by)
				w.wantHoldersGone(item)
			}
		default:
			for f := range w.each(t.Fact) {
				w.want(f, w.directionsFor(t, holds), by)
			}
		}
	}
}

func (w *wants) wantPlacement(t story.Test, isThere bool, by motive) {
	for _, item := range t.Items {
		if isThere && t.In == house.InHand() {
			w.wantInReach(item, by)
		} else {
			w.wantAnywhere(item, by)
		}
		if !isThere {
			w.want(w.itemFact(story.Gone, item), up, by)
		}
	}
	if t.In.Room != house.NoRoom {
		w.distinctRooms[t.In.Room] = true
	}
	if t.In.Container != house.NoItem {
		w.wantOpen(t.In.Container, by)
	}
}

// wantInReach adds that an item be within reach, which is surest in the hand.
func (w *wants) wantInReach(item house.ItemID, by motive) {
	w.want(w.itemFact(story.Gone, item), down, by)
	w.want(w.itemFact(story.Hidden, item), down, by)
	w.want(w.itemFact(story.Place, item), up, by)
}

// wantAnywhere adds that an item may have to be in any place.
func (w *wants) wantAnywhere(item house.ItemID, by motive) {
	w.wantInReach(item, by)
	w.want(w.itemFact(story.Place, item), down, by)
}

func (w *wants) wantOpen(container house.ItemID, by motive) {
	w.wantInReach(container, by)
	if w.house.Items[container].HasLid() {
		w.want(w.itemFact(story.Shut, container), down, by)
	}
}

// wantKeys adds a lock's keys. Plain keys are wanted once and for good, or there would be a motive for each lock on each key.
func (w *wants) wantKeys(id thing, by motive) {
	if w.lockOf(id).TakesAnyKey() && len(w.plainKeys) > 1 {
		if w.done.plainKeys {
			return
		}
		w.done.plainKeys = true
		by = motive{}
	}
	for _, key := range w.keysFor(id) {
		w.wantInReach(key, by)
	}
}

// wantMeans adds what the player needs in order to change a fact, for as long as the reason for that lasts.
func (w *wants) wantMeans(next want) {
	f := next.fact
	kind := w.kinds[next.fact]
	id := w.subject(next.fact)
	isHandled := kind != story.Place && kind != story.Gone && w.isReversible(f) || kind == textShown
	if id < w.items && (isHandled || kind == story.Gone && next.dir == up && isMeal(w.item(f))) {
		w.wantInReach(house.ItemID(id), next.by)
	}
	switch {
	case kind == story.Shut && next.dir == down:
		w.want(w.sibling(f, story.Locked), down, next.by)
	case kind == story.Locked && next.dir == up && len(w.keysFor(id)) > 0:
		w.wantKeys(id, next.by)
		w.want(w.sibling(f, story.Shut), up, next.by)
	case kind == story.Place && w.written[w.sibling(f, story.Following)] != 0:
		w.want(w.sibling(f, story.Following), both, next.by)
		w.want(f, both, next.by)
	}
}

// wantSharedMeans is wantMeans for what does not depend on the motive, and so is added once for each fact.
func (w *wants) wantSharedMeans(f fact, dir direction) {
	id := w.subject(f)
	switch kind := w.kinds[f]; {
	case kind == story.Locked && dir == down && w.canBeLocked(id):
		w.wantKeys(id, motive{kind: untilLowered, fact: f})
	case kind == story.Shut && dir == down && id >= w.items && w.house.Doors[id-w.items].Heavy:
		w.wantEnergy()
	case kind == story.Place:
		w.wantHolders(house.ItemID(id), dir)
	case kind == story.Gone && dir == up:
		w.wantHoldersGone(house.ItemID(id))
	case kind == hasRun:
		w.assignRoles(w.rules[id])
	case kind == story.RoomSeen && dir == down:
		w.distinctRooms[id] = true
	}
}

func (w *wants) canBeLocked(id thing) bool {
	return w.anyMayBeLocked || w.start.State(w.targetOf(id)) == house.Locked || w.written[w.fact(story.Locked, id)].has(up)
}

func (w *wants) wantEnergy() {
	if w.done.energy {
		return
	}
	w.done.energy = true
	w.want(w.only(energy), up, motive{})
	for _, meal := range w.meals {
		w.wantInReach(meal, motive{kind: untilRaised, fact: w.only(energy)})
		w.needVerb(thing(meal), w.house.Items[meal].Action)
	}
}

// wantHolders adds what an item's place depends on: whatever it is in, or may be put in.
func (w *wants) wantHolders(item house.ItemID, dir direction) {
	for _, at := range w.placesOf(item) {
		holder := at.Container
		if holder == house.NoItem || dir == up && !w.house.Items[holder].Container { // what a person carries is out of reach
			continue
		}
		w.wantOpen(holder, motive{})
		if dir == down && w.isEverMoved(holder) {
			w.wantAnywhere(holder, motive{})
		}
	}
	if dir == down && !w.house.Items[item].Fixed {
		w.wantReceptacles(item)
	}
}

// placesOf returns where an item is, and wherever an effect can move it.
func (m *model) placesOf(item house.ItemID) []house.Place {
	places := []house.Place{m.start.Location(item).Place}
	for _, to := range m.writesTo(m.itemFact(story.Place, item)) {
		places = append(places, to.to)
	}
	return places
}

// isEverMoved reports whether an item can change rooms, by itself or with whatever it is fixed in.
func (w *wants) isEverMoved(item house.ItemID) bool {
	for ; item != house.NoItem; item = w.start.Location(item).Container {
		if !w.house.Items[item].Fixed || w.story.CanMove(item) {
			return true
		}
	}
	return false
}

// wantReceptacles picks the containers that an item may be put in. Most are no different from the floor,
// unless the item is a lamp, or a rule may answer its being put down or taken up.
func (w *wants) wantReceptacles(item house.ItemID) {
	anyContainerMatters := w.groupFor(thing(item), world.Take) != nil || w.groupFor(thing(item), world.Release) != nil ||
		w.done.lamps && slices.Contains(w.story.Lamps, item) || w.commandCountCanMatter()
	if w.done.everyContainer || w.done.notableContainers && !anyContainerMatters {
		return
	}
	w.done.notableContainers, w.done.everyContainer = true, anyContainerMatters
	for _, container := range w.containers {
		if anyContainerMatters || w.isNotable(container) {
			w.wantReceptacle(container)
		}
	}
}

func (w *wants) wantReceptacle(container house.ItemID) {
	w.receptacles[container] = true
	w.wantOpen(container, motive{})
	if w.isEverMoved(container) {
		w.wantAnywhere(container, motive{})
	}
}

// commandCountCanMatter reports whether any rule that does more than speak can make it matter how many commands a thing takes.
func (w *wants) commandCountCanMatter() bool {
	return slices.ContainsFunc(w.rules, func(r *rule) bool {
		return (r.kind == byAnything || r.hasPhase()) && (r.stops || r.loses || r.wins || len(r.writes)+len(r.teleports) > 0)
	})
}

// isNotable reports whether a container can be locked or lost, or a rule names it.
func (w *wants) isNotable(container house.ItemID) bool {
	for _, kind := range [...]story.FactKind{story.Place, story.Gone, story.Hidden, story.Shut, story.Locked} {
		if w.written[w.itemFact(kind, container)] != 0 {
			return true
		}
	}
	return w.named[container] || w.canBeDestroyed(container) || len(w.lockOf(thing(container)).Keys) > 0 ||
		w.house.Items[container].HasLid() && w.lockOf(thing(container)).TakesAnyKey() && len(w.plainKeys) > 0
}

// wantHoldersGone adds that an item is also gone while the container or the person that has it is.
func (w *wants) wantHoldersGone(item house.ItemID) {
	for _, holder := range slices.Concat(w.containers, w.peopleWhoMayCarry(item)) {
		if w.canBeDestroyed(holder) {
			w.wantAnywhere(item, motive{})
			w.want(w.itemFact(story.Gone, holder), both, motive{})
		}
	}
}

// peopleWhoMayCarry returns those who have an item or a container, or can be given one by an effect.
func (m *model) peopleWhoMayCarry(item house.ItemID) (people []house.ItemID) {
	for _, carried := range append([]house.ItemID{item}, m.containers...) {
		for _, at := range m.placesOf(carried) {
			if at.Container != house.NoItem && m.house.Items[at.Container].Role == house.Person {
				people = append(people, at.Container)
			}
		}
	}
	return people
}

// wantLampsAnywhere is for a test of darkness, which any lamp in the room can change, unless it is hidden or shut in.
func (w *wants) wantLampsAnywhere() {
	if w.done.lamps || len(w.story.Lamps) == 0 {
		return
	}
	w.done.lamps = true
	for _, lamp := range w.story.Lamps {
		w.wantAnywhere(lamp, motive{})
		w.wantEitherWay(lamp, story.Burning, story.Hidden, story.Gone)
	}
	for _, container := range w.containers {
		w.wantReceptacle(container)
		w.wantEitherWay(container, story.Shut, story.Hidden)
	}
}

func (w *wants) wantEitherWay(item house.ItemID, kinds ...story.FactKind) {
	for _, kind := range kinds {
		w.want(w.itemFact(kind, item), both, motive{})
	}
}
