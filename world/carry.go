package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/plan"
)

// Carry returns a game in another version of the house, with as much of a
// snapshot as still fits it. Only what the player changed is carried, so that
// the author's edits show. The game goes on, unless its goals still hold.
func Carry(p *plan.Plan, s Snapshot, from *house.House) *Game {
	if s.Outcome == Won.String() && !s.OnBoard {
		s.Score -= pointsForWin
	}
	// A grid that has been redrawn, or that ended the game, starts afresh.
	s.Boards = slices.DeleteFunc(slices.Clone(s.Boards), func(saved savedBoard) bool {
		was, _ := from.RoomNamed(saved.Room)
		now, exists := p.House.RoomNamed(saved.Room)
		return !exists || p.House.Rooms[now].Tiles == nil || s.OnBoard && s.Outcome != Playing.String() ||
			!slices.Equal(from.Rooms[was].Tiles.Cells, p.House.Rooms[now].Tiles.Cells)
	})
	s.Night = nil // the author may have changed any figure, so the creatures start afresh
	items := s.Items
	s.Outcome, s.Ending, s.Heard, s.Items = Playing.String(), "", nil, nil
	r := restorer{Game: New(p)}
	for _, saved := range items {
		if item, ok := r.item(&saved.itemName); ok {
			was := &from.Items[from.ItemsNamed(saved.Name)[saved.Nth]]
			s.Items = append(s.Items, changesOver(r.saveItem(item), saved, was))
		}
	}
	r.history.off = true
	r.restore(s)
	r.checkGoals()
	r.history = history{}
	return r.Game
}

// changesOver lays what the player did to an item over how it now begins.
func changesOver(fresh, played savedItem, was *house.Item) savedItem {
	item := fresh
	if played.Moved || played.Where == Gone.String() {
		item = played
	}
	item.Noticed, item.Hidden = played.Noticed, fresh.Hidden && !played.Moved && played.Hidden == was.Hidden
	if item.Lid = fresh.Lid; was.Container && played.Lid != was.Lid.String() {
		item.Lid = played.Lid
	}
	return item
}
