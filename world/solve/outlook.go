package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// Outlook is the delete relaxation of a house: all that could come about if whatever had once been true stayed
// true. What cannot happen in it is impossible in the game. It is an AND/OR graph, which also gives the heuristic.
type Outlook struct {
	*model
	circuit

	values       [][2]gateID // by fact: that it is false, and that it is true
	rooms        []roomGates
	things       []thingGates
	runs         []gateID                 // by rule
	tested       map[ruleSense][][]gateID // the gates of each test of a condition
	win          gateID
	givens       []givenGate
	counterGates map[counterTest]gateID
	counterTests []counterTest // the same, in order

	anyLight, anyHolderMoved, anyHolderGone, anyPlainKey gateID
}

type roomGates struct {
	in       gateID
	entered  gateID // by a door or an effect, so that its rules for entering run
	lit      gateID // the player is in it, and can see
	survived gateID // no rule for entering has lost the game, so the player can go on through a door
}

// thingGates has only reach for a door.
type thingGates struct {
	reach    gateID // the player can name it
	placed   gateID // it is where the player can get at it, though it may be hidden
	held     gateID
	enclosed gateID // it is in something
	inside   gateID // the player can get at what is in it
}

// givenGate is on to begin with if something is true of the game.
type givenGate struct {
	gate gateID
	isOn func(world.Simulation) bool
}

func newOutlook(m *model, b *boards, scores bool, e *effort) *Outlook {
	o := &Outlook{model: m, values: make([][2]gateID, len(m.kinds)), tested: map[ruleSense][][]gateID{}, counterGates: map[counterTest]gateID{}}
	o.addGates()
	for id := range house.RoomID(len(m.house.Rooms)) {
		o.wireRoom(id, b)
	}
	for id := range house.ItemID(len(m.house.Items)) {
		o.wireItem(id)
	}
	for id := range house.DoorID(len(m.house.Doors)) {
		o.wireDoor(id)
	}
	for _, r := range m.rules {
		o.wireRule(r, scores)
	}
	o.wireSeeingEveryRoom()
	e.spend(len(o.gates))
	return o
}

func (o *Outlook) addGates() {
	o.win = o.or()
	o.anyLight = o.or()
	o.anyHolderMoved = o.or()
	o.anyHolderGone = o.or()
	o.anyPlainKey = o.or()
	for range o.house.Rooms {
		o.rooms = append(o.rooms, roomGates{o.or(), o.or(), o.or(), o.and()})
	}
	for range o.house.Items {
		o.things = append(o.things, thingGates{o.or(), o.or(), o.or(), o.or(), o.or()})
	}
	for range o.house.Doors {
		o.things = append(o.things, thingGates{reach: o.or()})
	}
	for range o.rules {
		o.runs = append(o.runs, o.or())
	}
}

// value returns the gate for a fact's being true, or false.
func (o *Outlook) value(f fact, truth bool) gateID {
	if o.values[f] == [2]gateID{} {
		o.values[f] = [2]gateID{o.or(), o.or()}
	}
	if truth {
		return o.values[f][1]
	}
	return o.values[f][0]
}

func (o *Outlook) given(isOn func(world.Simulation) bool) gateID {
	gate := o.or()
	o.givens = append(o.givens, givenGate{gate, isOn})
	return gate
}

func (o *Outlook) wireRoom(id house.RoomID, b *boards) {
	room, tiles := o.rooms[id], o.house.Rooms[id].Tiles
	o.connect(room.entered, room.in)
	o.connect(room.in, o.value(o.roomFact(story.RoomSeen, id), true))
	o.connect(o.and(room.in, o.or(o.anyLight, o.value(o.roomFact(story.Darkness, id), false))), room.lit)
	if tiles == nil || len(tiles.Opens) == 0 && !o.story.WinsByClearing(tiles) && !tiles.Endless {
		return
	}
	if !o.start.BlockRooms().Unsolved(id) || !b.mayBeCleared(o.start.Game, id) {
		return
	}
	clears := o.move(room.in, o.value(o.roomFact(cleared, id), false))
	if tiles.Endless || o.story.WinsByClearing(tiles) {
		o.connect(clears, o.win)
	}
	for _, exit := range tiles.Opens {
		o.connect(clears, o.value(o.doorFact(story.Shut, exit.Door), false))
		o.connect(clears, o.value(o.doorFact(story.Locked, exit.Door), false))
	}
}

