package world

import (
	"slices"

	"latchkey/world/house"
)

type roomsPart struct {
	rooms     []roomState
	roomsSeen int // of those that are joined to the start
}

type roomState struct {
	seen     bool
	switched bool // an effect has lit it, or darkened it
}

type savedRooms struct {
	Seen     []house.Name `json:"seen"`
	Lit      []house.Name `json:"lit,omitempty"`
	Darkened []house.Name `json:"darkened,omitempty"`
}

func (p *roomsPart) start(g *Game) {
	*p = roomsPart{make([]roomState, len(g.House.Rooms)), 1}
	p.rooms[g.House.Start].seen = true
}

func (p *roomsPart) unshare() { p.rooms = slices.Clone(p.rooms) }

func (p *roomsPart) writeKey(w *keyWriter) {
	for _, room := range p.rooms {
		w.flags(room.switched, room.seen && w.wants(Whereabouts))
	}
	if w.wants(Whereabouts) {
		w.numbers(p.roomsSeen)
	}
}

func (p *roomsPart) save(g *Game, s *Snapshot) {
	for id, room := range p.rooms {
		if room.seen {
			s.Seen = append(s.Seen, g.House.Rooms[id].Name)
		}
		if declared := &g.House.Rooms[id]; room.switched && declared.Dark {
			s.Lit = append(s.Lit, declared.Name)
		} else if room.switched {
			s.Darkened = append(s.Darkened, declared.Name)
		}
	}
}

func (p *roomsPart) restore(r *restorer, s *Snapshot) {
	for _, name := range append(slices.Clone(s.Seen), s.Room) {
		if room, ok := r.room(name); ok {
			r.markSeen(room)
		}
	}
	for _, name := range s.Lit {
		if room, ok := r.room(name); ok {
			p.rooms[room].switched = r.House.Rooms[room].Dark
		}
	}
	for _, name := range s.Darkened {
		if room, ok := r.room(name); ok {
			p.rooms[room].switched = !r.House.Rooms[room].Dark
		}
	}
}

func (*roomsPart) carry(*carrier, *Snapshot) {}

// Seen reports whether the player has been in a room.
func (p *roomsPart) Seen(room house.RoomID) bool { return p.rooms[room].seen }

// RoomsSeen returns how many rooms the player has been in, and how many there are to see.
func (g *Game) RoomsSeen() (seen, of int) { return g.roomsSeen, g.toSee }

// markSeen reports whether that makes one more. A room that an edit of the house has cut off does not count.
func (g *Game) markSeen(room house.RoomID) (counts bool) {
	if g.Seen(room) {
		return false
	}
	change(g, &g.rooms[room].seen, true)
	if g.joined[room] {
		change(g, &g.roomsSeen, g.roomsSeen+1)
	}
	return g.joined[room]
}

func (g *Game) discover(room house.RoomID) {
	if !g.markSeen(room) {
		return
	}
	g.award(pointsPerRoom)
	if g.roomsSeen == g.toSee && g.Story.OpenEnded() {
		g.emit(SawAll{})
	}
}
