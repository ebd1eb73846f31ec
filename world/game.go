// Package world is a game in progress: commands go in, events come out.
//
// Every way of playing makes the same Commands, and everything shown comes from
// the Events that Do returns and from the state that Game's methods report. The
// world reads no clock and draws nothing, so the same house and commands give
// the same game everywhere.
package world

import (
	"image"
	"slices"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Game is a house being played.
type Game struct {
	House *house.House
	Plan  *plan.Plan

	state
	joined  []bool // by room: doors join it to the start
	toSee   int    // how many are joined
	history history
	events  []Event
	halted  bool // danger has cut this command's walk short
	fields  map[spot]*field
	used    []*Verb // those that the house has a use for; nil until asked

	liberties
}

// state is all that changes in play. It changes only through the history, so
// that any command can be undone.
type state struct {
	player    Actor
	cameBy    Target // the door last come in by, from this side
	energetic bool
	doors     []house.State
	items     []itemState
	shelves   shelves
	lit       []bool // by room: an effect has lit it
	night
	boards    map[house.RoomID]*blocks.Board
	seen      []bool
	heard     []bool // by trigger
	roomsSeen int
	moves     int
	score     int
	ending    Ending
}

// Actor is someone who stands on a tile.
type Actor struct {
	Room   house.RoomID
	Tile   image.Point
	Facing plan.Heading
}

// Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

// Ending is a game's outcome, with the author's words for it.
type Ending struct {
	Outcome Outcome
	Text    string
	Slain   bool
	Fate    blocks.Fate // Live, unless a block room ended the game
}

// What the score is made of.
const (
	pointsPerRoom   = 10
	pointsPerFind   = 5
	pointsPerSecret = 20
	pointsForWin    = 100
)

// New starts a game in a house.
func New(p *plan.Plan) *Game {
	h := p.House
	g := &Game{House: h, Plan: p, joined: h.Joined(), state: state{
		player:    Actor{h.Start, p.Furnishing(h.Start).Start, plan.South},
		doors:     make([]house.State, len(h.Doors)),
		items:     make([]itemState, len(h.Items)),
		shelves:   newShelves(h),
		seen:      make([]bool, len(h.Rooms)),
		heard:     make([]bool, len(h.Triggers)),
		boards:    map[house.RoomID]*blocks.Board{},
		lit:       make([]bool, len(h.Rooms)),
		roomsSeen: 1,
	}}
	g.seen[h.Start] = true
	for id, room := range h.Rooms {
		if room.Tiles != nil {
			g.boards[house.RoomID(id)] = blocks.NewBoard(room.Tiles.Level)
		}
	}
	g.history.off = true
	for id, door := range h.Doors {
		g.doors[id] = door.State
	}
	for id, item := range h.Items {
		g.items[id] = itemState{lid: item.Lid, hidden: item.Hidden}
		g.shelve(house.ItemID(id), locationOf(item.Place))
	}
	for _, joined := range g.joined {
		if joined {
			g.toSee++
		}
	}
	g.settleCreatures()
	g.checkGoals()
	g.history = history{}
	return g
}

// Copy returns an independent game in the same state, with nothing to undo.
func (g *Game) Copy() *Game {
	s := g.state
	s.doors, s.items, s.shelves = slices.Clone(s.doors), slices.Clone(s.items), slices.Clone(s.shelves)
	s.seen, s.heard = slices.Clone(s.seen), slices.Clone(s.heard)
	s.lit, s.creatures = slices.Clone(s.lit), slices.Clone(s.creatures)
	s.boards = make(map[house.RoomID]*blocks.Board, len(g.boards))
	for room, board := range g.boards {
		s.boards[room] = board.Copy()
	}
	return &Game{House: g.House, Plan: g.Plan, state: s, joined: g.joined, toSee: g.toSee, liberties: g.liberties}
}

// Player returns where the player stands.
func (g *Game) Player() Actor { return g.player }

// DoorState returns how a door stands. It is the same from both sides.
func (g *Game) DoorState(door house.DoorID) house.State { return g.doors[door] }

// Seen reports whether the player has been in a room.
func (g *Game) Seen(room house.RoomID) bool { return g.seen[room] }

// RoomsSeen returns how many rooms the player has been in, and how many there are to see.
func (g *Game) RoomsSeen() (seen, of int) { return g.roomsSeen, g.toSee }

// Moves counts the commands that changed something, and among blocks each step.
func (g *Game) Moves() int { return g.moves }

// Score returns the points for rooms, finds, secrets and winning.
func (g *Game) Score() int { return g.score }

// Ending returns how the game stands.
func (g *Game) Ending() Ending { return g.ending }

// Energetic reports whether the player has had the meal that heavy doors need.
func (g *Game) Energetic() bool { return g.energetic }

// Exits returns the doors of the player's room.
func (g *Game) Exits() []house.Exit { return g.House.Rooms[g.player.Room].Exits }

func (g *Game) emit(e Event) {
	g.events = append(g.events, e)
}

func (g *Game) award(points int) {
	change(g, &g.score, g.score+points)
}
