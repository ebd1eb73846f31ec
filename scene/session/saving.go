package session

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"
	"time"

	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
)

// defaultSlot is the name of a save that was given none.
const defaultSlot = "quick"

var errNoStore = errors.New("this game keeps nothing")

func (s *Session) slot(name string) (store.Slot, error) {
	if s.options.Store == nil {
		return "", errNoStore
	}
	return store.SlotNamed(cmp.Or(name, defaultSlot))
}

func (s *Session) save(name string) bool {
	slot, err := s.slot(name)
	if err == nil {
		err = s.options.Store.Save(slot, s.Saved)
	}
	if !s.report("The game could not be saved", err) {
		return false
	}
	s.print(prose.Compose(prose.Plain, "Saved. To come back to this: {}.", []prose.Span{prose.Typed("load " + slot.String())}))
	return true
}

// report prints any error, and returns whether the work was done all the same.
func (s *Session) report(failure string, err error) (done bool) {
	switch {
	case err == nil:
		return true
	case store.KeptAside(err):
		s.print(prose.Say(prose.Refusal, house.Printable(err.Error())+"."))
		return true
	}
	s.print(prose.Say(prose.Refusal, failure+": "+house.Printable(err.Error())+"."))
	return false
}

func (s *Session) load(name string) bool {
	slot, err := s.slot(name)
	var saved store.Saved
	if err == nil {
		saved, err = s.options.Store.Load(s.Home.ID, slot, s.Home)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.print(prose.Say(prose.Refusal, `There is no save called "`+slot.String()+`". `+s.slotList()))
	case err != nil:
		s.report("The game could not be loaded", err)
	case saved.Home.ID != s.Home.ID:
		s.replace(saved, `Loaded "`+slot.String()+`", which is a game in `+strings.TrimRight(saved.Home.Title(), ".")+".")
	default:
		s.replace(saved, `Loaded "`+slot.String()+`".`)
	}
	return err == nil
}

func (s *Session) slotList() string {
	var names []string
	for _, summary := range s.options.Store.Slots(s.Home.ID) {
		names = append(names, house.Printable(summary.Slot.String()))
	}
	if len(names) == 0 {
		return "This house has no saves yet."
	}
	return "This house has: " + strings.Join(names, ", ") + "."
}

// needsFlush reports whether Flush has anything to do.
func (s *Session) needsFlush() bool { return s.unsaved && s.options.Autosave }

// Flush writes the autosave and the records, if the game has moved on. A disk
// that will not take them is mentioned once, and play goes on.
func (s *Session) Flush() {
	if !s.needsFlush() {
		return
	}
	s.unsaved = false
	var err error
	switch s.Game.Ending().Outcome {
	case world.Playing:
		err = s.options.Store.Save(store.Autosave, s.Saved)
	case world.Won:
		err = s.options.Store.DropAutosave(s.Home.ID)
	case world.Lost: // the autosave stays at the last move that was alive
	}
	for _, err := range [...]error{err, s.keepRecord()} {
		if !s.warned || store.KeptAside(err) {
			s.warned = !s.report("Your progress cannot be kept, but you can play on", err) || s.warned
		}
	}
}

// Result returns how the game has gone so far.
func (s *Session) Result() store.Result {
	return store.Result{Score: s.Game.Score(), Moves: s.Game.Moves(), Seconds: int(s.Played / time.Second)}
}

// keepResult records the game if some events finished it.
func (s *Session) keepResult(events []world.Event) {
	for _, event := range events {
		_, ended := event.(world.Ended)
		// A house with no goal is finished only in the records, which a script does not keep.
		if _, sawAll := event.(world.SawAll); (ended || sawAll && s.options.Autosave) && s.options.Store != nil {
			result := s.Result()
			finish := store.Finish{TimePlayed: result.Seconds, TimeJSONMade: time.Now().Unix(), GameName: s.Home.Title(), Score: result.Score}
			s.report("The result could not be recorded", s.options.Store.AddResult(finish))
		}
	}
}

func (s *Session) keepRecord() error {
	records, err := s.options.Store.Records()
	if err != nil && !store.KeptAside(err) {
		return err
	}
	old, last := records.Houses[s.Home.ID], records.Last
	seen, of := s.Game.RoomsSeen()
	record := store.Record{Title: s.Home.Title(), RoomsSeen: max(seen, old.RoomsSeen), Best: old.Best}
	won := s.Game.Ending().Outcome == world.Won
	runOver := s.Home.ID == EndlessID && s.Game.Ending().Outcome == world.Lost
	if (won || runOver || s.Game.House.Endless() && seen == of) && s.Result().Beats(old.Best) {
		record.Best = s.Result()
	}
	if records.Houses[s.Home.ID], records.Last = record, s.Home.ID; won || runOver {
		records.Last = ""
	}
	if record == old && records.Last == last {
		return err
	}
	return cmp.Or(s.options.Store.KeepRecords(records), err)
}
