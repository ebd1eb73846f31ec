package parse

import (
	"slices"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
)

// leave finds the way out: by its name, by its leading outdoors if that is what was asked, or else the only door or the way back.
func (r *reading) leave(phrase commonPhrase) (meaning, bool) {
	words := without(withoutArticles(phrase.rest), "room", "here", "place", "house", "of")
	here := world.Room(r.g.Player().Room)
	isHere := slices.Contains(r.rooms(words), here) || speaksOf(Name(r.g, here), words) && len(r.targets(world.Things, words)) == 0
	if len(words) > 0 && !isHere {
		return r.leaveBy(phrase, words)
	}
	doors := r.exits(house.ParseDirection("out"))
	wantsOutdoors := phrase.Name() == common.GoOut || phrase.Name() == common.GoOutside
	if len(doors) == 0 && wantsOutdoors && !r.isOutdoors(r.g.Player().Room) {
		doors = r.doorsWhere(r.isOutdoors)
	}
	if back, known := r.g.WayBack(); len(doors) == 0 && known && len(r.g.Exits()) > 1 && phrase.Name() != common.GoOutside {
		doors = append(doors, back)
	}
	if len(doors) == 0 {
		doors = r.doorsWhere(func(house.RoomID) bool { return true })
	}
	return r.through(doors), true
}

// leaveBy reads "leave by the back door", "leave the key" and "get out of bed".
func (r *reading) leaveBy(phrase commonPhrase, words []string) (meaning, bool) {
	if doors := r.doorsTo(without(words, "by")); len(doors) > 0 {
		return r.through(doors), true
	}
	if c, problem := r.objects(world.BuiltIn(world.Release), words); phrase.Name() == common.Leave && problem == nil && r.g.Holds(c.Object.Item) {
		return r.unlessFatal(c), true
	}
	return r.gesture(commonPhrase{Verb: common.Stand.Verb(), typed: string(common.Stand)})
}

func (r *reading) doorsWhere(leadsTo func(house.RoomID) bool) (doors []world.Target) {
	for _, exit := range r.g.Exits() {
		if r.g.House.LeadsOut(exit) && leadsTo(r.g.House.End(exit.Back()).Room) {
			doors = append(doors, world.Door(exit))
		}
	}
	return doors
}

// enter reads any way of going somewhere, or of getting into something.
func (r *reading) enter(phrase commonPhrase) (meaning, bool) {
	words := without(phrase.rest, "in", "into", "inside", "towards", "toward", "over")
	if len(without(withoutArticles(words), "house", "building", "back", "to")) == 0 && !isBack(phrase.rest) && len(r.rooms(words)) == 0 {
		return r.goIn(phrase)
	}
	if doors := r.doorsTo(words); len(doors) > 0 {
		return r.through(doors), true
	}
	if doors := r.exits(direction(words[:1])); len(doors) > 0 && len(words) > 1 && slices.Contains(particles, words[0]) {
		return r.through(doors), true // down the chute
	}
	if c, problem := r.object(world.BuiltIn(world.Go), append([]string{"to"}, words...)); problem == nil || problem.Trouble == Which {
		return asCommand(c, problem), true
	}
	s, _, found := r.subjects(words)
	if !found || words[len(words)-1] == "room" || r.isRoom(withoutArticles(without(words, "to"))) {
		return meaning{}, false
	}
	if c, isWritten := r.authorsVerbFor(phrase, s, Subject{}); isWritten {
		return r.unlessFatal(c), true
	}
	if phrase.Name() == common.Approach {
		return asCommand(world.Command{}, &Problem{Trouble: AlreadyNear, Subject: s}), true
	}
	return r.stock(commonPhrase{Verb: common.Enter.Verb()}, s), true
}

func (r *reading) goIn(phrase commonPhrase) (meaning, bool) {
	if phrase.Name() != common.Enter && !slices.ContainsFunc(phrase.rest, isInto) {
		return meaning{}, false
	}
	doors := r.exits(house.ParseDirection("in"))
	if len(doors) == 0 && r.it.Kind == world.ADoor && slices.Contains(r.g.Targets(), r.it) {
		doors = append(doors, r.it)
	}
	if len(doors) == 0 {
		doors = r.doorsWhere(func(room house.RoomID) bool { return !r.isOutdoors(room) })
	}
	return r.through(doors), true
}

// doorsTo finds doors as any command does, and stairs by any word for them.
func (r *reading) doorsTo(words []string) []world.Target {
	if doors := r.targets(world.ADoor, words); len(doors) > 0 {
		return doors
	}
	if len(words) == 0 || !hasStem(stairs, stem(words[len(words)-1])) {
		return nil
	}
	if doors := r.exits(direction(words[:1])); len(doors) > 0 {
		return doors
	}
	return r.doors([]string{"stairs"})
}

// through goes by one of some doors. A closed one is named by its room, so that it is opened on the way.
func (r *reading) through(doors []world.Target) meaning {
	c := world.Command{Verb: world.Go}
	switch {
	case len(doors) == 0:
		return asCommand(c, &Problem{Trouble: NoSuchDoor, Command: c})
	case len(doors) > 1:
		return asCommand(c, &Problem{Trouble: Which, Command: c, Choices: doors})
	}
	c.Object = doors[0]
	return asCommand(r.opening(c), nil)
}

func (r *reading) opening(c world.Command) world.Command {
	if beyond := r.g.House.End(c.Object.Exit.Back()).Room; r.g.State(c.Object) == house.Closed && beyond != r.g.Player().Room {
		c.Object = world.Room(beyond)
	}
	return c
}
