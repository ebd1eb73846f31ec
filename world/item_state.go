package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
)

type itemsPart struct {
	items []itemState
	lists itemLists
}

type itemState struct {
	location  Location
	tile      image.Point // where it lies, if it has been moved to a floor
	moved     bool
	putDown   bool // by the player, who can find it again in the dark
	lid       house.State
	hidden    bool
	burning   bool
	following bool
	inUse     int // 0, or else its layer among what is worn or wielded
	wear      physics.Energy
	noticed   bool // its text has been shown
}

type savedItems struct {
	Items []savedItem `json:"items,omitempty"` // each place's in their order
}

type itemName struct {
	Name house.Name `json:"name"`
	Nth  int        `json:"nth,omitempty"` // from 0, where names repeat
}

type savedItem struct {
	itemName
	Adopted   bool           `json:"adopted,omitempty"` // furniture, which a later catalogue may not have
	Where     string         `json:"where"`
	Room      house.Name     `json:"room,omitempty"`
	In        *itemName      `json:"in,omitempty"`
	Tile      [2]int         `json:"tile,omitzero"`
	Moved     bool           `json:"moved,omitempty"`
	PutDown   bool           `json:"putDown,omitempty"`
	Lid       string         `json:"lid,omitempty"`
	Hidden    bool           `json:"hidden,omitempty"`
	Burning   bool           `json:"burning,omitempty"`
	Following bool           `json:"following,omitempty"`
	InUse     int            `json:"inUse,omitempty"`
	Wear      physics.Energy `json:"wear,omitempty"`
	Noticed   bool           `json:"noticed,omitempty"`
}

func (p *itemsPart) start(g *Game) {
	*p = itemsPart{make([]itemState, len(g.House.Items)), newItemLists(g.House)}
	for id, item := range g.House.Items {
		p.items[id] = itemState{lid: item.Lid, hidden: item.Hidden}
		g.relocate(house.ItemID(id), locationOf(item.Place))
		if item.Worn {
			p.items[id].inUse = id + 1
		}
	}
}

func (p *itemsPart) unshare() { *p = itemsPart{slices.Clone(p.items), slices.Clone(p.lists)} }

func (p *itemsPart) writeKey(w *keyWriter) {
	for _, item := range p.items {
		at := item.location
		w.numbers(int(at.Where), int(at.Room), int(at.Container), int(item.lid), item.inUse, int(item.wear))
		w.flags(item.hidden, item.burning, item.following, item.putDown, item.moved && w.wants(Tally), item.noticed && w.wants(TextsRead))
		if item.moved && at.Where == OnFloor {
			w.tile(item.tile)
		}
	}
	if w.wants(Poses) {
		for _, l := range p.lists {
			w.numbers(int(l.previous), int(l.next))
		}
	}
}

func (*itemsPart) save(g *Game, s *Snapshot) {
	places := []Location{Hands(), nowhere()}
	for id := range g.House.Rooms {
		places = append(places, Floor(house.RoomID(id)))
	}
	for i := 0; i < len(places); i++ {
		for item := range g.all(places[i]) {
			s.Items = append(s.Items, saveItem(g, item))
			if g.House.Items[item].CanHold() {
				places = append(places, Within(item))
			}
		}
	}
}

func nameOf(h *house.House, item house.ItemID) itemName {
	name := h.Items[item].Name
	nth, _ := slices.BinarySearch(h.ItemsNamed(name), item)
	return itemName{name, nth}
}

func saveItem(g *Game, item house.ItemID) savedItem {
	state := g.items[item]
	at := state.location
	saved := savedItem{
		itemName: nameOf(g.House, item), Adopted: g.House.Items[item].Adopted, Where: at.Where.String(), Moved: state.moved, Hidden: state.hidden,
		Burning: state.burning, InUse: state.inUse, Wear: state.wear, Noticed: state.noticed, Following: state.following, PutDown: state.putDown,
	}
	if g.House.Items[item].HasLid() {
		saved.Lid = state.lid.String()
	}
	if at.Where == InContainer {
		saved.In = new(nameOf(g.House, at.Container))
	}
	if at.Where == OnFloor {
		saved.Room = g.House.Rooms[at.Room].Name
	}
	if at.Where == OnFloor && state.moved {
		saved.Tile = g.relative(at.Room, state.tile)
	}
	return saved
}

