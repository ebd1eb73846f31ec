package world

import (
	"image"

	"latchkey/world/house"
)

// Event is something that happened. Prose, animation and sound all follow from events.
//
//sumtype:decl
type Event interface{ event() }

// Walked is the player crossing tiles, the one that they stood on left out.
type Walked struct {
	Room house.RoomID
	Path []image.Point
}

// Entered is the player passing through a door.
type Entered struct {
	Via     house.Exit
	Room    house.RoomID
	Passing bool // on the way to somewhere else
	First   bool // the room had not been seen
}

// Stepped confirms one typed step.
type Stepped struct{ Toward Target }

// Waited confirms a turn let go by.
type Waited struct{}

// Looked is a look round the room.
type Looked struct {
	Room    house.RoomID
	Passing bool // it turned out not to be needed, on the way to somewhere else
}

// HoldingShown is a look at what is held.
type HoldingShown struct{}

// ScoreShown is a look at the score.
type ScoreShown struct{}

// Examined is a close look at something.
type Examined struct {
	Target Target
	Text   string // the author's, as it was before any rule ran
}

// ItemRead is the reading of an item.
type ItemRead struct {
	Item house.ItemID
	Text string
}

// StateChanged is a door or a lid changing state.
type StateChanged struct {
	Target   Target
	From, To house.State
	Key      Target // if one was used
	ByItself bool   // by an effect
}

// Moved is an item changing place by the player's hand.
type Moved struct {
	Item     house.ItemID
	From, To Location
	Tile     image.Point // where it was taken from or put, unless that is within what is held
}

// Lit is a lamp or a room being lit, or going dark.
type Lit struct {
	Target       Target
	On, ByItself bool
}

// Consumed is an item being eaten or drunk.
type Consumed struct {
	Item       house.ItemID
	Strengthen bool // it is the meal that heavy doors need
}

// Acted is an author's own verb being done.
type Acted struct {
	Command  Command
	Effects  bool // something follows from it
	OnlySays bool // and that is nothing but the author's words
}

// Said is the author's words.
type Said struct{ Text string }

// Revealed is a hidden item or door coming to light.
type Revealed struct {
	Target  Target
	InReach bool
}

// Concealed is an item or a door being hidden.
type Concealed struct {
	Target     Target
	WasInReach bool
}

// Removed is an item leaving the game by an effect.
type Removed struct {
	Item    house.ItemID
	InReach bool
}

// SawAll is the last room of a house with no goal being seen.
type SawAll struct{}

// Ended is the game being won or lost.
type Ended struct{ Ending }

// Rewound is a command being undone or redone.
type Rewound struct {
	Command Command // the last one
	Count   int
	Redone  bool
}

// Asked is a command that is for whoever runs the game, such as save or quit.
type Asked struct{ Command Command }

// Refused is a command that could not be carried out.
type Refused struct {
	Why     Reason
	Command Command
}

func (Walked) event()       {}
func (Entered) event()      {}
func (Stepped) event()      {}
func (Lit) event()          {}
func (Waited) event()       {}
func (Looked) event()       {}
func (HoldingShown) event() {}
func (ScoreShown) event()   {}
func (Examined) event()     {}
func (ItemRead) event()     {}
func (StateChanged) event() {}
func (Moved) event()        {}
func (Consumed) event()     {}
func (Acted) event()        {}
func (Said) event()         {}
func (Revealed) event()     {}
func (Concealed) event()    {}
func (Removed) event()      {}
func (SawAll) event()       {}
func (Ended) event()        {}
func (Rewound) event()      {}
func (Asked) event()        {}
func (Refused) event()      {}
