package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// triggerKind is how a rule comes to be run.
type triggerKind uint8

// From byGoing on they are forced: such a rule runs in the course of what the player does for other reasons.
const (
	byAction triggerKind = iota
	byAsking
	byAnswer
	byScore
	byBareVerb
	byStarting
	byGoing
	byEntering
	byLeaving
	byAnything
	byTimer
	byAnyMove
)

// trigger is what a rule's cause asks of the player.
type trigger struct {
	kind   triggerKind
	room   house.RoomID // NoRoom for any
	things story.Things // unless the kind is past byScore
	tools  []house.ItemID
	verb   house.Verb // a built-in's first name, whichever the author wrote
	words  string     // what is asked or answered, or the way that is gone
	timer  story.Timer
}

func triggerOf(cause story.Cause) trigger {
	switch c := cause.(type) {
	case story.Action:
		return trigger{kind: byAction, room: c.Room, things: c.Things, tools: c.With, verb: firstName(c.Verb)}
	case story.Asking:
		return trigger{kind: byAsking, room: house.NoRoom, things: story.Things{Items: c.People}, words: string(story.PhraseOf(c.Topic))}
	case story.Answer:
		return trigger{kind: byAnswer, room: house.NoRoom, things: c.Things, words: string(c.Words)}
	case story.Score:
		return trigger{kind: byScore, room: house.NoRoom, things: story.Things{Items: c.Items}}
	case story.Bare:
		return trigger{kind: byBareVerb, room: c.Room, verb: firstName(c.Verb)}
	case story.Going:
		return trigger{kind: byGoing, room: c.Room}
	case story.Anything:
		return trigger{kind: byAnything, room: c.Room}
	case story.Timer:
		return trigger{kind: byTimer, room: house.NoRoom, timer: c}
	case story.Occasion:
		kinds := [...]triggerKind{story.Starting: byStarting, story.Entering: byEntering, story.Leaving: byLeaving}
		return trigger{kind: kinds[c.Kind], room: c.Room}
	}
	return trigger{kind: byAnyMove, room: house.NoRoom}
}

func firstName(word house.Verb) house.Verb {
	if verb := world.BuiltIn(word); verb != nil {
		return verb.Name
	}
	return word
}

func (t *trigger) isForced() bool { return t.kind >= byGoing }

func (t *trigger) namesThings() bool { return t.kind <= byScore }

// hasPhase reports whether it matters which turn it is.
func (t *trigger) hasPhase() bool {
	return t.kind == byTimer && t.timer != story.Timer{Turn: 1, Repeats: true}
}

// weight is what the game goes by when it chooses among the rules for a command.
func (t *trigger) weight() int {
	weight := 2 * min(len(t.tools), 1)
	if t.room != house.NoRoom {
		weight++
	}
	return weight
}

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

// groups has them where a search looks for them.
type groups struct {
	byKey    map[groupKey]*group
	groupsOn map[thing][]*group
	goingIn  map[house.RoomID][]*group
	bare     []*group
}

func (m *model) file(r *rule) {

	key := m.keyOf(r)
	if m.byKey[key] == nil {
		m.byKey[key] = &group{index: len(m.byKey)}
		m.fileGroup(m.byKey[key], r)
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
		key.room, key.way = r.room, slices.IndexFunc(ways, func(g *group) bool { return g.rules[0].way().Same(r.way()) })
		if key.way < 0 {
			key.way = len(ways)
		}
	case r.kind != byBareVerb && r.kind != byAnything:
		key.thing = r.index // each that holds is run, so it has no rivals
	}
	return key
}

func (m *model) fileGroup(g *group, first *rule) {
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

// way returns the direction of a rule for going.
func (r *rule) way() house.Direction {
	going, _ := r.Cause.(story.Going)
	return going.Dir
}

// exitsOf returns the doors that a rule for going is about.
func (m *model) exitsOf(r *rule) []house.Exit { return m.house.ExitsToward(r.room, r.way()) }

// meets reports whether one command can be what both of two rules in a group are written for.
func (r *rule) meets(other *rule) bool {
	sameRoom := r.room == house.NoRoom || other.room == house.NoRoom || r.room == other.room
	return r != other && sameRoom && (len(r.tools) == 0 || len(other.tools) == 0 || r.tools[0] == other.tools[0])
}

// shadows reports whether a rule, while it holds, can keep another of its group from running.
func (r *rule) shadows(other *rule) bool {
	if r.kind == byScore || !r.meets(other) {
		return false
	}
	if r.weight() != other.weight() {
		return r.weight() > other.weight()
	}
	return r.IsGuarded() && (!other.IsGuarded() || r.index < other.index)
}

// handling is what a built-in verb does to the thing that it names.
type handling struct {
	verb house.Verb
	kind story.FactKind
	dir  direction
}

var handlings = [...]handling{
	{world.Take, story.Place, up}, {world.Release, story.Place, down}, {world.Put, story.Place, down},
	{world.Open, story.Shut, down}, {world.Close, story.Shut, up},
	{house.Unlock, story.Locked, down}, {world.Keycode, story.Locked, down}, {world.Lock, story.Locked, up},
	{house.Light, story.Burning, up}, {world.Douse, story.Burning, down},
	{house.Wear, story.Worn, up}, {world.TakeOff, story.Worn, down},
	{house.Eat, story.Gone, up}, {house.Drink, story.Gone, up},
	{house.Read, noticed, up}, {world.Examine, noticed, up},
}

// handlingOf returns what a verb does by itself to a thing, if anything.
func (m *model) handlingOf(verb house.Verb, id thing) (h handling, found bool) {
	at := slices.IndexFunc(handlings[:], func(h handling) bool { return h.verb == verb })
	if at < 0 {
		return h, false
	}
	return handlings[at], m.canBeHandled(handlings[at].kind, id)
}

// canBeHandled reports whether built-in verbs change a kind of fact of a thing.
func (m *model) canBeHandled(kind story.FactKind, id thing) bool {
	if id >= m.items {
		return kind == story.Shut || kind == story.Locked
	}
	item := &m.house.Items[id]
	switch kind {
	case story.Place:
		return !item.Fixed
	case story.Shut, story.Locked:
		return item.HasLid()
	case story.Burning:
		return item.Action == house.Light
	case story.Worn:
		return item.Action == house.Wear
	case story.Gone:
		return isMeal(item) && !item.Fixed
	}
	return kind == noticed
}

// isReversible reports whether the player can turn a fact this way and that at will.
func (m *model) isReversible(f fact) bool {
	kind := m.kinds[f]
	turns := kind == story.Place || kind == story.Shut || kind == story.Locked || kind == story.Burning || kind == story.Worn
	return turns && m.canBeHandled(kind, m.subject(f))
}
