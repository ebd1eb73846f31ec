package world

import (
	"slices"

	"latchkey/world/house"
)

type doorsPart struct{ doors []house.State }

type savedDoors struct {
	Doors []savedDoor `json:"doors,omitempty"` // those not as they began
}

type savedDoor struct {
	Room  house.Name `json:"room"`
	Dir   house.Name `json:"dir"`
	State string     `json:"state"`
}

func (p *doorsPart) start(g *Game) {
	p.doors = make([]house.State, len(g.House.Doors))
	for id, door := range g.House.Doors {
		p.doors[id] = door.State
	}
}

func (p *doorsPart) unshare() { p.doors = slices.Clone(p.doors) }

func (p *doorsPart) writeKey(w *keyWriter) {
	for _, state := range p.doors {
		w.numbers(int(state))
	}
}

func (p *doorsPart) save(g *Game, s *Snapshot) {
	for id, door := range g.House.Doors {
		if end := door.Ends[0]; p.doors[id] != door.State {
			s.Doors = append(s.Doors, savedDoor{g.House.Rooms[end.Room].Name, end.Dir.Name, p.doors[id].String()})
		}
	}
}

func (p *doorsPart) restore(r *restorer, s *Snapshot) {
	for _, door := range s.Doors {
		if exit, ok := r.door(door.Room, door.Dir); ok {
			p.doors[exit.Door] = decodeEnum(r, door.State, house.Locked)
		}
	}
}

func (*doorsPart) carry(*carrier, *Snapshot) {}

// DoorState returns how a door stands. It is the same from both sides.
func (p *doorsPart) DoorState(door house.DoorID) house.State { return p.doors[door] }
