package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// Actor is someone who stands on a tile.
type Actor struct {
	Room   house.RoomID
	Tile   image.Point
	Facing plan.Heading
}

type playerPart struct {
	player    Actor
	cameBy    wayIn
	energetic bool
}

// wayIn is the door that the player last came in by, from the side that they came to.
type wayIn struct {
	exit  house.Exit
	known bool
}

type savedPlayer struct {
	Room      house.Name `json:"room"`
	Tile      [2]int     `json:"tile"`
	Facing    string     `json:"facing"`
	CameBy    house.Name `json:"cameBy,omitempty"` // a direction in that room
	Energetic bool       `json:"energetic,omitempty"`
}

func (p *playerPart) start(g *Game) {
	p.player = Actor{g.House.Start, g.Plan.Furnishing(g.House.Start).Start, plan.South}
}

func (*playerPart) unshare() {}

func (p *playerPart) writeKey(w *keyWriter) {
	if w.wants(Whereabouts) {
		w.numbers(int(p.player.Room))
	}
	w.pose(p.player)
	if w.wants(Poses) {
		w.numbers(int(p.cameBy.exit.Door), int(p.cameBy.exit.Side))
		w.flags(p.cameBy.known)
	}
	w.flags(p.energetic)
}

func (p *playerPart) save(g *Game, s *Snapshot) {
	s.savedPlayer = savedPlayer{
		Room: g.House.Rooms[p.player.Room].Name, Tile: g.relative(p.player.Room, p.player.Tile),
		Facing: p.player.Facing.String(), Energetic: p.energetic,
	}
	if p.cameBy.known {
		s.CameBy = g.House.End(p.cameBy.exit).Dir.Name
	}
}

func (p *playerPart) restore(r *restorer, s *Snapshot) {
	p.energetic = s.Energetic
	if s.CameBy != "" {
		p.cameBy.exit, p.cameBy.known = r.door(s.Room, s.CameBy)
	}
}

func (p *playerPart) settle(r *restorer, s *Snapshot) {
	if room, ok := r.room(s.Room); ok {
		p.player = Actor{room, r.nearestFloor(room, r.absolute(room, s.Tile)), decodeEnum(r, s.Facing, plan.West)}
	}
}

func (*playerPart) carry(*carrier, *Snapshot) {}

// Player returns where the player stands.
func (p *playerPart) Player() Actor { return p.player }

// Energetic reports whether the player has had the meal that heavy doors need.
func (p *playerPart) Energetic() bool { return p.energetic }

// WayBack returns the door that the player came in by.
func (g *Game) WayBack() (door Target, known bool) {
	door = Door(g.cameBy.exit)
	return door, g.cameBy.known && g.atHand(door)
}
