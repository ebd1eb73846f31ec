package story

import (
	"cmp"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

func readMove(r *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
	name := fields.Name()
	isPlayer := r.IsPlayer(house.Name(name.Text))
	var items []house.ItemID
	var noItem *house.Diagnostic
	if !isPlayer {
		items, noItem = r.FindItems(name)
	}
	at := fields.Peek().Span
	place, noPlace := r.readPlace(fields)
	switch {
	case noItem != nil || noPlace != nil:
		return nil, cmp.Or(noItem, noPlace)
	case place.Room != house.NoRoom && r.Rooms[place.Room].Tiles != nil:
		return nil, house.ErrorAt(at, "nothing can be moved into a block room; name a room beside it")
	case isPlayer && place.Room != house.NoRoom:
		r.NoteArrival(place.Room)
		return movePlayer(place.Room), nil
	case isPlayer || place.Container != house.NoItem && r.allAre(items, person):
		return nil, house.ErrorAt(at, plaintext.Quote(name.Text)+" can be moved only to a room; name one")
	case len(items) == 1 && items[0] == place.Container:
		return nil, house.ErrorAt(at, "nothing can be moved into itself; name another place")
	}
	return move{items, place}, nil
}

type movePlayer house.RoomID

func (e movePlayer) Apply(s State) {
	if room := house.RoomID(e); s.PlayerRoom() != room {
		s.MovePlayer(room)
	}
}

func (e movePlayer) Writes() []Write {
	return []Write{{Fact: Fact{Kind: PlayerRoom, Room: house.RoomID(e)}, Value: 1}}
}

// move also brings back what is gone.
type move struct {
	items []house.ItemID
	to    house.Place
}

func (e move) Apply(s State) {
	for _, item := range e.items {
		if s.IsGone(item) || s.PlaceOf(item) != e.to {
			s.Move(item, e.to)
		}
	}
}

func (e move) Writes() []Write {
	items := Things{Items: e.items}
	return []Write{{Fact: Fact{Kind: Place, Things: items}, To: e.to}, setting(Gone, items, false), setting(Worn, items, false)}
}

type give []house.ItemID

func readGive(r *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
	name := fields.Name()
	items, mistake := r.FindItems(name)
	if mistake == nil && !r.allAre(items, portable) {
		mistake = house.ErrorAt(name.Span, plaintext.Quote(name.Text)+" cannot be carried; make it an item that is MOVE")
	}
	if to := fields.Peek(); mistake == nil && to.Folded() == "to" {
		mistake = house.ErrorAt(to.Span, "the effect give always gives to the player; for anyone else, write move "+name.Text+" PERSON")
	}
	return give(items), mistake
}

func (e give) Apply(s State) {
	for _, item := range e {
		wasHidden := s.IsHidden(ItemThing(item))
		move{[]house.ItemID{item}, house.InHand()}.Apply(s)
		if wasHidden {
			s.SetHidden(ItemThing(item), false)
		}
	}
}

func (e give) Writes() []Write {
	return append(move{e, house.InHand()}.Writes(), setting(Hidden, Things{Items: e}, false))
}

type follow struct {
	people  []house.ItemID
	follows bool
}

func readFollow(follows bool) readEffect {
	return func(r *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
		people, mistake := r.findPeople(fields.Name())
		return follow{people, follows}, mistake
	}
}

func (e follow) Apply(s State) {
	for _, person := range e.people {
		if s.Follows(person) != e.follows {
			s.SetFollows(person, e.follows)
		}
	}
}

func (e follow) Writes() []Write {
	return []Write{setting(Following, Things{Items: e.people}, e.follows)}
}

type remove []house.ItemID

func (e remove) Apply(s State) {
	for _, item := range e {
		if !s.IsGone(item) {
			s.Remove(item)
		}
	}
}

func (e remove) Writes() []Write {
	return []Write{setting(Gone, Things{Items: e}, true), setting(Worn, Things{Items: e}, false)}
}
