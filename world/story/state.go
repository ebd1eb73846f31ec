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
