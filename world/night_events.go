package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/physics"
)

// Lit is a lamp or a room being lit, or a lamp being put out.
type Lit struct {
	Target       Target
	On, ByItself bool
}

// Sounded is a noise.
type Sounded struct {
	Room     house.RoomID
	Tile     image.Point
	Loudness physics.Intensity
}

// Roamed is a creature's step, in or into a room that has been seen.
type Roamed struct {
	Creature house.CreatureID
	From, To Actor
}

// Stir is a change in a creature.
type Stir uint8

// The stirs.
const (
	Woke Stir = iota
	Noticed
	GaveUp
	Fled
	Fell
	Came
	Left
)

// Stirred is a change in a creature, and whether the player was there to hear or to see it.
type Stirred struct {
	Creature   house.CreatureID
	What       Stir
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

// Slipped is a thief getting behind a creature.
type Slipped struct{ Past Target }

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

// Equipped is gear being worn or wielded, or no longer.
type Equipped struct {
	Item house.ItemID
	On   bool
}

// Sneaked is sneaking being begun or ended.
type Sneaked struct{ On bool }

// Became is a class being chosen.
type Became struct{ Class Class }

// Roused is a warrior's rage, or a ranger's burst of speed, beginning.
type Roused struct{ Class Class }

// Healed is health coming back.
type Healed struct{ Points int }

// TookStock is a look at health, gear and cooldowns.
type TookStock struct{}

func (Lit) event()       {}
func (Sounded) event()   {}
func (Roamed) event()    {}
func (Stirred) event()   {}
func (Attacked) event()  {}
func (Struck) event()    {}
func (Slipped) event()   {}
func (Thrown) event()    {}
func (Listened) event()  {}
func (Equipped) event()  {}
func (Sneaked) event()   {}
func (Became) event()    {}
func (Roused) event()    {}
func (Healed) event()    {}
func (TookStock) event() {}
