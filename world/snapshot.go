package world

import (
	"image"
	"slices"

	"latchkey/world/blocks"
	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// Snapshot is a game's state in a form that outlives changes to the rules and
// the layout: things are named, and tiles are counted from their room's corner.
// Its JSON is part of the save format.
type Snapshot struct {
	Room      house.Name   `json:"room"`
	Tile      [2]int       `json:"tile"`
	Facing    string       `json:"facing"`
	Moves     int          `json:"moves"`
	Score     int          `json:"score"`
	Energetic bool         `json:"energetic,omitempty"`
	Outcome   string       `json:"outcome"`
	Ending    string       `json:"ending,omitempty"`
	Seen      []house.Name `json:"seen"`
	Heard     []int        `json:"heard,omitempty"` // the lines of the triggers set off
	Doors     []savedDoor  `json:"doors,omitempty"` // those not as they began
	Items     []savedItem  `json:"items,omitempty"` // each place's in their order
	Lit       []house.Name `json:"lit,omitempty"`   // dark rooms that an effect has lit
	Night     *savedNight  `json:"night,omitempty"`
	Boards    []savedBoard `json:"boards,omitempty"`
	OnBoard   bool         `json:"onBoard,omitempty"` // the player stands where the room's board says
}

type savedBoard struct {
	Room house.Name `json:"room"`
	blocks.Saved
}

type savedDoor struct {
	Room  house.Name `json:"room"`
	Dir   house.Name `json:"dir"`
	State string     `json:"state"`
}

type itemName struct {
	Name house.Name `json:"name"`
	Nth  int        `json:"nth,omitempty"` // from 0, where names repeat
}

type savedItem struct {
	itemName
	Where   string         `json:"where"`
	Room    house.Name     `json:"room,omitempty"`
	In      *itemName      `json:"in,omitempty"`
	Tile    [2]int         `json:"tile,omitzero"`
	Moved   bool           `json:"moved,omitempty"`
	Lid     string         `json:"lid,omitempty"`
	Hidden  bool           `json:"hidden,omitempty"`
	Burning bool           `json:"burning,omitempty"`
	InUse   int            `json:"inUse,omitempty"`
	Wear    physics.Energy `json:"wear,omitempty"`
	Noticed bool           `json:"noticed,omitempty"`
}

func (o Outcome) String() string { return [...]string{"playing", "won", "lost"}[o] }

func (w Where) String() string { return [...]string{"room", "container", "held", "gone"}[w] }

// Snapshot returns the game's state.
func (g *Game) Snapshot() Snapshot {
	h := g.House
	s := Snapshot{
		Room: h.Rooms[g.player.Room].Name, Tile: g.relative(g.player.Room, g.player.Tile), Facing: g.player.Facing.String(),
		Moves: g.moves, Score: g.score, Energetic: g.energetic, Outcome: g.ending.Outcome.String(), Ending: g.ending.Text,
		Night: g.saveNight(), OnBoard: g.OnBoard() || g.ending.Fate != blocks.Live,
	}
	places := []Location{Hands(), nowhere()}
	for id, room := range h.Rooms {
		if places = append(places, Floor(house.RoomID(id))); g.seen[id] {
			s.Seen = append(s.Seen, room.Name)
		}
		if g.lit[id] {
			s.Lit = append(s.Lit, room.Name)
		}
		if board := g.boards[house.RoomID(id)]; board != nil && g.seen[id] {
			s.Boards = append(s.Boards, savedBoard{room.Name, board.Save()})
		}
	}
	for id, trigger := range h.Triggers {
		if g.heard[id] {
			s.Heard = append(s.Heard, trigger.Line)
		}
	}
	for id, door := range h.Doors {
		if end := door.Ends[0]; g.doors[id] != door.State {
			s.Doors = append(s.Doors, savedDoor{h.Rooms[end.Room].Name, end.Dir.Name, g.doors[id].String()})
		}
	}
	for i := 0; i < len(places); i++ {
		for item := range g.all(places[i]) {
			if s.Items = append(s.Items, g.saveItem(item)); h.Items[item].Container {
				places = append(places, Within(item))
			}
		}
	}
	return s
}

func (g *Game) relative(room house.RoomID, tile image.Point) [2]int {
	tile = tile.Sub(g.Plan.Rooms[room].Area.Min)
	return [2]int{tile.X, tile.Y}
}

func (g *Game) nameOf(item house.ItemID) itemName {
	name := g.House.Items[item].Name
	nth, _ := slices.BinarySearch(g.House.ItemsNamed(name), item)
	return itemName{name, nth}
}

func (g *Game) saveItem(item house.ItemID) savedItem {
	state := g.items[item]
	saved := savedItem{itemName: g.nameOf(item), Where: state.location.Where.String(), Moved: state.moved, Hidden: state.hidden, Noticed: state.noticed}
	saved.Burning, saved.InUse, saved.Wear = state.burning, state.inUse, state.wear
	if g.House.Items[item].Container {
		saved.Lid = state.lid.String()
	}
	if room := state.location.Room; state.location.Where == OnFloor {
		if saved.Room = g.House.Rooms[room].Name; state.moved {
			saved.Tile = g.relative(room, state.tile)
		}
	} else if state.location.Where == InContainer {
		container := g.nameOf(state.location.Container)
		saved.In = &container
	}
	return saved
}

// Restore returns the game of a snapshot, or says what in it does not fit the house.
func Restore(p *plan.Plan, s Snapshot) (*Game, error) {
	r := restorer{Game: New(p)}
	r.history.off = true
	if r.restore(s); r.err != nil {
		return nil, r.err
	}
	r.history = history{}
	return r.Game, nil
}
