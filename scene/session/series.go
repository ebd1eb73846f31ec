package session

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"latchkey/houses"
	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house/sokoban"
	"latchkey/world/load"
)

// Series is levels that are played one after another: the campaign, or a Sokoban collection.
type Series struct {
	Title   string
	Levels  []Level
	InOrder bool // each is unlocked by the one before
}

// Level is one house of a series, not yet read.
type Level struct {
	ID          load.ID
	file, Title string
	text        string
}

// House reads the level.
func (l Level) House() (*load.House, error) {
	return load.Read(l.ID, l.file, strings.NewReader(l.text))
}

// Campaign returns the game's own block levels.
func Campaign() *Series {
	s := &Series{Title: "Block Rooms", InOrder: true}
	for i, h := range houses.Levels() {
		s.Levels = append(s.Levels, Level{load.ID("level-" + strconv.Itoa(i+1)), h.File(), h.Title(), h.Text()})
	}
	return s
}

// ReadCollection reads a file of Sokoban levels.
func ReadCollection(id load.ID, file string, text io.Reader) (*Series, error) {
	s := &Series{Title: load.TitleOf(file)}
	levels, err := sokoban.Read(s.Title, text)
	for i, level := range levels {
		number := strconv.Itoa(i + 1)
		s.Levels = append(s.Levels, Level{id + load.ID("-"+number), file + " level " + number, level.Title, level.House})
	}
	return s, err
}

// EndlessID is the ID of every endless run, so that they share one best result.
const EndlessID load.ID = "endless"

// EndlessRun returns the endless mode with a seed.
func EndlessRun(seed uint64) (*load.House, error) {
	return load.Read(EndlessID, "endless.house", strings.NewReader(houses.Endless(seed)))
}

// Numbered returns a level by its number, from 1.
func (s *Series) Numbered(number int) (Level, error) {
	if number < 1 || number > len(s.Levels) {
		return Level{}, fmt.Errorf("there is no level %d: %s has %s", number, s.Title, prose.Count(len(s.Levels), "level"))
	}
	return s.Levels[number-1], nil
}

// Find returns the index of a house in the series, or -1. The series may be nil.
func (s *Series) Find(id load.ID) int {
	if s == nil {
		return -1
	}
	return slices.IndexFunc(s.Levels, func(l Level) bool { return l.ID == id })
}

// After returns the level that follows a house, if it is one of the series.
func (s *Series) After(id load.ID) (Level, bool) {
	if at := s.Find(id); at >= 0 && at+1 < len(s.Levels) {
		return s.Levels[at+1], true
	}
	return Level{}, false
}

// Unlocked reports whether the level at an index may be played.
func (s *Series) Unlocked(at int, records store.Records) bool {
	return !s.InOrder || at == 0 || records.Houses[s.Levels[at-1].ID].Finished()
}

// Finished counts the levels that have been.
func (s *Series) Finished(records store.Records) (count int) {
	for _, level := range s.Levels {
		if records.Houses[level.ID].Finished() {
			count++
		}
	}
	return count
}

// Next returns the index of the first level that is not finished, or 0 if all are.
func (s *Series) Next(records store.Records) int {
	return max(slices.IndexFunc(s.Levels, func(l Level) bool { return !records.Houses[l.ID].Finished() }), 0)
}

// Advance goes on to the next level of a series, if this one has been won.
func (s *Session) Advance(series *Series) {
	next, found := series.After(s.House.ID)
	if !found || s.over || s.Game.Ending().Outcome != world.Won {
		return
	}
	loaded, err := next.House()
	if !s.report(next.Title+" cannot be played", err) {
		return
	}
	s.print(prose.Diagnostics(loaded.File, loaded.Diagnostics)...)
	s.replace(s.options.fresh(loaded), strings.TrimSpace("Next: "+next.Title+". "+loaded.Plan.House.Intro))
	s.MentionEarlierGames()
}
