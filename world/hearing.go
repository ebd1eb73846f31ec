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
func (g *Game) waysFrom(room house.RoomID, tile image.Point, longest int, toll func(house.Exit) int) ways {
	const stairsLength = 3
	type pending struct {
		room house.RoomID
		arrival
	}
	found, settled := ways{}, map[house.Exit]bool{}
	for queue := []pending{{room, arrival{tile: tile, began: true}}}; len(queue) > 0; {
		next := queue[0]
		if queue = queue[1:]; !next.began && settled[next.by] {
			continue
		}
		if found[next.room] = append(found[next.room], next.arrival); !next.began {
			settled[next.by] = true
		}
		for _, exit := range g.House.Rooms[next.room].Exits {
			extra := toll(exit)
			length := next.length + plan.Distance(next.tile, g.Plan.Opening(exit).Inside()) + max(len(g.Plan.Doors[exit.Door].Way)-1, 0) + extra
			if g.Plan.Doors[exit.Door].Way == nil {
				length += stairsLength
			}
			if back := exit.Back(); extra >= 0 && length <= longest && !settled[back] {
				at, _ := slices.BinarySearchFunc(queue, length+1, func(p pending, length int) int { return p.length - length })
				queue = slices.Insert(queue, at, pending{g.House.End(back).Room, arrival{tile: g.Plan.Opening(back).Inside(), length: length, by: back}})
			}
		}
	}
	return found
}

// to returns the shortest of the ways to a tile, with its whole length.
func (w ways) to(room house.RoomID, tile image.Point) (best arrival, found bool) {
	best.length = math.MaxInt
	for _, a := range w[room] {
		if a.length += plan.Distance(a.tile, tile); a.length < best.length {
			best, found = a, true
		}
	}
	return best, found
}

func (g *Game) muffling(exit house.Exit) int {
	if g.doors[exit.Door] == house.Open {
		return 0
	}
	return physics.DoorMuffling
}

// sound makes a noise. Sleepers for whom it is loud enough wake, and the waking go to look.
func (g *Game) sound(room house.RoomID, tile image.Point, loudness physics.Intensity) {
	if loudness == 0 || !g.haunted() {
		return
	}
	const keenestEar = 10
	g.emit(Sounded{room, tile, loudness})
	heard := g.waysFrom(room, tile, physics.Range(keenestEar*loudness, physics.Audible), g.muffling)
	for i := range g.creatures {
		id, c := house.CreatureID(i), &g.creatures[i]
		way, reaches := heard.to(c.Room, c.Tile)
		if !reaches || c.Mood > Searching {
			continue
		}
		atEar := g.atEar(id, loudness, way.length)
		if stage, _ := g.Sleep(id); atEar < physics.Audible || !stage.Wakes(atEar) {
			continue
		}
		if c.Mood == Asleep {
			g.stir(id, Woke)
		}
		g.alter(id).seek(Searching, Actor{Room: room, Tile: tile}, g.House.Creatures[id].Patience)
	}
}

// atEar returns how loud a noise some tiles away is to a creature.
func (g *Game) atEar(id house.CreatureID, noise physics.Intensity, tiles int) physics.Intensity {
	return physics.Falloff(noise*physics.Intensity(g.House.Creatures[id].Hearing)/100, tiles*tiles)
}

func (c *Creature) seek(mood Mood, goal Actor, patience int) {
	c.Mood, c.goal, c.patience = mood, goal, patience
}

func (g *Game) stir(id house.CreatureID, what Stir) {
	g.emit(Stirred{id, what, g.creatures[id].Room == g.player.Room, g.Sees(id)})
}

// listen tells of each creature whose breathing reaches the player, and from
// which way. With an ear to it, a closed door of this room muffles nothing.
func (g *Game) listen(Command) Reason {
	toll := func(exit house.Exit) int {
		if g.House.End(exit.Back()).Room == g.player.Room {
			return 0
		}
		return g.muffling(exit)
	}
	var heard Listened
	for i, c := range g.creatures {
		way, reaches := g.waysFrom(c.Room, c.Tile, physics.Range(physics.Breath, physics.Audible), toll).to(g.player.Room, g.player.Tile)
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
	g.emit(heard)
	return fine
}
