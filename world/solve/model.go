package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// model is what a house's rules say that they read and write, indexed by fact.
type model struct {
	factTable
	start world.Simulation // never changed
	house *house.House
	story *story.Story
	codes

	rules    []*rule     // the story's, and then that of its goals
	writers  [][]*rule   // by fact
	written  []direction // by fact: the ways in which some rule changes it
	counters []counterRange
	groups

	plainKeys    []house.ItemID // they fit any lock that names no key
	containers   []house.ItemID
	meals        []house.ItemID
	people       []house.ItemID
	named        map[house.ItemID]bool // by some rule, as a thing, a tool or a place
	testedPlaces map[placement]bool    // by some condition
	canTravel    bool                  // nothing can halt "go to"
	gameBytes    int                   // roughly what a copy of the game takes
}

type placement struct {
	item  house.ItemID
	place house.Place
}

// rule is a story's rule, spelt out in single facts.
type rule struct {
	*story.Rule
	trigger
	index     int
	tests     [][]story.Test // alternatives, in each of which all must hold; nil if it has no condition
	writes    []write
	teleports []house.RoomID // where it moves the player

	wins, loses, stops bool
	group              *group
}

// write is what a rule does to one fact.
type write struct {
	fact  fact
	dir   direction
	value int
	adds  bool
	to    house.Place
}

// newModel returns nil if the story is too large for the effort.
func newModel(g *world.Game, s *story.Story, e *effort) *model {
	const bytesPerItem, bytesPerFact = 110, 9
	m := &model{factTable: newFactTable(g.House, s), start: g.Simulate(), house: g.House, story: s}
	m.start.Story = s
	m.writers = make([][]*rule, len(m.kinds))
	m.written = make([]direction, len(m.kinds))
	m.gameBytes = bytesPerItem*len(g.House.Items) + bytesPerFact*len(m.kinds)
	m.named = map[house.ItemID]bool{}
	m.testedPlaces = map[placement]bool{}
	m.canTravel = len(g.House.Creatures) == 0
	m.groups = groups{byKey: map[groupKey]*group{}, groupsOn: map[thing][]*group{}, goingIn: map[house.RoomID][]*group{}}
	m.listItems()
	m.findClues()
	for i := range s.Rules {
		m.addRule(&s.Rules[i], e)
	}
	for i := range s.AfterMove() {
		m.addRule(&s.AfterMove()[i], e)
	}
	if e.isSpent() {
		return nil
	}
	m.measureCounters()
	return m
}

func (m *model) listItems() {
	for i := range m.house.Items {
		id, item := house.ItemID(i), &m.house.Items[i]
		if item.Action == house.Unlock {
			m.plainKeys = append(m.plainKeys, id)
		}
		if item.Container {
			m.containers = append(m.containers, id)
		}
		if item.Role == house.Person {
			m.people = append(m.people, id)
		}
		if isMeal(item) {
			m.meals = append(m.meals, id)
		}
	}
	for _, room := range m.house.Rooms {
		if room.Tiles != nil {
			m.gameBytes += 2 * len(room.Tiles.Cells)
		}
	}
}

func isMeal(item *house.Item) bool { return item.Action == house.Eat || item.Action == house.Drink }

func testsOf(r *story.Rule) [][]story.Test {
	if r.Condition == nil {
		return nil
	}
	return r.Condition.Tests()
}

// addRule pays by the fact, since a name may stand for thousands of items.
func (m *model) addRule(of *story.Rule, e *effort) {
	const workPerFact = 15
	r := &rule{Rule: of, trigger: triggerOf(of.Cause), index: len(m.rules), tests: testsOf(of), stops: of.Stops()}
	writes := of.Writes()
	e.spend(workPerFact * (len(r.things.Items) + len(r.tools)))
	for _, t := range slices.Concat(r.tests...) {
		e.spend(workPerFact * len(t.Items))
	}
	for _, w := range writes {
		e.spend(workPerFact * len(w.Items))
	}
	if e.isSpent() {
		return
	}
	for _, w := range writes {
		m.addWrite(r, w)
	}
	m.rules = append(m.rules, r)
	m.addToGroup(r)
	m.noteNames(r)
	m.canTravel = m.canTravel && (!r.isAutomatic() || r.kind == byAnyMove || r.kind == byAnything)
}