func (o *Outlook) wireItem(id house.ItemID) {
	item, declared := o.things[id], &o.house.Items[id]
	value := func(kind story.FactKind, truth bool) gateID { return o.value(o.itemFact(kind, id), truth) }
	o.connect(item.held, item.placed)
	o.connect(o.and(item.placed, value(story.Hidden, false)), item.reach)
	o.connect(o.and(item.reach, value(story.Shut, false)), item.inside)
	ready := item.reach
	if !declared.Fixed {
		ready = item.held
		o.connect(o.move(item.reach), item.held)
	}
	if declared.HasLid() {
		o.wireLid(thing(id), o.and())
	}
	if declared.Container && !declared.Fixed {
		o.connect(item.held, o.anyHolderMoved)
	}
	if declared.CanHold() {
		o.connect(value(story.Gone, true), o.anyHolderGone)
	}
	if slices.Contains(o.story.Lamps, id) {
		o.connect(value(story.Burning, true), o.anyLight)
	}
	switch declared.Action {
	case house.Unlock:
		o.connect(item.held, o.anyPlainKey)
	case house.Light:
		o.connect(o.move(ready), value(story.Burning, true))
		o.connect(o.move(ready), value(story.Burning, false))
	case house.Wear, house.Wield, house.Shoot:
		o.connect(o.move(ready), value(story.Worn, true))
		o.connect(o.move(), value(story.Worn, false))
	case house.Eat, house.Drink:
		o.connect(o.move(ready), o.value(o.only(energy), true))
		o.connect(o.move(item.held), value(story.Gone, true))
	}
}

// wireLid is for a door or a container.
func (o *Outlook) wireLid(id thing, strongEnough gateID) {
	reach := o.things[id].reach
	lock := o.lockOf(id)
	key := o.anyPlainKey
	shut, locked := o.fact(story.Shut, id), o.fact(story.Locked, id)
	if !lock.TakesAnyKey() {
		key = o.or()
		for _, item := range lock.Keys {
			o.connect(o.things[item].held, key)
		}
	}
	o.connect(o.move(reach, o.value(locked, false), strongEnough), o.value(shut, false))
	o.connect(o.move(reach), o.value(shut, true))
	turned := o.move(reach, key)
	o.connect(turned, o.value(locked, false))
	o.connect(turned, o.value(locked, true))
	if lock.Code != "" {
		o.connect(o.move(reach), o.value(locked, false))
	}
}

func (o *Outlook) wireDoor(door house.DoorID) {
	id, declared := o.thingOf(story.DoorThing(door)), &o.house.Doors[door]
	shows, strongEnough := o.value(o.fact(story.Hidden, id), false), o.and()
	if declared.Heavy {
		strongEnough = o.value(o.only(energy), true)
	}
	o.wireLid(id, strongEnough)
	o.connect(o.and(shows, o.or(o.rooms[declared.Ends[0].Room].in, o.rooms[declared.Ends[1].Room].in)), o.things[id].reach)
	for side, end := range declared.Ends {
		exit := house.Exit{Door: door, Side: uint8(side)}
		if !o.house.LeadsOut(exit) {
			continue
		}
		passes := o.move(o.rooms[end.Room].in, o.rooms[end.Room].survived, shows, o.value(o.fact(story.Shut, id), false))
		if guard := o.guardOf(exit); guard != nil {
			o.connect(o.condition(guard, false), passes)
		}
		o.connect(passes, o.rooms[o.beyond(exit)].entered)
	}
}

// guardOf returns the rule that, whenever it holds, keeps the player from a door, or nil.
func (m *model) guardOf(exit house.Exit) *rule {
	end := m.house.End(exit)
	for _, g := range m.goingIn[end.Room] {
		if r := g.rules[0]; len(g.rules) == 1 && r.way().Same(end.Dir) && (r.stops || r.loses) && !r.Once {
			return r
		}
	}
	return nil
}

// isDeathTrap reports whether a rule loses the game when the player enters a room.
func (r *rule) isDeathTrap() bool { return r.kind == byEntering && r.loses }

func (o *Outlook) wireRule(r *rule, scores bool) {
	runs := o.move(o.condition(r, true), o.trigger(r, scores))
	if r.Once {
		o.connect(o.value(o.ranFact(r), false), runs)
	}
	o.connect(runs, o.runs[r.index])
	if r.kind != byAnyMove {
		o.connect(runs, o.value(o.ranFact(r), true))
	}
	if r.wins {
		o.connect(runs, o.win)
	}
	if r.isDeathTrap() {
		isAlreadyIn := o.given(func(g world.Simulation) bool { return g.Player().Room == r.room })
		o.connect(o.or(isAlreadyIn, o.condition(r, false)), o.rooms[r.room].survived)
	}
	for _, room := range r.teleports {
		o.connect(runs, o.rooms[room].entered)
	}
	for _, to := range r.writes {
		o.wireWrite(runs, to)
	}
}

