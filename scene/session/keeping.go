package session

import (
	"cmp"
	"time"

	"latchkey/scene/store"
	"latchkey/world"
)

// keeping is how the game in hand stands with the store.
type keeping struct {
	autosave *store.Autosave
	unsaved  bool
	moved    bool // since this autosave was begun
	revised  bool // an edit of the house began it
	warned   bool // of a failing drive
}

// Flush writes the autosave and the records, if the game has moved on. A drive
// that will not take them is mentioned once, and play goes on.
func (s *Session) Flush() {
	if !s.unsaved || !s.options.Autosave {
		return
	}
	s.unsaved = false
	s.reportOnce(s.keepGame())
	s.reportOnce(s.keepRecord())
}

func (s *Session) keepNow() {
	s.unsaved = true
	s.Flush()
}

func (s *Session) reportOnce(err error) {
	if s.warned && !store.KeptAside(err) {
		return
	}
	if !s.report("Your progress cannot be kept, but you can play on", err) {
		s.warned = true
	}
}

// keepGame leaves a lost game at its last move alive.
func (s *Session) keepGame() error {
	saved, outcome := s.Saved, s.Game.Ending().Outcome
	if outcome == world.Lost {
		saved.Game = s.Game.BeforeLastMove()
	}
	if outcome == world.Won || s.runIsOver() || saved.Game == nil || saved.Game.Moves() == 0 {
		return s.autosave.Drop()
	}
	return s.autosave.Keep(saved)
}

func (s *Session) runIsOver() bool {
	return s.House.ID == EndlessID && s.Game.Ending().Outcome == world.Lost
}

// keepRecord gives no credit for a game that was over when it was opened.
func (s *Session) keepRecord() error {
	g, title, result := s.Game, s.House.Title(), s.Tally()
	seen, of := g.RoomsSeen()
	change := func(*store.Record) {}
	switch {
	case !s.moved:
	case s.runIsOver():
		distance := g.BlockRooms().Board(g.Player().Room).Distance()
		change = func(r *store.Record) { r.AddRun(result, distance) }
	case s.House.ID == EndlessID:
	case g.Ending().Outcome == world.Won, g.Story.OpenEnded() && seen == of:
		text := store.ChecksumOf(s.House.Text())
		change = func(r *store.Record) { r.AddWin(result, text) }
	}
	return s.options.Store.UpdateRecord(s.House.ID, func(r *store.Record) {
		r.Title = title
		r.RoomsSeen = max(r.RoomsSeen, seen)
		change(r)
	})
}

// Tally returns how the game has gone so far.
func (s *Session) Tally() store.Result {
	return store.Result{Score: s.Game.Score(), Moves: s.Game.Moves(), Seconds: int(s.Played / time.Second)}
}

// keepEnding records the game if some events finished it.
func (s *Session) keepEnding(events []world.Event) {
	for _, event := range events {
		_, ended := event.(world.Ended)
		_, sawAll := event.(world.SawAll)
		// A house with no goal is finished only in the records, which a script does not keep.
		if ended || sawAll && s.options.Autosave {
			s.keepResult()
			s.Flush()
		}
	}
}

func (s *Session) keepResult() {
	s.Result = cmp.Or(s.Result, store.NewResultID())
	tally := s.Tally()
	finish := store.Finish{TimePlayed: tally.Seconds, TimeJSONMade: time.Now().Unix(), GameName: s.House.Title(), Score: tally.Score}
	s.report("The result could not be recorded", s.options.Store.KeepResult(s.Result, finish))
}
