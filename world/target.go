package world

import (
	"image"

	"latchkey/world/house"
	"latchkey/world/plan"
	"latchkey/world/story"
)

// Kind is a set of the kinds of Target.
type Kind uint16

// Nothing is the kind of the zero Target.
const Nothing Kind = 0

// The kinds of Target.
const (
	ADoor Kind = 1 << iota
	AnItem
	ARoom
	AHeading
	ATile
	ACreature
	Everything
	Oneself
	APiece // of furniture
)

// Things is the kinds that stand in a room, and can be pointed at.
const Things = ADoor | AnItem | ACreature

// Target is what a command is done to. Only the field that its Kind names counts.
type Target struct {
	Kind     Kind
	Exit     house.Exit
	Item     house.ItemID
	Room     house.RoomID
	Creature house.CreatureID
	Heading  plan.Heading
	Piece    int32 // among the furniture of Room
	Tile     image.Point
}

// Thing returns a door or an item as rules know it.
func (t Target) Thing() story.Thing {
	if t.Kind == ADoor {
		return story.DoorThing(t.Exit.Door)
	}
	return story.ItemThing(t.Item)
}

// Self is the player as a Target.
func Self() Target { return Target{Kind: Oneself} }

// Door is an exit as a Target.
func Door(exit house.Exit) Target { return Target{Kind: ADoor, Exit: exit} }

// Item is an item as a Target.
func Item(item house.ItemID) Target { return Target{Kind: AnItem, Item: item} }

// CreatureTarget is a creature as a Target.
func CreatureTarget(creature house.CreatureID) Target {
	return Target{Kind: ACreature, Creature: creature}
}

// Room is a room as a Target.
func Room(room house.RoomID) Target { return Target{Kind: ARoom, Room: room} }

// Piece is a piece of a room's furniture as a Target.
func Piece(room house.RoomID, piece int) Target {
	return Target{Kind: APiece, Room: room, Piece: int32(piece)}
}

// Toward is a heading as a Target.
func Toward(heading plan.Heading) Target { return Target{Kind: AHeading, Heading: heading} }

// Tile is a tile of the player's room as a Target.
func Tile(tile image.Point) Target { return Target{Kind: ATile, Tile: tile} }
