package world

import (
	"image"
	"slices"

	"latchkey/world/house"
)

// extension is rules that only some houses have. These hooks are all that the core knows of them.
type extension interface {
	// walkerHere returns how the player's room is crossed, or nil if that is not the extension's affair.
	walkerHere() walker
	// groundAt says whether a tile can be stood on, if the extension decides that.
	groundAt(house.RoomID, image.Point) (safe, decided bool)
	// stopsTravel reports whether "go to" may not lead on through a room.
	stopsTravel(house.RoomID) bool
	// hasListeners reports whether anyone who could do harm is in the player's room.
	hasListeners() bool
	// figures returns whoever else the player can see in the room.
	figures() []figure

	// beforeDoor and afterDoor come on each side of the player's passing through a door.
	beforeDoor(house.Exit)
	afterDoor(house.Exit)
	// beforeTransport comes before an effect moves the player.
	beforeTransport(to Actor)
	// observe is given each event as it happens.
	observe(Event)
	afterCommand()
}

// figure is someone who can be pointed at.
type figure struct {
	Target
	tile    image.Point
	upright bool
	obvious house.Verb // what a click on them does
}

// noHooks is embedded by an extension for the hooks that it has no use for.
type noHooks struct{}

func (noHooks) groundAt(house.RoomID, image.Point) (safe, decided bool) { return false, false }
func (noHooks) figures() []figure                                       { return nil }
func (noHooks) hasListeners() bool                                      { return false }
func (noHooks) afterDoor(house.Exit)                                    {}
func (noHooks) afterCommand()                                           {}

type extensions struct {
	blockRooms BlockRooms
	night      Night
	active     []extension // those that have a part in this game; the first walker found is used
}

func (g *Game) connectExtensions() {
	g.extensions = extensions{blockRooms: BlockRooms{Game: g}, night: Night{Game: g, nightPart: &g.nightPart}}
	if g.House.HasTiles() {
		g.active = append(g.active, &g.blockRooms)
	}
	if g.simulated {
		g.nightPart = nightPart{}
	} else if len(g.House.Creatures) > 0 {
		g.active = append(g.active, &g.night)
	}
}

// BlockRooms returns the game's block rooms, of which it may have none.
func (g *Game) BlockRooms() *BlockRooms { return &g.blockRooms }

// Night returns the game's creatures, of which it may have none, and how the player stands among them.
func (g *Game) Night() *Night { return &g.night }

func (g *Game) figureWhere(is func(figure) bool) (found figure, ok bool) {
	for _, x := range g.active {
		for _, f := range x.figures() {
			if is(f) {
				return f, true
			}
		}
	}
	return found, false
}

func (g *Game) mustStopIn(room house.RoomID) bool {
	return slices.ContainsFunc(g.active, func(x extension) bool { return x.stopsTravel(room) })
}
