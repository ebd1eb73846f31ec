package world

import (
	"iter"
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// Where is the kind of place that an item is in.
type Where uint8

// An item is in exactly one of these.
const (
	OnFloor Where = iota
	InContainer
	Held
	Gone
)

func (w Where) String() string { return [...]string{"room", "container", "held", "gone"}[w] }

// Location is where an item is.
type Location struct {
	Where Where
	house.Place
}

// Floor is the location on a room's floor.
func Floor(room house.RoomID) Location { return Location{OnFloor, house.InRoom(room)} }

// Within is the location inside a container.
func Within(container house.ItemID) Location { return Location{InContainer, house.Inside(container)} }

// Hands is the location of what the player holds.
func Hands() Location { return Location{Held, house.InRoom(house.NoRoom)} }

func nowhere() Location { return Location{Gone, house.InRoom(house.NoRoom)} }

func locationOf(p house.Place) Location {
	if p == house.InHand() {
		return Hands()
	}
	if p.Room == house.NoRoom {
		return Within(p.Container)
	}
	return Floor(p.Room)
}

// ItemsAt yields a location's items that are not hidden, or in the dark.
func (g *Game) ItemsAt(l Location) iter.Seq[house.ItemID] {
	return func(yield func(house.ItemID) bool) {
		for item := range g.all(l) {
			if !g.items[item].hidden && g.canBeFound(item) && !yield(item) {
				return
			}
		}
	}
}

// Unhidden returns a location's items whether or not there is light to see them by.
func (g *Game) Unhidden(l Location) []house.ItemID {
	return slices.DeleteFunc(slices.Collect(g.all(l)), g.Hidden)
}

// ItemsInReach yields what the player can name: what is in the room, then what is
// held, each followed by whatever shows inside it.
func (g *Game) ItemsInReach() iter.Seq[house.ItemID] {
	return func(yield func(house.ItemID) bool) {
		goesOn := g.visit(Floor(g.player.Room), yield)
		if goesOn {
			g.visit(Hands(), yield)
		}
	}
}

func (g *Game) visit(l Location, yield func(house.ItemID) bool) bool {
	for item := range g.ItemsAt(l) {
		if !yield(item) || g.items[item].lid == house.Open && !g.visit(Within(item), yield) {
			return false
		}
	}
	return true
}

// Location returns where an item is.
func (g *Game) Location(item house.ItemID) Location { return g.items[item].location }

// Holds reports whether the player holds an item itself, not merely its container.
func (g *Game) Holds(item house.ItemID) bool { return g.items[item].location.Where == Held }

// InUse reports whether a held item is worn or wielded.
func (g *Game) InUse(item house.ItemID) bool { return g.items[item].inUse > 0 }

// WasPutDown reports whether an item lies where the player left it, in a house that has darkness.
func (g *Game) WasPutDown(item house.ItemID) bool { return g.items[item].putDown }

// Hidden reports whether an item has yet to be revealed.
func (g *Game) Hidden(item house.ItemID) bool { return g.items[item].hidden }

// IsGone reports whether an item has left the game, by itself or inside another.
func (g *Game) IsGone(item house.ItemID) bool {
	outer, _ := g.Outermost(item)
	return g.Location(outer).Where == Gone
}

// Noticed reports whether the player has been shown an item's text.
func (g *Game) Noticed(item house.ItemID) bool { return g.items[item].noticed }

// Outermost returns the item or the container round it that is in no other,
// and whether the item shows through all that lies between.
func (g *Game) Outermost(item house.ItemID) (outer house.ItemID, shows bool) {
	shows = !g.items[item].hidden
	for g.items[item].location.Where == InContainer {
		item = g.items[item].location.Container
		shows = shows && !g.items[item].hidden && g.items[item].lid == house.Open
	}
	return item, shows && g.items[item].location.Where != Gone
}

// encloses reports whether inner is outer, or lies somewhere inside it.
func (g *Game) encloses(outer, inner house.ItemID) bool {
	for inner != outer && inner != house.NoItem {
		inner = g.items[inner].location.Container
	}
	return inner == outer
}

// InReach reports whether an item shows in this room or among what is held.
// In the dark a lamp anywhere in the room will do, so that no game hangs on how the room is laid out.
func (g *Game) InReach(item house.ItemID) bool {
	outer, shows := g.Outermost(item)
	if !shows || g.Holds(outer) {
		return shows
	}
	return g.Location(outer) == Floor(g.player.Room) && (g.canBeFound(outer) || g.hasLamp(g.player.Room))
}

// Spot returns where on its floor an item lies.
func (g *Game) Spot(item house.ItemID) plan.Spot {
	s := &g.items[item]
	if s.moved {
		return plan.Spot{Placed: plan.Placed{Foot: plan.TileRect(s.tile)}, Reach: s.tile}
	}
	return g.Plan.Furnishing(s.location.Room).Spots[item]
}

// Carries reports whether the player holds an item, or something that it is in.
func (g *Game) Carries(item house.ItemID) bool {
	outer, _ := g.Outermost(item)
	return g.Holds(outer)
}

// KnownPlace returns where the player has seen an item, if it can be trusted to be there still.
func (g *Game) KnownPlace(item house.ItemID) (room house.RoomID, known bool) {
	outer, shows := g.Outermost(item)
	if g.InReach(item) {
		return g.player.Room, true
	}
	room = g.Location(outer).Room
	if !shows || room == house.NoRoom || !g.Seen(room) || g.Story.CanMove(item) || g.Story.CanMove(outer) {
		return room, false
	}
	wasInPlainSight := !g.House.Items[item].Hidden && !g.House.Items[outer].Hidden && !g.Dark(room)
	return room, wasInPlainSight || g.items[item].noticed || g.items[item].moved
}
