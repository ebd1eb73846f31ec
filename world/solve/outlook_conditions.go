package solve

import (
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

type ruleSense struct {
	rule  *rule
	holds bool
}

// condition returns the gate for a rule's condition holding, or for its failing.
func (o *Outlook) condition(r *rule, holds bool) gateID {
	if r.tests == nil {
		return o.add(gate{needsAll: holds}, nil)
	}
	var parts []gateID
	tested := make([][]gateID, len(r.tests))
	for i, tests := range r.tests {
		for _, t := range tests {
			tested[i] = append(tested[i], o.test(t, holds != t.Negated))
		}
		parts = append(parts, o.add(gate{needsAll: holds}, tested[i]))
	}
	o.tested[ruleSense{r, holds}] = tested
	return o.add(gate{needsAll: !holds}, parts)
}

// test returns the gate for a test's fact being as it asks, or not. The caller allows for Negated.
func (o *Outlook) test(t story.Test, truth bool) gateID {
	switch t.Kind {
	case story.PlayerRoom:
		if truth {
			return o.rooms[t.Room].in
		}
		return o.and()
	case story.Count:
		return o.count(counterTest{t.Counter, t.Least, t.Most, truth})
	case story.Darkness:
		if dark := o.roomFact(story.Darkness, t.Room); !truth {
			return o.or(o.value(dark, false), o.anyLight)
		}
	}
	anyOne := o.add(gate{needsAll: !truth}, nil)
	for f := range o.each(t.Fact) {
		switch {
		case t.Kind == story.Place && truth:
			o.connect(o.comesTo(house.ItemID(o.subject(f)), t), anyOne)
		case t.Kind == story.Place:
			o.connect(o.leaves(house.ItemID(o.subject(f)), t), anyOne)
		case t.Kind == story.Gone && truth:
			o.connect(o.or(o.value(f, true), o.anyHolderGone), anyOne)
		default:
			o.connect(o.value(f, (t.Least == 1) == truth), anyOne)
		}
	}
	return anyOne
}

type counterTest struct {
	counter     story.CounterID
	least, most int
	within      bool
}

func (t counterTest) passes(value int) bool { return (t.least <= value && value <= t.most) == t.within }

func (o *Outlook) count(t counterTest) gateID {
	if gate, known := o.counterGates[t]; known {
		return gate
	}
	f := o.fact(story.Count, int(t.counter))
	toward := o.directionsFor(story.Test{Fact: story.Fact{Kind: story.Count, Counter: t.counter}, Least: t.least, Most: t.most}, t.within)
	gate := o.given(func(g world.Simulation) bool { return t.passes(g.StoryState().Counter(t.counter)) })
	o.connectWriters(f, gate, func(to write) bool { return to.adds && toward.has(to.dir) || !to.adds && t.passes(to.value) })
	o.counterGates[t] = gate
	o.counterTests = append(o.counterTests, t)
	return gate
}

// connectWriters feeds a gate from the rules that write a fact in some way.
func (o *Outlook) connectWriters(f fact, gate gateID, serves func(write) bool) {
	for r, to := range o.writesTo(f) {
		if serves(*to) {
			o.connect(o.runs[r.index], gate)
		}
	}
}

func isIn(item house.ItemID, t story.Test, truth bool) func(world.Simulation) bool {
	condition := story.ItemIn{Items: []house.ItemID{item}, Place: t.In, Nested: t.Nested}
	return func(g world.Simulation) bool { return g.Meets(condition) == truth }
}

// comesTo returns the gate for an item's being where a test asks.
func (o *Outlook) comesTo(id house.ItemID, t story.Test) gateID {
	item := o.things[id]
	gate := o.given(isIn(id, t, true))
	isFixed := o.house.Items[id].Fixed
	switch {
	case t.In.Room != house.NoRoom:
		o.connect(o.move(item.held, o.rooms[t.In.Room].in), gate)
		o.connect(o.move(o.value(o.itemFact(story.Following, id), true), o.rooms[t.In.Room].in), gate)
		o.connect(o.move(item.held, o.thrownInto(t.In.Room)), gate)
	case t.In.Container != house.NoItem && o.house.Items[t.In.Container].Container:
		o.connect(o.move(item.held, o.things[t.In.Container].inside), gate)
	case t.In == house.InHand():
		o.connect(item.held, gate)
	}
	o.connectWriters(o.itemFact(story.Place, id), gate, func(to write) bool {
		return to.to == t.In || isFixed && to.to == house.InHand() || t.Nested && to.to.Container != house.NoItem
	})
	if t.Nested {
		o.connect(o.move(o.anyHolderMoved, o.or(item.enclosed, item.held)), gate)
	}
	return gate
}

// thrownInto returns the gate for an open door's leading to a room, in a house where things can be thrown.
func (o *Outlook) thrownInto(room house.RoomID) gateID {
	gate := o.or()
	for _, exit := range o.house.Rooms[room].Exits {
		if len(o.house.Creatures) > 0 {
			o.connect(o.and(o.things[o.thingOf(story.DoorThing(exit.Door))].reach, o.value(o.doorFact(story.Shut, exit.Door), false)), gate)
		}
	}
	return gate
}

// leaves returns the gate for an item's being anywhere but where a test asks.
func (o *Outlook) leaves(id house.ItemID, t story.Test) gateID {
	item, gate := o.things[id], o.given(isIn(id, t, false))
	o.connect(o.move(item.held), gate)
	o.connect(o.value(o.itemFact(story.Gone, id), true), gate)
	o.connect(o.value(o.itemFact(story.Following, id), true), gate)
	o.connect(o.and(item.enclosed, o.or(o.anyHolderMoved, o.anyHolderGone)), gate)
	o.connectWriters(o.itemFact(story.Place, id), gate, func(write) bool { return true })
	return gate
}
