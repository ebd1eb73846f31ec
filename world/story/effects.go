package story

import (
	"cmp"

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
	read  readEffect
}

type readEffect func(r *reader, word syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic)

func effectKinds() []effectKind {
	return []effectKind{
		{word: "say", Help: Help{"`say TEXT`", "Shows the text"}, speak: func(_ *reader, text string) Effect { return Say{text} }},
		{word: "set", Help: Help{"`set FLAG`, `set COUNTER N`", "Makes it 1, or N"}, read: readCount(count{amount: 1}, 0, true)},
		{word: "clear", Help: Help{"`clear FLAG`", "Makes it 0"}, read: readCount(count{}, 0, false)},
		{word: "add", Help: Help{"`add COUNTER [N]`", "Adds 1, or N, which may be negative. A counter stays within 0 and 9999"}, read: readCount(count{amount: 1, adds: true}, -MostCount, true)},
		{word: "open", Help: Help{"`open THING`", "Opens a door or a container, even if it is locked or heavy"}, read: readTurnTo(house.Open, false)},
		{word: "unlock", Help: Help{"`unlock THING`", "Unlocks it, and leaves it closed"}, read: readTurnTo(house.Closed, false)},
		{word: "close", Help: Help{"`close THING`", "Closes it, if it is open"}, read: readTurnTo(house.Closed, true)},
		{word: "lock", Help: Help{"`lock THING`", "Closes and locks it"}, read: readTurnTo(house.Locked, true)},
		{word: "reveal", Help: Help{"`reveal THING`", "Makes a hidden item, person or door appear"}, read: readHide(false)},
		{word: "hide", Help: Help{"`hide THING`", "Hides it where it is"}, read: readHide(true)},
		{word: "move", Help: Help{"`move THING PLACE`", "Puts it there, even if it was gone. Either may be `player`"}, read: readMove},
		{word: "give", Help: Help{"`give ITEM`", "Reveals it, and puts it in the player's hands"}, read: readGive},
		{word: "remove", Help: Help{"`remove ITEM`", "Takes an item out of the game, with whatever is inside it"}, read: readItems[remove]},
		{word: "follow", Help: Help{"`follow PERSON`", "They go wherever the player does, but for block rooms"}, read: readFollow(true)},
		{word: "stay", Help: Help{"`stay PERSON`", "They stop following"}, read: readFollow(false)},
		{word: "light", Help: Help{"`light ROOM`, `light ITEM`", "Lights a dark room or a lamp"}, read: readLight},
		{word: "darken", Help: Help{"`darken ROOM`", "Makes the room dark"}, read: readDarken},
		{word: "points", Help: Help{"`points N`", "Adds to the score"}, read: readPoints},
		{word: "stop", Help: Help{"`stop [TEXT]`", "The command itself is not done. The rule's other effects are"}, speak: func(_ *reader, text string) Effect { return Stop{Say{text}} }},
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

// Say shows the author's words.
type Say struct{ Text string }

// Apply implements Effect.
func (e Say) Apply(s State) { s.Say(e.Text) }

// Writes implements Effect.
func (Say) Writes() []Write { return nil }

// Stop keeps a command from being done, and may say why. The game looks for it before it runs the rule.
type Stop struct{ Say }

// turnTo brings a door or some containers to a state: only ever to a tighter one, or only to a looser.
type turnTo struct {
	Things
	state    house.State
	tightens bool
}

// OpenDoor returns the effect that opens a door, however it is locked.
func OpenDoor(exit house.Exit) Effect {
	return turnTo{Things: Things{Door: exit.Door}, state: house.Open}
}

func readTurnTo(state house.State, tightens bool) readEffect {
	return func(r *reader, word syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
		name := fields.Name()
		if fields.Peek().Text != "" {
			exit, mistake := r.FindExit(name, fields.Name())
			return turnTo{Things{Door: exit.Door}, state, tightens}, mistake
		}
		items, mistake := r.FindItems(name)
		if mistake != nil && !r.isRoom(name.Text) {
			return nil, mistake
		}
		if !r.allAre(items, lidded) {
			return nil, house.ErrorAt(name.Span, plaintext.Quote(name.Text)+" is not a container; write "+word.Text+" ROOM DIR for a door, or give the item container=closed")
		}
		return turnTo{Things{Items: items}, state, tightens}, nil
	}
}

func (e turnTo) Apply(s State) {
	for thing := range e.Each() {
		now := s.StateOf(thing)
		if e.tightens && now < e.state || !e.tightens && now > e.state {
			s.SetState(thing, e.state)
		}
	}
}

func (e turnTo) Writes() []Write {
	switch {
	case e.state != house.Closed:
		return []Write{setting(Shut, e.Things, e.tightens), setting(Locked, e.Things, e.tightens)}
	case e.tightens:
		return []Write{setting(Shut, e.Things, true)}
	}
	return []Write{setting(Locked, e.Things, false)}
}

// hide hides things, or reveals them.
type hide struct {
	Things
	hidden bool
}

func readHide(hidden bool) readEffect {
	return func(r *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
		things, mistake := r.readThings(fields)
		return hide{things, hidden}, mistake
	}
}

func (e hide) Apply(s State) {
	for thing := range e.Each() {
		if s.IsHidden(thing) != e.hidden && (e.IsDoor() || !s.IsGone(thing.Item)) {
			s.SetHidden(thing, e.hidden)
		}
	}
}

func (e hide) Writes() []Write { return []Write{setting(Hidden, e.Things, e.hidden)} }

func readLight(r *reader, word syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
	ahead := *fields
	if room, isRoom := r.RoomNamed(house.Name(ahead.Name().Text)); isRoom {
		r.Note(house.ARoom, fields.Name())
		return darken{room, false}, nil
	}
	return readItems[lightLamps](r, word, fields)
}

// darken darkens a room, or lights it.
type darken struct {
	room house.RoomID
	dark bool
}

func readDarken(r *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
	room, mistake := r.FindRoom(fields.Name())
	if mistake == nil {
		r.NoteDarkness()
	}
	return darken{room, true}, mistake
}

func (e darken) Apply(s State) {
	if s.Dark(e.room) != e.dark {
		s.SetDark(e.room, e.dark)
	}
}

func (e darken) Writes() []Write {
	return []Write{{Fact: Fact{Kind: Darkness, Room: e.room}, Value: valueOf(e.dark)}}
}

type lightLamps []house.ItemID

func (e lightLamps) Apply(s State) {
	for _, item := range e {
		if !s.Burning(item) {
			s.Light(item)
		}
	}
}

func (e lightLamps) Writes() []Write { return []Write{setting(Burning, Things{Items: e}, true)} }

type points int

func readPoints(_ *reader, _ syntax.Field, fields *syntax.Fields) (Effect, *house.Diagnostic) {
	number, mistake := readNumber(fields.Next(), -MostCount)
	return points(number), mistake
}

func (e points) Apply(s State) { s.Award(int(e)) }

func (e points) Writes() []Write {
	return []Write{{Fact: Fact{Kind: Points}, Value: int(e), Adds: true}}
}

type win struct{ text string }

func (e win) Apply(s State) { s.Win(e.text) }
func (win) Writes() []Write { return []Write{setting(Outcome, Things{}, true)} }

type lose struct{ text string }

func (e lose) Apply(s State) { s.Lose(e.text) }
func (lose) Writes() []Write { return []Write{setting(Outcome, Things{}, false)} }
