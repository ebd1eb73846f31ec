package solve

import (
	"slices"

	"latchkey/world/house"
)

// group is the rules that one command may set off, in the file's order.
type group struct {
	index int
	rules []*rule
}

type groupKey struct {
	kind  triggerKind
	thing thing
	verb  house.Verb
	words string
	room  house.RoomID
	way   int // among those that the room has rules for
}

// groups indexes them by what their commands name.
type groups struct {
	byKey    map[groupKey]*group
	groupsOn map[thing][]*group
	goingIn  map[house.RoomID][]*group
	bare     []*group
}

func (m *model) addToGroup(r *rule) {
	key := m.keyOf(r)
	if m.byKey[key] == nil {
		m.byKey[key] = &group{index: len(m.byKey)}
		m.indexGroup(m.byKey[key], r)
	}
	r.group = m.byKey[key]
	r.group.rules = append(r.group.rules, r)
}

func (m *model) keyOf(r *rule) groupKey {
	key := groupKey{kind: r.kind, verb: r.verb, words: r.words}
	switch {
	case r.namesThings():
		key.thing = m.thingOf(r.things.First())
	case r.kind == byGoing:
		ways := m.goingIn[r.room]
		key.room = r.room
		key.way = slices.IndexFunc(ways, func(g *group) bool { return g.rules[0].way().Same(r.way()) })
		if key.way < 0 {
			key.way = len(ways)
		}
	case r.kind != byBareVerb && r.kind != byAnything:
		key.thing = r.index // each that holds is run, so it has no rivals
	}
	return key
}

func (m *model) indexGroup(g *group, first *rule) {
	switch {
	case first.namesThings():
		for one := range first.things.Each() {
			m.groupsOn[m.thingOf(one)] = append(m.groupsOn[m.thingOf(one)], g)
		}
	case first.kind == byGoing:
		m.goingIn[first.room] = append(m.goingIn[first.room], g)
	case first.kind == byBareVerb:
		m.bare = append(m.bare, g)
	}
}

// groupFor returns the rules on a thing for a verb, or nil.
func (m *model) groupFor(id thing, verb house.Verb) *group {
	if len(m.groupsOn[id]) == 0 {
		return nil
	}
	return m.byKey[groupKey{kind: byAction, thing: m.thingOf(m.groupsOn[id][0].rules[0].things.First()), verb: verb}]
}

// overlaps reports whether one command can be what both of two rules in a group are written for.
func (r *rule) overlaps(other *rule) bool {
	sameRoom := r.room == house.NoRoom || other.room == house.NoRoom || r.room == other.room
	return r != other && sameRoom && (len(r.tools) == 0 || len(other.tools) == 0 || r.tools[0] == other.tools[0])
}

// shadows reports whether a rule, while it holds, can keep another of its group from running.
func (r *rule) shadows(other *rule) bool {
	if r.kind == byScore || !r.overlaps(other) {
		return false
	}
	if r.specificity() != other.specificity() {
		return r.specificity() > other.specificity()
	}
	return r.IsGuarded() && (!other.IsGuarded() || r.index < other.index)
}

// specificity is what the game goes by when it chooses among the rules for a command.
func (t *trigger) specificity() int {
	specificity := 2 * min(len(t.tools), 1)
	if t.room != house.NoRoom {
		specificity++
	}
	return specificity
}
