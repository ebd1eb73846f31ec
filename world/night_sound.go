package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/physics"
)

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
