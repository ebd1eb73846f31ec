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

// itemLists threads the items of each location into a ring, so that moving one
// costs the same however many are held. Items' links come first, then one head
// for each container, each room, the hands and nowhere.
type itemLists []link

type link struct{ previous, next int32 }

func newItemLists(h *house.House) itemLists {
	s := make(itemLists, 2*len(h.Items)+len(h.Rooms)+2)
	for i := range s {
		s[i] = link{int32(i), int32(i)}
	}
	return s
}

func (g *Game) head(l Location) int32 {
	items := int32(len(g.items))
	switch l.Where {
	case InContainer:
		return items + int32(l.Container)
	case OnFloor:
		return 2*items + int32(l.Room)
	default:
		return int32(len(g.lists)) - 2 + int32(l.Where-Held)
	}
}

// relocate makes an item the last of a location.
func (g *Game) relocate(item house.ItemID, to Location) {
	s, id, head := g.lists, int32(item), g.head(to)
	old := s[id]
	change(g, &s[old.previous].next, old.next)
	change(g, &s[old.next].previous, old.previous)
	last := s[head].previous
	change(g, &s[id], link{last, head})
	change(g, &s[last].next, id)
	change(g, &s[head].previous, id)
	change(g, &g.items[item].location, to)
	if g.InUse(item) {
		change(g, &g.items[item].inUse, 0)
	}
	if g.WasPutDown(item) {
		change(g, &g.items[item].putDown, false)
	}
}

// all yields a location's items in the order that they came there, hidden ones too.
func (g *Game) all(l Location) iter.Seq[house.ItemID] {
	return func(yield func(house.ItemID) bool) {
		head := g.head(l)
		for id := g.lists[head].next; id != head && yield(house.ItemID(id)); {
			id = g.lists[id].next
		}
	}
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
		_ = g.visit(Floor(g.player.Room), yield) && g.visit(Hands(), yield)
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
// By a lamp that is anywhere in the room, so that no game hangs on how the room is laid out.
func (g *Game) InReach(item house.ItemID) bool {
	outer, shows := g.Outermost(item)
	return shows && (g.Holds(outer) || g.Location(outer) == Floor(g.player.Room) && (g.canBeFound(outer) || g.storyState().HasLamp(g.player.Room)))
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
