package story

import "latchkey/world/house"

// State is a game as rules see it. Whatever changes it also tells the player.
type State interface {
	PlayerRoom() house.RoomID
	Holds(house.ItemID) bool
	IsIn(house.ItemID, house.Place) bool
	IsGone(house.ItemID) bool
	Remove(house.ItemID)

	Hidden(house.ItemID) bool
	Reveal(house.ItemID)

	StateOf(Openable) house.State
	SetState(Openable, house.State)

	Burning(house.ItemID) bool
	Light(house.ItemID)
	Dark(house.RoomID) bool
	LightRoom(house.RoomID)

	Say(text string)
	Win(text string)
	Lose(text string)
}

// Openable is a container, or if Item is NoItem, a door.
type Openable struct {
	Item house.ItemID
	Exit house.Exit
}

// FactKind is a kind of thing that can change in play.
type FactKind uint8

// The kinds of fact.
const (
	PlayerRoom FactKind = iota
	Outcome
	Place // of Items
	Hidden
	Burning
	Lid
	DoorState // of Door
	Darkness  // of Room
)

// Fact is a part of the state. Only the field that its Kind names counts.
type Fact struct {
	Kind  FactKind
	Items []house.ItemID // all those of one name
	Door  house.DoorID
	Room  house.RoomID
}

// Trend is which way a write takes the player's chances.
type Trend uint8

// The trends. A search may make a Gain at once, must weigh a Loss, and can assume nothing of Either.
const (
	Either Trend = iota
	Gain
	Loss
)

// Write is a fact that an effect may change.
type Write struct {
	Fact
	Trend Trend
}

// Wins reports whether the write ends the game in a win.
func (w Write) Wins() bool { return w.Kind == Outcome && w.Trend == Gain }

// Loses reports whether the write ends the game in a loss.
func (w Write) Loses() bool { return w.Kind == Outcome && w.Trend == Loss }
