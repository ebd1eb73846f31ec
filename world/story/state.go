package story

import "latchkey/world/house"

// State is a game as rules see it. Whatever changes it also tells the player.
type State interface {
	PlayerRoom() house.RoomID
	Seen(house.RoomID) bool
	MovePlayer(house.RoomID)

	PlaceOf(house.ItemID) house.Place // of an item that is not gone
	IsGone(house.ItemID) bool
	InUse(house.ItemID) bool
	Move(house.ItemID, house.Place)
	Remove(house.ItemID)
	Follows(house.ItemID) bool
	SetFollows(house.ItemID, bool)

	IsHidden(Thing) bool
	SetHidden(Thing, bool)
	StateOf(Thing) house.State
	SetState(Thing, house.State)

	Burning(house.ItemID) bool
	Light(house.ItemID)
	Dark(house.RoomID) bool
	HasLamp(house.RoomID) bool
	SetDark(house.RoomID, bool)

	Counter(CounterID) int
	SetCounter(CounterID, int)
	Award(points int)
	HasRun(RuleID) bool

	Say(text string)
	Win(text string)
	Lose(text string)
}

// FactKind is a kind of thing that can change in play.
type FactKind uint8

// The kinds of fact.
const (
	PlayerRoom FactKind = iota
	Outcome
	Points
	Turn
	Place // of Items
	Hidden
	Burning
	Lid
	Worn
	Following
	DoorState // of Door
	DoorHidden
	Darkness // of Room
	RoomSeen
	Count // of Counter
)

// Fact is a part of the state. Only the field that its Kind names counts.
type Fact struct {
	Kind    FactKind
	Items   []house.ItemID // all those of one name
	Door    house.DoorID
	Room    house.RoomID
	Counter CounterID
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