func (m *model) noteNames(r *rule) {
	for _, item := range slices.Concat(r.things.Items, r.tools) {
		m.named[item] = true
	}
	for _, t := range slices.Concat(r.tests...) {
		for _, item := range t.Items {
			m.named[item] = true
			if t.Kind == story.Place {
				m.named[t.In.Container] = true
				m.testedPlaces[placement{item, t.In}] = true
			}
		}
	}
}

func (m *model) addWrite(r *rule, w story.Write) {
	r.wins = r.wins || w.Wins()
	r.loses = r.loses || w.Loses()
	if w.Kind == story.PlayerRoom {
		r.teleports = append(r.teleports, w.Room)
	}
	for f := range m.each(w.Fact) {
		dir := m.directionOf(f, w)
		r.writes = append(r.writes, write{f, dir, w.Value, w.Adds, w.To})
		m.writers[f] = appendOnce(m.writers[f], r)
		m.written[f] |= dir
	}
}

func appendOnce(rules []*rule, r *rule) []*rule {
	if len(rules) > 0 && rules[len(rules)-1] == r {
		return rules
	}
	return append(rules, r)
}

// directionOf returns the way in which a write changes a fact. It takes any setting of a counter above 0
// for a rise, which noteLoweringSets corrects once every write is known.
func (m *model) directionOf(f fact, w story.Write) direction {
	switch {
	case w.Kind == story.Place && w.To == house.InHand() && !m.item(f).Fixed:
		return up
	case w.Kind == story.Place:
		return both
	}
	return upIf(w.Value > 0)
}

// directionsFor returns the ways in which a fact may have to change for a test of it to hold, or to fail.
func (m *model) directionsFor(t story.Test, holds bool) (dir direction) {
	most := 1
	if t.Kind == story.Count {
		most = m.counters[t.Counter].most
	}
	if t.Least > 0 {
		dir |= up
	}
	if t.Most < most {
		dir |= down
	}
	if holds == t.Negated {
		return dir.opposite()
	}
	return dir
}

func (m *model) fact(kind story.FactKind, id thing) fact { return factOf(&m.factTable, kind, id) }

func (m *model) itemFact(kind story.FactKind, id house.ItemID) fact {
	return factOf(&m.factTable, kind, id)
}

func (m *model) roomFact(kind story.FactKind, id house.RoomID) fact {
	return factOf(&m.factTable, kind, id)
}

func (m *model) doorFact(kind story.FactKind, id house.DoorID) fact {
	return m.fact(kind, m.thingOf(story.DoorThing(id)))
}

// ranFact is the fact that a rule has run. The rule for the goals has none.
func (m *model) ranFact(r *rule) fact { return m.fact(hasRun, r.index) }

// item returns the item that a fact is about.
func (m *model) item(f fact) *house.Item { return &m.house.Items[m.subject(f)] }

func (m *model) lockOf(id thing) house.Lock { return m.start.LockOf(m.targetOf(id)) }

// targetOf gives a door from its first side.
func (m *model) targetOf(id thing) world.Target {
	t := m.storyThing(id)
	if t.Item == house.NoItem {
		return world.Door(house.Exit{Door: t.Door})
	}
	return world.Item(t.Item)
}

func (m *model) keysFor(id thing) []house.ItemID {
	lock := m.lockOf(id)
	if lock.TakesAnyKey() {
		return m.plainKeys
	}
	return lock.Keys
}

func (m *model) canBeDark(room house.RoomID) bool {
	return m.start.Dark(room) || m.written[m.roomFact(story.Darkness, room)].has(up)
}

// canBeDestroyed reports whether an effect removes an item, or it can be eaten.
func (m *model) canBeDestroyed(item house.ItemID) bool {
	declared := &m.house.Items[item]
	return m.written[m.itemFact(story.Gone, item)].has(up) || isMeal(declared) && !declared.Fixed
}

func (m *model) beyond(exit house.Exit) house.RoomID { return m.house.End(exit.Back()).Room }
