package world

import (
	"iter"

	"latchkey/world/house"
)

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
		for id := g.lists[head].next; id != head; id = g.lists[id].next {
			if !yield(house.ItemID(id)) {
				return
			}
		}
	}
}
