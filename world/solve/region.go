package solve

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// findRegion finds the region afresh.
func (p *node) findRegion() {
	rooms := len(p.house.Rooms)
	p.effort.spend(rooms / 32)
	p.inRegion, p.joined, p.representativeOf = make([]bool, rooms), make([]bool, len(p.house.Doors)), map[int]int{}
	p.rooms, p.representatives = nil, nil
	p.growRegion(p.room())
}

// growRegion adds a room to the region, and all that lies open beyond it.
func (p *node) growRegion(first house.RoomID) {
	from := len(p.rooms)
	p.addToRegion(first)
	for i := from; i < len(p.rooms); i++ {
		for _, exit := range p.house.Rooms[p.rooms[i]].Exits {
			p.effort.spend(1)
			if next := p.beyond(exit); !p.inRegion[next] && p.canJoin(exit) {
				p.joined[exit.Door] = true
				p.addToRegion(next)
			}
		}
	}
}

func (p *node) canJoin(exit house.Exit) bool {
	return !p.search.avoidedRooms[p.beyond(exit)] && p.canWalkFreely(exit, exit.Back())
}

func (p *node) addToRegion(room house.RoomID) {
	p.inRegion[room], p.rooms = true, append(p.rooms, room)
	if at, known := p.representativeOf[p.actionClass[room]]; known {
		p.representatives[at] = min(p.representatives[at], room) // the same however the region was entered, or states would multiply
	} else {
		p.representativeOf[p.actionClass[room]], p.representatives = len(p.representatives), append(p.representatives, room)
	}
	p.tasks = append(p.tasks, task{roomTask, int(room)})
	p.progress++
}

// checkRegion floods again if a door by which some rooms were joined to it is no longer idle.
func (p *node) checkRegion(rooms ...house.RoomID) {
	for _, room := range rooms {
		for _, exit := range p.house.Rooms[room].Exits {
			if p.joined[exit.Door] && !p.canJoin(exit) {
				tasks := p.tasks
				p.findRegion()
				p.tasks = tasks
				return
			}
		}
	}
}

// canWalkFreely reports whether the player can pass some doors in turn, with nothing that matters happening.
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
		isNews := !t.game.Seen(end.Room) && t.wanted[t.roomFact(story.RoomSeen, end.Room)] != 0
		if isNews || t.eventful[end.Room] {
			return false
		}
	}
	return !t.everyDoorMatters && (!t.timersMatter || t.game.Turn() > 0)
}
