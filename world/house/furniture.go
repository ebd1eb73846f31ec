package house

import "latchkey/world/house/syntax"

// Furnisher returns the text of the furniture of some name that a room is drawn with, if it is.
type Furnisher func(room RoomID, name Name) (text string, found bool)

// mostFurnitureSought bounds the rooms that are looked through, for all the names that are not declared.
const mostFurnitureSought = 200_000

// AdoptFurniture makes scenery of the furniture of an undeclared name, so that a rule can name it.
func (r *Resolver) AdoptFurniture(name syntax.Field) {
	key := Name(name.Text).Key()
	if _, isRoom := r.RoomNamed(Name(name.Text)); isRoom || len(r.items[key]) > 0 || r.Furnish == nil {
		return
	}
	for id := 0; id < len(r.Rooms) && r.furnitureSought < mostFurnitureSought; id++ {
		r.furnitureSought++
		room := &r.Rooms[id]
		text, found := r.Furnish(RoomID(id), Name(name.Text))
		if !found || len(room.Items) >= maxItemsPerRoom {
			continue
		}
		item := ItemID(len(r.Items))
		r.Items = append(r.Items, Item{Name: Name(name.Text), Role: Scenery, Fixed: true, Adopted: true, Place: InRoom(RoomID(id)), Text: text, Source: name.Span})
		room.Items, r.items[key] = append(room.Items, item), append(r.items[key], item)
	}
}
