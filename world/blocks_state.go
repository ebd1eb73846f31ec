package world

import (
	"maps"
	"slices"

	"latchkey/world/blocks"
	"latchkey/world/house"
)

type boardsPart map[house.RoomID]*blocks.Board

type savedBoards struct {
	Boards  []savedBoard `json:"boards,omitempty"`
	OnBoard bool         `json:"onBoard,omitempty"` // the player stands where the room's board says
}

type savedBoard struct {
	Room house.Name `json:"room"`
	blocks.Saved
}

func (p *boardsPart) start(g *Game) {
	*p = boardsPart{}
	for id, room := range g.House.Rooms {
		if room.Tiles != nil {
			(*p)[house.RoomID(id)] = blocks.NewBoard(room.Tiles.Level)
		}
	}
}

func (p *boardsPart) unshare() {
	*p = maps.Clone(*p)
	for room, board := range *p {
		(*p)[room] = board.Copy()
	}
}

func (p *boardsPart) rooms() []house.RoomID { return slices.Sorted(maps.Keys(*p)) }

func (p *boardsPart) writeKey(w *keyWriter) {
	for _, room := range p.rooms() {
		b := (*p)[room]
		w.tile(b.Player)
		w.tile(b.Entry)
		w.numbers(b.Power, b.Progress, b.Speed, b.Pickups, b.Uncovered, b.Chunks, int(b.Fate))
		if w.wants(Tally) {
			w.text(b.Steps())
		}
		for _, cell := range b.Cells {
			w.numbers(int(cell.Ground), int(cell.Block))
		}
	}
}

func (p *boardsPart) save(g *Game, s *Snapshot) {
	for _, room := range p.rooms() {
		if g.Seen(room) {
			s.Boards = append(s.Boards, savedBoard{g.House.Rooms[room].Name, (*p)[room].Save()})
		}
	}
	s.OnBoard = g.blockRooms.OnBoard() || g.ending.Fate != blocks.Live
}

func (p *boardsPart) restore(r *restorer, s *Snapshot) {
	for _, saved := range s.Boards {
		room, ok := r.room(saved.Room)
		if !ok || (*p)[room] == nil {
			r.fail("the board of", saved.Room)
			continue
		}
		board, err := blocks.Restore((*p)[room].Level, saved.Saved)
		if err != nil {
			r.fail("the board of", saved.Room)
			continue
		}
		(*p)[room] = board
	}
}

// settle puts the player back on a board's own tile, which does not depend on the layout.
func (p *boardsPart) settle(r *restorer, s *Snapshot) {
	board := (*p)[r.player.Room]
	if board == nil {
		return
	}
	if s.OnBoard || r.blockRooms.OnBoard() {
		r.player.Tile = board.Player.Add(r.Plan.Furnishing(r.player.Room).Origin)
	}
	if s.OnBoard && r.IsOver() {
		r.ending.Fate = board.Fate
	}
}

// carry lets a grid start afresh if it has been redrawn, or if one ended the game.
func (*boardsPart) carry(c *carrier, s *Snapshot) {
	endedOnBoard := c.was.OnBoard && c.was.Outcome != Playing.String()
	s.Boards = slices.DeleteFunc(slices.Clone(s.Boards), func(saved savedBoard) bool {
		into := c.fresh.House
		was, _ := c.from.RoomNamed(saved.Room)
		now, exists := into.RoomNamed(saved.Room)
		return endedOnBoard || !exists || into.Rooms[now].Tiles == nil || !slices.Equal(c.from.Rooms[was].Tiles.Cells, into.Rooms[now].Tiles.Cells)
	})
}
