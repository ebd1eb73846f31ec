package solve

import (
	"cmp"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// Creatures can stop a way to win, but hardly ever make one. So the way is found without them, and then
// played in the real game, with whatever waiting, sneaking and fighting gets it past them.

// beamNode is a real game, part of the way through a plan.
type beamNode struct {
	game     *world.Game
	commands []world.Command // all that it has been given
	next     int             // an index into the plan
	stalled  int             // commands given since the plan's last
	score    int
}

// getPast returns commands that win a game with its creatures in it, by a way that wins without them.
func getPast(g *world.Game, way []world.Command, e *effort) (commands []world.Command, found bool) {
	for _, width := range [...]int{1, 5, 25} {
		for _, first := range openings(g) {
			if end := beamSearch(g, first, way, width, e); end != nil {
				return end.commands, true
			}
		}
	}
	return nil, false
}

// openings are the ways to set out: as each class if none is chosen, and sneaking or not.
func openings(g *world.Game) (all [][]world.Command) {
	status, classes := g.Night().Status(), [][]world.Command{nil}
	if status.Class == "" {
		classes = nil
		for _, class := range slices.Backward(world.Classes()) {
			classes = append(classes, []world.Command{{Verb: world.ChooseClass, Text: string(class)}})
		}
	}
	for _, sneaking := range [...]bool{true, false} {
		for _, first := range classes {
			if status.Sneaking != sneaking {
				first = append(slices.Clip(first), world.Command{Verb: world.Sneak})
			}
			all = append(all, first)
		}
	}
	return all
}

func beamSearch(g *world.Game, first, way []world.Command, width int, e *effort) *beamNode {
	start := &beamNode{game: g.Clone(), commands: first}
	for _, c := range first {
		start.game.Do(c)
	}
	for beam := []*beamNode{start}; len(beam) > 0 && !e.isSpent(); {
		var next []*beamNode
		seen := map[string]bool{}
		for _, from := range beam {
			for _, to := range from.successors(way, e) {
				if hasWon(to.game) {
					return to
				}
				if key := to.game.Key(world.Tally); !seen[key] {
					seen[key] = true
					next = append(next, to)
				}
			}
		}
		slices.SortStableFunc(next, func(a, b *beamNode) int { return cmp.Compare(b.score, a.score) })
		beam = next[:min(len(next), width)]
	}
	return nil
}

func (from *beamNode) successors(way []world.Command, e *effort) (all []*beamNode) {
	const longestStall, workPerWalk, workPerCreature = 40, 400, 80
	g, at := from.game, from.next
	for at < len(way) && way[at].Verb == world.Open && way[at].Object.Kind == world.ADoor && g.State(way[at].Object) == house.Open {
		at++ // a creature has opened it
	}
	if at == len(way) || from.stalled > longestStall {
		return nil
	}
	for i, c := range append(way[at:at+1:at+1], tactics(g)...) {
		e.spend(workPerWalk + workPerCreature*len(g.House.Creatures) + len(g.House.Items) + len(g.House.Rooms))
		to := &beamNode{game: g.Clone(), commands: append(slices.Clip(from.commands), c), next: at, stalled: from.stalled + 1}
		events := to.game.Do(c)
		if i == 0 && wasCarriedOut(events) {
			to.next, to.stalled = at+1, 0
		} else if to.game.Moves() == g.Moves() {
			continue
		}
		if to.game.Ending().Outcome != world.Lost {
			to.score = to.evaluate()
			all = append(all, to)
		}
	}
	return all
}

func wasCarriedOut(events []world.Event) bool {
	if !world.Failed(events) {
		return true
	}
	refusal, _ := events[len(events)-1].(world.Refused)
	return refusal.Why == world.Stopped
}

// tactics are what may be worth doing about creatures here, beside getting on.
func tactics(g *world.Game) []world.Command {
	commands := []world.Command{{Verb: world.Wait}}
	for _, foe := range g.Night().CreaturesHere() {
		for _, c := range g.Offers(foe) {
			if c.Verb != world.Examine && (c.Verb == world.Watch || !g.House.Creatures[foe.Creature].Peaceful) {
				commands = append(commands, c)
			}
		}
	}
	for item := range g.ItemsInReach() {
		switch t, declared := world.Item(item), &g.House.Items[item]; {
		case declared.Gear == nil || declared.Fixed || len(g.Gear(declared.Action)) > 0:
		case !g.Holds(item):
			commands = append(commands, world.Command{Verb: world.Take, Object: t})
		case declared.Action != house.Shoot:
			commands = append(commands, world.Command{Verb: declared.Action, Object: t})
		}
	}
	return commands
}

// evaluate weighs progress against wounds, and against creatures that have been roused.
func (from *beamNode) evaluate() int {
	const perCommand, perWound, forGear = 12, 4, 8
	night := from.game.Night()
	score := perCommand*from.next - from.stalled + perWound*night.Status().Health
	for _, action := range [...]house.Verb{house.Wield, house.Wear} {
		score += forGear * min(len(from.game.Gear(action)), 1)
	}
	for id := range house.CreatureID(len(from.game.House.Creatures)) {
		if c := night.Creature(id); night.Hostile(id) && c.Mood != world.Idling {
			score -= perCommand + c.Health
		}
	}
	return score
}

// guardedRooms returns the rooms in which a creature is up and about, less the player's own.
func guardedRooms(g *world.Game) map[house.RoomID]bool {
	rooms := map[house.RoomID]bool{}
	for id := range house.CreatureID(len(g.House.Creatures)) {
		if room := g.Night().Creature(id).Room; g.Night().Hostile(id) && room != g.Player().Room {
			rooms[room] = true
		}
	}
	return rooms
}

// creaturesCouldHelp reports whether a search that leaves them out might miss a way: one in which a blow passes
// a turn, a creature opens a door that the player may not, a weapon is put away, or a thing is thrown.
func (w *wants) creaturesCouldHelp() bool {
	if len(w.house.Creatures) == 0 {
		return false
	}
	return w.everyRoomDiffers || slices.ContainsFunc(w.rules, w.barsOpening) || slices.ContainsFunc(w.rules, w.needsWeaponHandled) || w.throwingCouldHelp()
}

func (w *wants) barsOpening(r *rule) bool {
	return r.verb == world.Open && r.things.IsDoor() && w.is(r, avoided)
}

// needsWeaponHandled reports whether a helpful rule answers a weapon's being readied or put away, which no search tracks.
func (w *wants) needsWeaponHandled(r *rule) bool {
	isWeapon := func(item house.ItemID) bool {
		action := w.house.Items[item].Action
		return action == house.Wield || action == house.Shoot
	}
	return (r.verb == house.Wield || r.verb == world.TakeOff) && w.is(r, helpful) && slices.ContainsFunc(r.things.Items, isWeapon)
}

// throwingCouldHelp reports whether an item is wanted out of the hand, and some open door may not be freely walked through.
func (w *wants) throwingCouldHelp() bool {
	isWantedElsewhere := func(f fact) bool { return w.kinds[f] == story.Place && w.wanted[f].has(down) }
	hasOneWayDoor := slices.ContainsFunc(w.house.Doors, func(door house.Door) bool { return door.OneWay })
	return slices.ContainsFunc(w.tracked, isWantedElsewhere) && (hasOneWayDoor || slices.Contains(w.eventful, true))
}
