package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// Placed is an item or a person being moved by an effect, or by following the player.
type Placed struct {
	Item            house.ItemID
	From, To        Location
	Left, Came      image.Point // the tiles, where those are floors
	WasSeen, IsSeen bool        // it was within the player's reach before, and is after
	Following       bool
}

// Transported is the player being moved by an effect.
type Transported struct {
	Room    house.RoomID
	Tile    image.Point
	Passing bool // it is described later, if at all
	First   bool
}

func (Placed) event()      {}
func (Transported) event() {}

// moveItem is an effect's way to move something. What cannot be carried comes to the player's room, and not their hands.
func (g *Game) moveItem(item house.ItemID, to Location, following bool) {
	if to.Where == Held && g.House.Items[item].Fixed {
		to = Floor(g.player.Room)
	}
	if to == g.Location(item) || to.Where == InContainer && g.encloses(item, to.Container) {
		return
	}
	e := Placed{Item: item, From: g.Location(item), To: to, WasSeen: g.InReach(item), Following: following}
	if !g.simulated && e.From.Where == OnFloor {
		e.Left = g.Spot(item).Foot.Min
	}
	if to.Where == Held && !g.items[item].moved {
		g.award(pointsPerFind)
	}
	if to.Where == OnFloor {
		e.Came = g.freeTile(to.Room, g.IsPerson(Item(item)))
	}
	g.place(item, to, e.Came)
	e.IsSeen = g.InReach(item)
	g.emit(e)
}

// transport puts the player in a room, leaving and entering as walking does.
func (g *Game) transport(room house.RoomID) {
	g.pause()
	from, to := g.player.Room, Actor{room, g.freeTile(room, true), plan.South}
	for _, x := range g.active {
		x.beforeTransport(to)
	}
	change(g, &g.player, to)
	change(g, &g.cameBy, wayIn{})
	g.emit(Transported{room, to.Tile, g.hasLeavingRules(from), !g.Seen(room)})
	g.discover(room)
	g.arrive(from, false)
}