func (o *Outlook) trigger(r *rule, scores bool) gateID {
	switch {
	case r.kind == byStarting || r.kind == byScore && !scores:
		return o.or()
	case r.kind == byEntering:
		return o.rooms[r.room].entered
	case r.kind == byTimer && !r.timer.Repeats:
		return o.given(func(g world.Simulation) bool { return g.Turn() < r.timer.Turn })
	}
	needs := o.and()
	if r.room != house.NoRoom {
		o.connect(o.rooms[r.room].in, needs)
	}
	if r.namesThings() {
		o.connect(o.anyInReach(r.things), needs)
	}
	if len(r.tools) > 0 {
		o.connect(o.anyInReach(story.Things{Items: r.tools}), needs)
	}
	return needs
}

func (o *Outlook) anyInReach(things story.Things) gateID {
	gate := o.or()
	for one := range things.Each() {
		o.connect(o.things[o.thingOf(one)].reach, gate)
	}
	return gate
}

func (o *Outlook) wireWrite(runs gateID, to write) {
	switch kind := o.kinds[to.fact]; kind {
	case story.Count: // each test of it looks for its own
	case story.Place:
		o.wireMove(runs, house.ItemID(o.subject(to.fact)), to.to)
	case story.Following:
		o.connect(runs, o.value(to.fact, to.dir == up))
		o.connect(runs, o.things[o.subject(to.fact)].placed)
		o.connect(runs, o.anyHolderMoved)
	default:
		o.connect(runs, o.value(to.fact, to.dir == up))
	}
}

func (o *Outlook) wireMove(runs gateID, id house.ItemID, to house.Place) {
	item := o.things[id]
	switch {
	case to.Room != house.NoRoom:
		o.connect(o.and(runs, o.rooms[to.Room].lit), item.placed)
	case to.Container != house.NoItem:
		o.connect(o.and(runs, o.things[to.Container].inside), item.placed)
		o.connect(runs, item.enclosed)
	case o.house.Items[id].Fixed:
		o.connect(runs, item.placed)
	default:
		o.connect(runs, item.held)
	}
	if o.house.Items[id].CanHold() {
		o.connect(runs, o.anyHolderMoved)
	}
}

// wireSeeingEveryRoom is the goal of a house that has no goal.
func (o *Outlook) wireSeeingEveryRoom() {
	if !o.story.OpenEnded() {
		return
	}
	tour := o.and()
	for id, joined := range o.house.Joined() {
		if joined {
			o.connect(o.value(o.fact(story.RoomSeen, id), true), tour)
		}
	}
	o.connect(tour, o.win)
}

// evaluate turns on the gates for what is true of a game, and all that follow from those.
func (o *Outlook) evaluate(g world.Simulation, e *effort) {
	e.spend(len(o.gates) / 6)
	o.reset()
	for f, gates := range o.values {
		if gates != [2]gateID{} {
			o.fire(o.value(fact(f), o.isTrue(g, fact(f))), given)
		}
	}
	for _, gate := range o.givens {
		if gate.isOn(g) {
			o.fire(gate.gate, given)
		}
	}
	o.fire(o.rooms[g.Player().Room].in, given)
	o.propagate(o.wiresToPlaces(g))
}

// wiresToPlaces wires each item to the place where it now is.
func (o *Outlook) wiresToPlaces(g world.Simulation) map[gateID][]gateID {
	wires := map[gateID][]gateID{}
	for id := range house.ItemID(len(o.house.Items)) {
		item, from := o.things[id], unfired
		switch at := g.Location(id); {
		case at.Where == world.Held:
			o.fire(item.held, given)
		case g.StoryState().Follows(id):
			o.fire(item.placed, given)
			o.fire(o.anyHolderMoved, given)
		case at.Where == world.InContainer:
			o.fire(item.enclosed, given)
			from = o.things[at.Container].inside
		case at.Where == world.OnFloor && g.WasPutDown(id):
			from = o.rooms[at.Room].in
		case at.Where == world.OnFloor:
			from = o.rooms[at.Room].lit
		}
		wires[from] = append(wires[from], item.placed)
	}
	return wires
}
