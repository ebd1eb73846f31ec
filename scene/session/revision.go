package session

import (
	"cmp"

	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/load"
)

// Revise swaps in a new version of the house, and keeps the player's place where it can.
func (s *Session) Revise(r Revision) {
	if r.House == nil {
		s.print(prose.Say(prose.Refusal, s.House.File+": "+r.Summary+". The last version that worked plays on."))
		return
	}
	s.newest = r.House
	reloaded := r.House.Text() != s.House.Text()
	if reloaded {
		s.carryOver()
		s.print(prose.Say(prose.Aside, "Reloaded "+r.House.File+"."))
	}
	s.print(prose.Diagnostics(r.House.File, r.Diagnostics)...)
	if r.Summary != "" {
		s.print(verdictLine(r.Summary))
	}
	if reloaded {
		s.print(prose.Scene(s.Game)...)
	}
}

// carryOver takes the game into the newest text. A run of edits with no move
// between them shares one autosave, or typing would push every other game out.
func (s *Session) carryOver() {
	next := s.inNewestText()
	if s.revised && !s.moved {
		s.setGame(next)
		s.keepNow()
	} else {
		s.begin(next)
	}
	s.revised = true
	s.previous = nil
	s.listener.Replaced()
}

// inNewestText returns the game as its author would want it after an edit. One that has not begun, or whose start
// has moved, begins again. One that is over goes back a move, so that its end can be tried again.
func (s *Session) inNewestText() store.Saved {
	played := s.Saved
	if played.Game.IsOver() {
		played.Game = cmp.Or(played.Game.BeforeLastMove(), played.Game)
	}
	was, now := played.Game.House, s.newest.Plan.House
	oldStart, stays := now.RoomNamed(was.Rooms[was.Start].Name)
	isAtStart := played.Game.Moves() == 0 && played.Game.Player().Room == was.Start
	next := carried(played, s.newest)
	if isAtStart || stays && oldStart != now.Start || next.Game.IsOver() {
		return s.options.fresh(s.newest)
	}
	return next
}

// StartIn begins the newest text afresh in a room, for an author to try it.
func (s *Session) StartIn(room house.RoomID) {
	next := store.Saved{House: s.newest, Game: world.NewIn(s.newest, room)}
	next.Game.Night().Seed(s.options.Seed)
	s.replace(next, "You start afresh.")
}

func carried(saved store.Saved, into *load.House) store.Saved {
	saved.Game = saved.Game.Carry(into)
	saved.House = into
	return saved
}
