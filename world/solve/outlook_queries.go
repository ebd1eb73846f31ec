package solve

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// What check asks of an outlook, in order to say why a house cannot be won.

// CanWin reports whether the house could be won.
func (o *Outlook) CanWin() bool { return o.isOn(o.win) }

// CanEnter reports whether the player could be in a room.
func (o *Outlook) CanEnter(room house.RoomID) bool { return o.isOn(o.rooms[room].in) }

// CanSeeIn reports whether the player could be in a room, with light to see by.
func (o *Outlook) CanSeeIn(room house.RoomID) bool { return o.isOn(o.rooms[room].lit) }

// CanReach reports whether the player could name an item.
func (o *Outlook) CanReach(item house.ItemID) bool { return o.isOn(o.things[item].reach) }

// CanRun reports whether a rule could run.
func (o *Outlook) CanRun(r *story.Rule) bool {
	return o.start.HasRun(r.ID) || o.isOn(o.runs[r.ID])
}

// CanUndo reports whether a thing could be other than Hidden, Shut or Locked.
func (o *Outlook) CanUndo(kind story.FactKind, t story.Thing) bool {
	return o.isOn(o.value(o.fact(kind, o.thingOf(t)), false))
}

// CanMeet reports whether one of the story's goals could hold.
func (o *Outlook) CanMeet(goal int) bool {
	return o.isOn(o.tested[ruleSense{o.rules[len(o.rules)-1], true}][0][goal])
}

// Unmet returns a test that can never hold from each alternative of a rule's condition, or none if the condition could hold.
func (o *Outlook) Unmet(of *story.Rule) (tests []story.Test) {
	r := o.rules[of.ID]
	for i, gates := range o.tested[ruleSense{r, true}] {
		at := slices.IndexFunc(gates, func(id gateID) bool { return !o.isOn(id) })
		if at < 0 {
			return nil
		}
		tests = append(tests, r.tests[i][at])
	}
	return tests
}

// Guard returns the rule that always keeps the player from a door, or nil, and the tests that would have to fail for it not to.
// That is a rule for going that way, or one that loses the game as soon as the door's room is entered.
func (o *Outlook) Guard(exit house.Exit) (*story.Rule, []story.Test) {
	guard, room := o.guardOf(exit), o.house.End(exit).Room
	isFatal := !o.isOn(o.rooms[room].survived)
	for _, r := range o.rules {
		if r != guard && (!isFatal || !r.isDeathTrap() || r.room != room) {
			continue
		}
		if tests, always := o.alwaysHolds(r); always {
			return r.Rule, tests
		}
	}
	return nil, nil
}

// alwaysHolds reports whether a rule's condition can never fail, and returns the alternative that makes it so.
func (o *Outlook) alwaysHolds(r *rule) (tests []story.Test, always bool) {
	for i, gates := range o.tested[ruleSense{r, false}] {
		if !slices.ContainsFunc(gates, o.isOn) {
			return r.tests[i], true
		}
	}
	return nil, r.tests == nil
}

// Helpers returns the rules whose effects could make a test hold, or fail.
func (o *Outlook) Helpers(t story.Test, holds bool) (rules []*story.Rule) {
	toward := o.directionsFor(t, holds)
	for f := range o.each(t.Fact) {
		for r, to := range o.writesTo(f) {
			if t.Kind == story.Place || toward.has(to.dir) {
				rules = append(rules, r.Rule)
			}
		}
	}
	return slices.Compact(rules)
}

// Needs returns where a rule's cause wants the player, which may be NoRoom, and the things that it names.
func Needs(r *story.Rule) (room house.RoomID, things []story.Things) {
	t := triggerOf(r.Cause)
	if t.namesThings() {
		things = append(things, t.things)
	}
	if len(t.tools) > 0 {
		things = append(things, story.Things{Items: t.tools})
	}
	if t.kind == byStarting {
		return house.NoRoom, nil
	}
	return t.room, things
}
