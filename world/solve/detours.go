package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// detourer plays a way to win, and at each point turns aside to set off the rules that hold there.
// It walks every step, so whatever it sees happen can happen. That is far cheaper than a search for the same.
type detourer struct {
	tracker
	unconfirmed map[fact]bool
}

// makeDetours deletes from a set of facts those that come true within a detour or two of some commands.
func (j *job) makeDetours(commands []world.Command, unconfirmed map[fact]bool) {
	e := j.effort.fresh(j.Budget / 100)
	d := detourer{newTracker(newWants(j.untimed, e), j.untimed.start.Game, e), unconfirmed}
	d.tryDetours()
	for _, c := range commands {
		if len(unconfirmed) == 0 || e.isSpent() {
			return
		}
		if ran := d.do(c); len(ran) > 0 || c.Verb != world.Go && c.Verb != world.Step {
			d.tryDetours()
		}
		d.game.Forget()
	}
}

// tryDetours tries each rule that is unconfirmed. After one that changes the story, it tries the rest from there.
func (d *detourer) tryDetours() {
	d.effort.spend(len(d.rules) / 8)
	for _, r := range d.rules {
		if !d.unconfirmed[d.ranFact(r)] || d.effort.isSpent() || !d.wouldRun(r) {
			continue
		}
		before := d.game.Checkpoint()
		if d.setOff(r) && len(r.writes) > 0 {
			d.tryDetours()
		}
		d.game.Rewind(before)
	}
}

// wouldRun reports whether a rule is for a command, holds, and has no rival that comes first.
func (d *detourer) wouldRun(r *rule) bool {
	comesFirst := func(rival *rule) bool {
		return rival.shadows(r) && rival.specificity() == r.specificity() && rival.Holds(d.state)
	}
	return r.kind <= byBareVerb && !d.game.IsOver() && r.Holds(d.state) && !slices.ContainsFunc(r.group.rules, comesFirst)
}

// setOff fetches what a rule names, goes where it must be, and gives its command. It reports whether the rule ran.
func (d *detourer) setOff(r *rule) bool {
	named := slices.Concat(r.things.Items[:min(len(r.things.Items), 1)], r.tools[:min(len(r.tools), 1)])
	if slices.ContainsFunc(named, d.isShutAway) {
		return false
	}
	room := r.room
	for _, item := range named {
		outer, _ := d.game.Outermost(item)
		switch at := d.game.Location(outer).Room; {
		case d.game.Holds(outer):
		case d.house.Items[item].Fixed || r.verb == world.Take:
			room = at
		case !d.walkTo(at):
			return false
		default:
			d.do(world.Command{Verb: world.Take, Object: world.Item(item)})
		}
	}
	if r.namesThings() && r.things.IsDoor() && room == house.NoRoom {
		room = d.house.Doors[r.things.Door].Ends[0].Room
	}
	return d.walkTo(room) && slices.ContainsFunc(d.commandsHere(r), func(c world.Command) bool { return slices.Contains(d.do(c), r.Rule) })
}

func (d *detourer) isShutAway(item house.ItemID) bool {
	_, shows := d.game.Outermost(item)
	return !shows
}

func (d *detourer) commandsHere(r *rule) []world.Command {
	if bare, isBare := r.Cause.(story.Bare); isBare {
		return []world.Command{{Verb: bare.Verb}}
	}
	on := d.targetOf(d.thingOf(r.things.First()))
	if on.Kind == world.ADoor && d.house.End(on.Exit).Room != d.room() {
		on.Exit = on.Exit.Back()
	}
	return d.commandsFor(on, r)
}

// walkTo goes by open doors to a room, which may be NoRoom, and reports whether the player got there.
func (d *detourer) walkTo(room house.RoomID) bool {
	if room == house.NoRoom || room == d.room() {
		return true
	}
	way := d.game.WayTo(room, func(exit house.Exit) bool {
		d.effort.spend(1)
		return d.game.CanPass(exit) && !d.isAmongBlocks(d.beyond(exit)) && !d.isAmongBlocks(d.house.End(exit).Room)
	})
	for _, exit := range way {
		d.do(goTo(world.Door(exit)))
	}
	return d.room() == room
}

func (d *detourer) do(c world.Command) []*story.Rule {
	d.effort.spend(workPerCommand)
	_, ran := d.game.Play(c)
	for _, r := range ran {
		delete(d.unconfirmed, d.ranFact(d.rules[r.ID]))
	}
	delete(d.unconfirmed, d.roomFact(story.RoomSeen, d.room()))
	return ran
}
