package session

import (
	"strconv"
	"strings"

	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
)

// series returns the levels that the house in hand is one of, or nil.
func (s *Session) series() *Series {
	if s.options.SeriesOf == nil {
		return nil
	}
	return s.options.SeriesOf(s.House.ID)
}

// Advance goes on to the next level of a series, if this one has been won.
func (s *Session) Advance(series *Series) {
	next, found := series.After(s.House.ID)
	if !found || s.over || s.Game.Ending().Outcome != world.Won {
		return
	}
	if steps, known := s.Game.BlockRooms().LURD(); known {
		s.print(prose.Steps(steps, true))
	}
	loaded, err := next.House()
	if s.report(next.Title+" cannot be played", err) {
		s.enterLevel(s.options.fresh(loaded), "Next: "+next.announced()+" "+loaded.Plan.House.Intro)
	}
}

// chooseLevel goes to a level by its number, or with none lists them.
func (s *Session) chooseLevel(which string) bool {
	series := s.series()
	if series == nil {
		s.print(prose.Say(prose.Refusal, "This level is being played by itself. Open its whole collection to choose another."))
		return false
	}
	records, err := s.options.Store.Records()
	s.report("Your records cannot be read", err)
	if which == "" {
		s.listLevels(series, records)
		return true
	}
	number, _ := strconv.Atoi(which) // what is no number is no level
	switch level, err := series.Numbered(number); {
	case err != nil:
		s.print(prose.Say(prose.Refusal, "Give a level's number, from 1 to "+strconv.Itoa(len(series.Levels))+"."))
	case !series.Unlocked(number-1, records):
		s.print(prose.Say(prose.Refusal, "That level is locked until you finish the one before it."))
	default:
		return s.returnTo(level, "Level "+strconv.Itoa(number)+": "+level.announced())
	}
	return false
}

func (s *Session) listLevels(series *Series, records store.Records) {
	s.print(prose.Say(prose.Plain, prose.Credited(series.Title, series.Author)+":"))
	for i, level := range series.Levels {
		about := prose.Credited(level.Title, series.GuestAuthor(level))
		switch record := records.Houses[level.ID]; {
		case level.ID == s.House.ID:
			about += " (you are here)"
		case record.Finished():
			about += " (done in " + prose.Count(record.Best.Moves, "move") + ")"
		case !series.Unlocked(i, records):
			about += " (locked)"
		}
		s.print(prose.Line{Spans: []prose.Span{prose.Typed("level " + strconv.Itoa(i+1)), {Text: ": " + about}}})
	}
}

// returnTo switches to a level, where the player left it if they have begun it.
func (s *Session) returnTo(level Level, heading string) bool {
	loaded, err := level.House()
	if !s.report(level.Title+" cannot be played", err) {
		return false
	}
	s.Flush()
	s.autosave.Close() // and not left, so that it is the game to come back to
	if saved, found := s.gameToResume(loaded); found {
		s.enterLevel(saved, heading+" It is as you left it.")
	} else {
		s.enterLevel(s.options.fresh(loaded), heading+" "+loaded.Plan.House.Intro)
	}
	return true
}

func (s *Session) gameToResume(loaded *load.House) (saved store.Saved, found bool) {
	games, err := s.options.Store.EarlierGames(loaded.ID)
	s.report("Not every game could be listed", err)
	game, found := store.Resumable(games)
	if !found || !s.options.Autosave || IsOutdated(game, loaded) {
		return saved, false
	}
	saved, err = s.options.Store.Open(game, loaded)
	s.report("That game cannot be continued", err)
	return saved, err == nil
}

func (s *Session) enterLevel(next store.Saved, message string) {
	s.print(prose.Diagnostics(next.House.File, next.House.Diagnostics)...)
	s.replace(next, strings.TrimSpace(message))
	s.MentionEarlierGames()
}

func (l Level) announced() string { return prose.Sentence(prose.Credited(l.Title, l.Author)) }

func (s *Session) showSteps() bool {
	steps, known := s.Game.BlockRooms().LURD()
	if !known {
		s.print(prose.Say(prose.Refusal, "The save that this game came from did not keep its steps. Restart, and they will be kept."))
		return false
	}
	s.print(prose.Steps(steps, s.Game.Ending().Outcome == world.Won))
	return true
}
