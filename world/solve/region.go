package solve

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// findRegion flood-fills from the player's room.
func (n *node) findRegion() {
	rooms := len(n.house.Rooms)
	n.effort.spend(rooms / 32)
	n.inRegion = make([]bool, rooms)
	n.joined = make([]bool, len(n.house.Doors))
	n.representativeOf = map[int]int{}
	n.rooms, n.representatives = nil, nil
	n.growRegion(n.room())
}

// growRegion adds a room to the region, and all that lies open beyond it.
func (n *node) growRegion(first house.RoomID) {
	from := len(n.rooms)
	n.addToRegion(first)
	for i := from; i < len(n.rooms); i++ {
		for _, exit := range n.house.Rooms[n.rooms[i]].Exits {
			n.effort.spend(1)
			if next := n.beyond(exit); !n.inRegion[next] && n.canJoin(exit) {
				n.joined[exit.Door] = true
				n.addToRegion(next)
			}
		}
	}
}

func (n *node) canJoin(exit house.Exit) bool {
	return !n.search.avoidedRooms[n.beyond(exit)] && n.canWalkFreely(exit, exit.Back())
}

func (n *node) addToRegion(room house.RoomID) {
	n.inRegion[room] = true
	n.rooms = append(n.rooms, room)
	if at, known := n.representativeOf[n.actionClass[room]]; known {
		n.representatives[at] = min(n.representatives[at], room) // the same however the region was entered, or states would multiply
	} else {
		n.representativeOf[n.actionClass[room]] = len(n.representatives)
		n.representatives = append(n.representatives, room)
	}
	n.tasks = append(n.tasks, task{roomTask, int(room)})
	n.progress++
}

// checkRegion finds the region again if a door that joined one of some rooms to it can no longer be freely walked through.
func (n *node) checkRegion(rooms ...house.RoomID) {
	for _, room := range rooms {
		for _, exit := range n.house.Rooms[room].Exits {
			if n.joined[exit.Door] && !n.canJoin(exit) {
				tasks := n.tasks
				n.findRegion()
				n.tasks = tasks
				return
			}
		}
	}
}

// canWalkFreely reports whether the player can pass some doors in turn with no gain and no loss.
func (t *tracker) canWalkFreely(exits ...house.Exit) bool {
	for _, exit := range exits {
		if !t.game.CanPass(exit) || t.isAmongBlocks(t.beyond(exit)) || t.isAmongBlocks(t.house.End(exit).Room) {
			return false
		}
	}
	if t.isKnownToBeFree(exits[0]) {
		return true
	}
	defer t.rollBack(t.beginTrial())
	return !slices.ContainsFunc(exits, func(exit house.Exit) bool {
		t.play(t.stepThrough(exit))
		o := t.outcome()
		return !o.isNeutral() || o.room != t.beyond(exit)
	})
}

// isKnownToBeFree reports whether a door is known, without trying it, to do nothing that matters as it is passed.
func (t *tracker) isKnownToBeFree(exit house.Exit) bool {
	for _, end := range t.house.Doors[exit.Door].Ends {
		isFirstVisit := !t.game.Seen(end.Room) && t.wanted[t.roomFact(story.RoomSeen, end.Room)] != 0
		if isFirstVisit || t.eventful[end.Room] {
			return false
		}
	}
	return !t.everyDoorMatters && (!t.timersMatter || t.game.Turn() > 0)
}
