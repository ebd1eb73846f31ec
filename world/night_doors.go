package world

import (
	"image"

	"latchkey/world/house"
)

// doorCost is what a door costs a creature: a move to open it, if it can. Creatures keep out of block rooms.
func (r *round) doorCost(exit house.Exit, opensDoors bool) int {
	touchesBlocks := r.blockRooms.Board(r.House.End(exit).Room) != nil || r.blockRooms.Board(r.House.End(exit.Back()).Room) != nil
	switch state := r.doors[exit.Door]; {
	case touchesBlocks || r.DoorHidden(exit.Door) || !r.House.LeadsOut(exit):
		return barred
	case state == house.Open:
		return 0
	case state == house.Closed && opensDoors && !r.House.Doors[exit.Door].Heavy:
		return 1
	}
	return barred
}

func (r *round) goThrough(id house.CreatureID, c *Creature, exit house.Exit) {
	room := r.House.End(exit.Back()).Room
	if r.doors[exit.Door] != house.Open {
		change(r.Game, &r.doors[exit.Door], house.Open)
		for _, side := range [...]house.Exit{exit, exit.Back()} {
			if r.atHand(Door(side)) {
				r.emit(StateChanged{Target: Door(side), From: house.Closed, To: house.Open, ByItself: true})
				break
			}
		}
		return
	}
	// Whoever stands in the doorway is squeezed past.
	tile, facing := r.Plan.Threshold(exit.Back())
	for _, aside := range [...]image.Point{{}, facing.Opposite().Step(), ((facing + 1) % 4).Step(), ((facing + 3) % 4).Step()} {
		if to := tile.Add(aside); !r.occupied[spot{room, to}] && r.canStand(room, to) {
			r.tellChange(id, Left)
			r.move(id, c, Actor{room, to, facing.Opposite()})
			r.tellChange(id, Came)
			return
		}
	}
}
