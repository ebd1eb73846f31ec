package story

import (
	"cmp"
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Effect is one step of a rule.
type Effect interface {
	// Apply changes nothing that is already as the effect would have it.
	Apply(State)
	// Writes returns all that Apply may change.
	Writes() []Write
}

// effectKind is how an effect is written. It has either speak, for one that ends in text, or read.
type effectKind struct {
	word string
	Help
	speak func(r *reader, text string) Effect
	read  func(r *reader, word syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic)
}

func effectKinds() []effectKind {
	return []effectKind{
		{word: "say", Help: Help{"`say TEXT`", "Shows the text"}, speak: func(_ *reader, text string) Effect { return Say{text} }},
		{word: "open", Help: Help{"`open ROOM DIR`, `open CONTAINER`", "Opens it, even if it is locked or heavy"}, read: readOpenTo(house.Open)},
		{word: "unlock", Help: Help{"`unlock ROOM DIR`, `unlock CONTAINER`", "Unlocks it, and leaves it closed"}, read: readOpenTo(house.Closed)},
		{word: "reveal", Help: Help{"`reveal ITEM`", "Makes a hidden item appear where it was declared"}, read: readItems[reveal]},
		{word: "remove", Help: Help{"`remove ITEM`", "Takes an item out of the game, with whatever is inside it"}, read: readItems[remove]},
		{word: "light", Help: Help{"`light ROOM`, `light ITEM`", "Lights a dark room or a lamp"}, read: readLight},
		{word: "win", Help: Help{"`win [TEXT]`", "Ends the game in a win"}, speak: func(r *reader, text string) Effect { return win{cmp.Or(text, r.Ending)} }},
		{word: "lose", Help: Help{"`lose [TEXT]`", "Ends the game in a loss"}, speak: func(_ *reader, text string) Effect { return lose{text} }},
	}
}

// itemsEffect is an effect on all the items of one name.
type itemsEffect interface {
	~[]house.ItemID
	Effect
}

func readItems[E itemsEffect](r *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
	items, mistake := r.FindItems(fields.Name())
	return E(items), mistake
}

func writing(kind FactKind, items []house.ItemID, trend Trend) []Write {
	return []Write{{Fact{Kind: kind, Items: items}, trend}}
}

// Say shows the author's words.
type Say struct{ Text string }

// Apply implements Effect.
func (e Say) Apply(s State) { s.Say(e.Text) }

// Writes implements Effect.
func (Say) Writes() []Write { return nil }

// openTo brings containers, or with none a door, to a state, and never to a tighter one.
type openTo struct {
	state      house.State
	containers []house.ItemID
	exit       house.Exit
}

// OpenDoor returns the effect that opens a door, however it is locked.
func OpenDoor(exit house.Exit) Effect { return openTo{state: house.Open, exit: exit} }

func readOpenTo(state house.State) func(*reader, syntax.Field, *syntax.Fields) (Effect, *house.Diagnostic) {
	return func(r *reader, word syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
		name := fields.Name()
		if fields.Peek().Text != "" {
			exit, mistake := r.FindExit(name, fields.Name())
			return openTo{state: state, exit: exit}, mistake
		}
		items, mistake := r.FindItems(name)
		if mistake != nil || slices.ContainsFunc(items, func(item house.ItemID) bool { return !r.Items[item].Container }) {
			return nil, house.ErrorAt(name.Span, plaintext.Quote(name.Text)+" is not a container; write "+word.Text+" ROOM DIR for a door, or give the item container=closed")
		}
		return openTo{state: state, containers: items}, nil
	}
}

func (e openTo) Apply(s State) {
	open := func(o Openable) {
		if s.StateOf(o) > e.state {
			s.SetState(o, e.state)
		}
	}
	if len(e.containers) == 0 {
		open(Openable{house.NoItem, e.exit})
	}
	for _, item := range e.containers {
		open(Openable{Item: item})
	}
}

func (e openTo) Writes() []Write {
	if len(e.containers) == 0 {
		return []Write{{Fact{Kind: DoorState, Door: e.exit.Door}, Gain}}
	}
	return writing(Lid, e.containers, Gain)
}

type reveal []house.ItemID

func (e reveal) Apply(s State) {
	for _, item := range e {
		if s.Hidden(item) && !s.IsGone(item) {
			s.Reveal(item)
		}
	}
}

func (e reveal) Writes() []Write { return writing(Hidden, e, Gain) }

type remove []house.ItemID

func (e remove) Apply(s State) {
	for _, item := range e {
		if !s.IsGone(item) {
			s.Remove(item)
		}
	}
}

func (e remove) Writes() []Write { return writing(Place, e, Loss) }

func readLight(r *reader, word syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
	ahead := *fields
	if room, isRoom := r.RoomNamed(house.Name(ahead.Name().Text)); isRoom {
		*fields = ahead
		return lightRoom(room), nil
	}
	return readItems[lightLamps](r, word, fields)
}

type lightRoom house.RoomID

func (e lightRoom) Apply(s State) {
	if s.Dark(house.RoomID(e)) {
		s.LightRoom(house.RoomID(e))
	}
}

func (e lightRoom) Writes() []Write {
	return []Write{{Fact{Kind: Darkness, Room: house.RoomID(e)}, Gain}}
}

type lightLamps []house.ItemID

func (e lightLamps) Apply(s State) {
	for _, item := range e {
		if !s.Burning(item) {
			s.Light(item)
		}
	}
}

func (e lightLamps) Writes() []Write { return writing(Burning, e, Gain) }

type win struct{ text string }

func (e win) Apply(s State) { s.Win(e.text) }
func (win) Writes() []Write { return writing(Outcome, nil, Gain) }

type lose struct{ text string }

func (e lose) Apply(s State) { s.Lose(e.text) }
func (lose) Writes() []Write { return writing(Outcome, nil, Loss) }