func (*itemsPart) restore(r *restorer, s *Snapshot) {
	for _, saved := range s.Items {
		if saved.Adopted && saved.Nth >= len(r.House.ItemsNamed(saved.Name)) {
			continue
		}
		if item, ok := r.item(&saved.itemName); ok {
			r.restoreItem(item, saved)
		}
	}
}

func (r *restorer) item(name *itemName) (house.ItemID, bool) {
	if name == nil {
		name = &itemName{}
	}
	if items := r.House.ItemsNamed(r.declaredItem(name.Name)); name.Nth >= 0 && name.Nth < len(items) {
		return items[name.Nth], true
	}
	r.fail("the item", name.Name)
	return house.NoItem, false
}

func (r *restorer) restoreItem(item house.ItemID, saved savedItem) {
	to, ok := Location{decodeEnum(r, saved.Where, Gone), house.InRoom(house.NoRoom)}, true
	state := &r.items[item]
	switch to.Where {
	case OnFloor:
		to.Room, ok = r.roomOfItem(item, saved.Room)
		state.tile = r.absolute(to.Room, saved.Tile)
	case InContainer:
		to.Container, ok = r.item(saved.In)
		ok = ok && r.House.Items[to.Container].CanHold() && !r.encloses(item, to.Container)
	case Held, Gone:
	}
	declared := &r.House.Items[item]
	displaced := to != locationOf(declared.Place) && to.Where != Gone
	canMove := !declared.Fixed || r.Story.CanMove(item) && to.Where != Held
	if !ok || displaced && !canMove {
		r.fail("the place of", saved.Name)
		return
	}
	r.relocate(item, to)
	state.moved, state.following = canMove && (saved.Moved || displaced), saved.Following
	state.hidden, state.noticed, state.burning = saved.Hidden, saved.Noticed, saved.Burning
	state.putDown = saved.PutDown && to.Where == OnFloor
	state.wear = max(saved.Wear, 0)
	if declared.Gear != nil && to.Where == Held {
		state.inUse = saved.InUse
	}
	if declared.HasLid() && saved.Lid != "" {
		state.lid = decodeEnum(r, saved.Lid, house.Locked)
	}
}

func (p *itemsPart) settle(r *restorer, _ *Snapshot) {
	for id := range p.items {
		if state := &p.items[id]; state.moved && state.location.Where == OnFloor {
			state.tile = r.nearestFloor(state.location.Room, state.tile)
		}
	}
}

func (*itemsPart) carry(c *carrier, s *Snapshot) {
	s.Items = nil
	for _, played := range c.was.Items {
		if item, ok := c.fresh.item(&played.itemName); ok {
			was := &c.from.Items[c.from.ItemsNamed(played.Name)[played.Nth]]
			s.Items = append(s.Items, changesOver(saveItem(c.fresh.Game, item), played, was))
		}
	}
}

// changesOver lays what the player did to an item over how it now begins.
func changesOver(fresh, played savedItem, was *house.Item) savedItem {
	item := fresh
	if played.Moved || played.Where == Gone.String() {
		item = played
	}
	item.Noticed, item.Burning, item.Following = played.Noticed, played.Burning, played.Following
	item.Hidden = played.Hidden
	if played.Hidden == was.Hidden && !played.Moved {
		item.Hidden = fresh.Hidden
	}
	if isWorn := played.InUse > 0; isWorn != was.Worn {
		item.InUse = played.InUse
	}
	item.Lid = fresh.Lid
	if was.HasLid() && played.Lid != was.Lid.String() {
		item.Lid = played.Lid
	}
	return item
}
