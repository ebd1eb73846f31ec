package world

import (
	"image"
	"math"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// arrival is where a way from somewhere comes into a room, and how long it is by then.
type arrival struct {
	tile   image.Point
	length int
	by     house.Exit // the room's own exit, unless the way began here
	began  bool
}

// ways is the shortest ways from one tile, by the rooms that they reach.
type ways map[house.RoomID][]arrival

// waysFrom is Dijkstra's search over doors and corridors, up to a length. The
// toll of a door is what it adds to the way, or less than 0 if it bars it.
func (n *Night) waysFrom(room house.RoomID, tile image.Point, longest int, doorCost func(house.Exit) int) ways {
	const stairsLength = 3
	type pending struct {
		room house.RoomID
		arrival
	}
	found, settled := ways{}, map[house.Exit]bool{}
	for queue := []pending{{room, arrival{tile: tile, began: true}}}; len(queue) > 0; {
		next := queue[0]
		queue = queue[1:]
		if !next.began && settled[next.by] {
			continue
		}
		found[next.room] = append(found[next.room], next.arrival)
		if !next.began {
			settled[next.by] = true
		}
		for _, exit := range n.House.Rooms[next.room].Exits {
			extra := doorCost(exit)
			length := next.length + plan.Distance(next.tile, n.Plan.Opening(exit).Inside()) + max(len(n.Plan.Doors[exit.Door].Way)-1, 0) + extra
			if n.Plan.Doors[exit.Door].Way == nil {
				length += stairsLength
			}
			if back := exit.Back(); extra >= 0 && length <= longest && !settled[back] {
				at, _ := slices.BinarySearchFunc(queue, length+1, func(p pending, length int) int { return p.length - length })
				queue = slices.Insert(queue, at, pending{n.House.End(back).Room, arrival{tile: n.Plan.Opening(back).Inside(), length: length, by: back}})
			}
		}
	}
	return found
}

// to returns the shortest of the ways to a tile, with its whole length.
func (w ways) to(room house.RoomID, tile image.Point) (best arrival, found bool) {
	best.length = math.MaxInt
	for _, a := range w[room] {
		a.length += plan.Distance(a.tile, tile)
		if a.length < best.length {
			best, found = a, true
		}
	}
	return best, found
}

func (n *Night) muffling(exit house.Exit) int {
	if n.isOpening(exit.Door) {
		return 0
	}
	return physics.DoorMuffling
}

// sound makes a noise. Sleepers for whom it is loud enough wake, and the waking go to look.
func (n *Night) sound(room house.RoomID, tile image.Point, loudness physics.Intensity) {
	if loudness == 0 {
		return
	}
	const keenestEar = 10
	n.emit(Sounded{room, tile, loudness})
	heard := n.waysFrom(room, tile, physics.Range(keenestEar*loudness, physics.Audible), n.muffling)
	for i := range n.creatures {
		id, c := house.CreatureID(i), &n.creatures[i]
		way, reaches := heard.to(c.Room, c.Tile)
		if !reaches || c.Mood > Searching {
			continue
		}
		atEar := n.atEar(id, loudness, way.length)
		if stage, _ := n.Sleep(id); atEar < physics.Audible || !stage.Wakes(atEar) {
			continue
		}
		if c.Mood == Asleep {
			n.tellChange(id, Woke)
		}
		n.alter(id).seek(Searching, spot{room, tile}, n.House.Creatures[id].Patience)
	}
}

// atEar returns how loud a noise some tiles away is to a creature.
func (n *Night) atEar(id house.CreatureID, noise physics.Intensity, tiles int) physics.Intensity {
	return physics.Falloff(noise*physics.Intensity(n.House.Creatures[id].Hearing)/100, tiles*tiles)
}

func (c *Creature) seek(mood Mood, goal spot, patience int) {
	c.Mood, c.goal, c.patience = mood, goal, patience
}

func (n *Night) tellChange(id house.CreatureID, what CreatureChange) {
	n.emit(CreatureChanged{id, what, n.creatures[id].Room == n.player.Room, n.Sees(id)})
}

// listen tells of each creature whose breathing reaches the player, and from
// which way. With an ear to it, a closed door of this room muffles nothing.
func (n *Night) listen(Command) Reason {
	doorCost := func(exit house.Exit) int {
		if n.House.End(exit.Back()).Room == n.player.Room {
			return 0
		}
		return n.muffling(exit)
	}
	var heard Listened
	for i, c := range n.creatures {
		way, reaches := n.waysFrom(c.Room, c.Tile, physics.Range(physics.Breath, physics.Audible), doorCost).to(n.player.Room, n.player.Tile)
		if !reaches || c.Mood == Down {
			continue
		}
		breath := Breath{Creature: house.CreatureID(i), Loudness: physics.Falloff(physics.Breath, way.length*way.length)}
		if !way.began {
			breath.Through = Door(way.by)
		}
		if breath.Loudness >= physics.Audible {
			heard.Breaths = append(heard.Breaths, breath)
		}
	}
	n.emit(heard)
	return succeeded
}
