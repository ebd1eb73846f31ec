package plan

import (
	"maps"
	"slices"

	"latchkey/world/house"
)

// IsUnderground reports whether rock lies round a floor, and not the theme's open air.
func (p *Plan) IsUnderground(floor int) bool { return p.underground[floor] }

// FloorsAboveGround counts the flights from a floor down to the ground. It is 0 for one that is on it or under it.
func (p *Plan) FloorsAboveGround(floor int) int {
	if p.underground[floor] {
		return 0
	}
	return max(floor-p.groundFloor, 0)
}

// findGround goes by the kinds of each floor's rooms. Its number alone says little, since a game may start in the attic.
func (b *builder) findGround() {
	type tally struct{ rooms, buried, outdoors int }
	tallies := map[int]tally{}
	for id := range b.Rooms {
		room := &b.Rooms[id]
		t := tallies[room.Floor]
		t.rooms++
		t.buried += btoi(room.Kind.Rough || room.Kind.Buried)
		t.outdoors += btoi(room.Kind.Outdoors)
		tallies[room.Floor] = t
	}
	b.underground = map[int]bool{}
	for _, floor := range slices.Backward(slices.Sorted(maps.Keys(tallies))) {
		t := tallies[floor]
		isBasement := floor < 0 && (t.buried > t.outdoors || b.underground[floor+1] && t.outdoors == 0)
		b.underground[floor] = isBasement || 2*t.buried > t.rooms && t.outdoors == 0
		if !b.underground[floor] && (floor >= 0 || t.outdoors > 0) {
			b.groundFloor = floor
		}
	}
}

// buryRooms turns a lake on an underground floor into a flooded cave, and so on, unless it is open to the sky or has a style.
func (b *builder) buryRooms() {
	isUnderSky := b.roomsUnderSky()
	for id := range b.Rooms {
		if room := &b.Rooms[id]; room.Kind.Below != nil && !isUnderSky[id] && b.House.Rooms[id].Style == "" && b.underground[room.Floor] {
			room.Kind = room.Kind.Below
		}
	}
}

// roomsUnderSky follows open ways from one outdoor room to the next, as down the side of a canyon.
func (b *builder) roomsUnderSky() []bool {
	isUnderSky := make([]bool, len(b.Rooms))
	var queue []house.RoomID
	reach := func(room house.RoomID) {
		if b.Rooms[room].Kind.Outdoors && !isUnderSky[room] {
			isUnderSky[room] = true
			queue = append(queue, room)
		}
	}
	for id := range b.Rooms {
		if !b.underground[b.Rooms[id].Floor] {
			reach(house.RoomID(id))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, exit := range b.House.Rooms[queue[0]].Exits {
			if b.House.Doors[exit.Door].State == house.Open {
				reach(b.roomOf(exit.Back()))
			}
		}
	}
	return isUnderSky
}
