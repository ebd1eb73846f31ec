package world

import (
	"image"
	"slices"

	"latchkey/world/house"
)

type doorsPart struct {
	doors  []house.State
	secret []bool // by door: it is plain wall
}

type savedDoors struct {
	Doors []savedDoor `json:"doors,omitempty"` // those not as they began
}

// savedDoor has only what has changed.
type savedDoor struct {
	Room   house.Name `json:"room"`
	Dir    house.Name `json:"dir"`
	State  string     `json:"state,omitempty"`
	Hidden *bool      `json:"hidden,omitempty"`
}

func (p *doorsPart) start(g *Game) {
	*p = doorsPart{make([]house.State, len(g.House.Doors)), make([]bool, len(g.House.Doors))}
	for id, door := range g.House.Doors {
		p.doors[id], p.secret[id] = door.State, door.Hidden
	}
}

func (p *doorsPart) unshare() { *p = doorsPart{slices.Clone(p.doors), slices.Clone(p.secret)} }

func (p *doorsPart) writeKey(w *keyWriter) {
	for _, state := range p.doors {
		w.numbers(int(state))
	}
	for some := range slices.Chunk(p.secret, 8) {
		w.flags(some...)
	}
}

func (p *doorsPart) save(g *Game, s *Snapshot) {
	for id, door := range g.House.Doors {
		saved := savedDoor{Room: g.House.Rooms[door.Ends[0].Room].Name, Dir: door.Ends[0].Dir.Name}
		if p.doors[id] != door.State {
			saved.State = p.doors[id].String()
		}
		if p.secret[id] != door.Hidden {
			saved.Hidden = new(p.secret[id])
		}
		if saved.State != "" || saved.Hidden != nil {
			s.Doors = append(s.Doors, saved)
		}
	}
}

func (p *doorsPart) restore(r *restorer, s *Snapshot) {
	for _, door := range s.Doors {
		exit, ok := r.door(door.Room, door.Dir)
		if ok && door.State != "" {
			p.doors[exit.Door] = decodeEnum(r, door.State, house.Locked)
		}
		if ok && door.Hidden != nil {
			p.secret[exit.Door] = *door.Hidden
		}
	}
}

// carry forgets what the player did to a door that the author has since declared otherwise.
func (*doorsPart) carry(c *carrier, s *Snapshot) {
	s.Doors = slices.DeleteFunc(slices.Clone(s.Doors), func(saved savedDoor) bool {
		was, now := saved.declaredIn(c.from), saved.declaredIn(c.fresh.House)
		return was == nil || now == nil || was.State != now.State || was.Hidden != now.Hidden
	})
}

func (d savedDoor) declaredIn(h *house.House) *house.Door {
	if exit, found := h.ExitNamed(d.Room, d.Dir); found {
		return &h.Doors[exit.Door]
	}
	return nil
}

// DoorState returns how a door stands. It is the same from both sides.
func (p *doorsPart) DoorState(door house.DoorID) house.State { return p.doors[door] }

// DoorHidden reports whether a door is plain wall for now.
func (p *doorsPart) DoorHidden(door house.DoorID) bool { return p.secret[door] }

// isOpening reports whether light and sound pass a door freely.
func (p *doorsPart) isOpening(door house.DoorID) bool {
	return p.doors[door] == house.Open && !p.secret[door]
}

// CanPass reports whether someone could walk out by an exit as it stands.
func (g *Game) CanPass(exit house.Exit) bool { return g.isOpening(exit.Door) && g.House.LeadsOut(exit) }

// ExitsOf returns the doors of a room that are not hidden. The slice is not to be changed.
func (g *Game) ExitsOf(room house.RoomID) []house.Exit {
	return g.unhidden(g.House.Rooms[room].Exits)
}

// Exits returns those of the player's room.
func (g *Game) Exits() []house.Exit { return g.ExitsOf(g.player.Room) }

// ExitsToward returns those of them that a direction can mean.
func (g *Game) ExitsToward(dir house.Direction) []house.Exit {
	return g.unhidden(g.House.ExitsToward(g.player.Room, dir))
}

func (g *Game) unhidden(exits []house.Exit) []house.Exit {
	isHidden := func(exit house.Exit) bool { return g.secret[exit.Door] }
	if !slices.ContainsFunc(exits, isHidden) {
		return exits
	}
	return slices.DeleteFunc(slices.Clone(exits), isHidden)
}

// hiddenCorridorAt finds the hidden door of a room whose corridor has a tile.
func (g *Game) hiddenCorridorAt(room house.RoomID, tile image.Point) (house.Exit, bool) {
	if tile.In(g.Plan.Rooms[room].Area) {
		return house.Exit{}, false
	}
	for _, exit := range g.House.Rooms[room].Exits {
		if g.secret[exit.Door] && slices.Contains(g.Plan.Doors[exit.Door].Corridor(), tile) {
			return exit, true
		}
	}
	return house.Exit{}, false
}

// leaveHiddenCorridor keeps the player from being walled in.
func (g *Game) leaveHiddenCorridor() {
	if exit, within := g.hiddenCorridorAt(g.player.Room, g.player.Tile); within {
		opening := g.Plan.Opening(exit)
		note(g, &g.player, Actor{g.player.Room, opening.Inside(), opening.Wall})
	}
}

// doorTo returns the door of the player's room that leads to another: the least shut, if there are several.
func (g *Game) doorTo(room house.RoomID) (best house.Exit, found bool) {
	for _, exit := range g.Exits() {
		if g.House.End(exit.Back()).Room == room && (!found || g.doors[exit.Door] < g.doors[best.Door]) {
			best, found = exit, true
		}
	}
	return best, found
}
