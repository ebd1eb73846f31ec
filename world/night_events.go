package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/physics"
)

// NightEvent is an event that only a house with creatures has.
//
//sumtype:decl
type NightEvent interface {
	Event
	nightEvent()
}

// Sounded is a noise.
type Sounded struct {
	Room     house.RoomID
	Tile     image.Point
	Loudness physics.Intensity
}

// CreatureMoved is a creature's step, in or into a room that has been seen.
type CreatureMoved struct {
	Creature house.CreatureID
	From, To Actor
}

// CreatureChange is a change in a creature.
type CreatureChange uint8

// The changes.
const (
	Woke CreatureChange = iota
	Noticed
	GaveUp
	Fled
	Fell
	Came
	Left
)

// CreatureChanged is a change in a creature, and whether the player was there to hear or to see it.
type CreatureChanged struct {
	Creature   house.CreatureID
	What       CreatureChange
	Here, Seen bool
}

// Attacked is the player beginning an attack, of one blow or several.
type Attacked struct{ Verb house.Verb }

// Struck is a blow landing in the player's room. The zero Target is the player.
type Struck struct {
	By, At, Weapon Target
	Where          Actor
	Armour         []house.ItemID // the player's, the outermost first
	Impact         physics.Impact
	Backstab       bool
}

// Bypassed is a thief getting behind a creature.
type Bypassed struct{ Past Target }

// Thrown is an item being thrown.
type Thrown struct {
	Item   house.ItemID
	Toward Target
	Lands  Actor
}

// Listened is what the player hears on stopping to listen.
type Listened struct{ Breaths []Breath }

// Breath is one creature as heard.
type Breath struct {
	Creature house.CreatureID
	Through  Target // a door, unless it is in this room
	Loudness physics.Intensity
}

// SneakToggled is sneaking being begun or ended.
type SneakToggled struct{ On bool }

// ClassPicked is a class being chosen.
type ClassPicked struct{ Class Class }

// PowerBegan is a warrior's rage, or a ranger's burst of speed, beginning.
type PowerBegan struct{ Class Class }

// Healed is health coming back.
type Healed struct{ Points int }

// StatusShown is a look at health, gear and cooldowns.
type StatusShown struct{}

func (Sounded) event()              {}
func (Sounded) nightEvent()         {}
func (CreatureMoved) event()        {}
func (CreatureMoved) nightEvent()   {}
func (CreatureChanged) event()      {}
func (CreatureChanged) nightEvent() {}
func (Attacked) event()             {}
func (Attacked) nightEvent()        {}
func (Struck) event()               {}
func (Struck) nightEvent()          {}
func (Bypassed) event()             {}
func (Bypassed) nightEvent()        {}
func (Thrown) event()               {}
func (Thrown) nightEvent()          {}
func (Listened) event()             {}
func (Listened) nightEvent()        {}
func (SneakToggled) event()         {}
func (SneakToggled) nightEvent()    {}
func (ClassPicked) event()          {}
func (ClassPicked) nightEvent()     {}
func (PowerBegan) event()           {}
func (PowerBegan) nightEvent()      {}
func (Healed) event()               {}
func (Healed) nightEvent()          {}
func (StatusShown) event()          {}
func (StatusShown) nightEvent()     {}
