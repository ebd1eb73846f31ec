package session

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world/house"
	"latchkey/world/house/sokoban"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

// Series is levels that are played one after another: the campaign, or a Sokoban collection.
type Series struct {
	Title   string
	Author  string
	Levels  []Level
	InOrder bool // each is unlocked by the one before
}

// Level is one house of a series, not yet read.
type Level struct {
	ID            load.ID
	Title, Author string

	file, text string
	warnings   []string // about how its collection was read
	fault      error
}

// House reads the level.
func (l Level) House() (*load.House, error) {
	if l.fault != nil {
		return nil, l.fault
	}
	loaded, err := load.Read(l.ID, l.file, strings.NewReader(l.text))
	if err != nil {
		return nil, err
	}
	for _, warning := range l.warnings {
		loaded.Diagnostics = append(loaded.Diagnostics, *house.WarningAt(syntax.Span{Line: 1, Column: 1, End: 1}, warning))
	}
	return loaded, nil
}

// ReadFile reads a house, which may name PNG files in a folder if that is not
// nil, or else a Sokoban collection. What is in the file tells which.
func ReadFile(folder fs.FS, id load.ID, file string, content io.Reader) (*load.House, *Series, error) {
	var data bytes.Buffer
	text, guessed, err := syntax.Decode(io.TeeReader(content, &data))
	if err != nil {
		return nil, nil, err
	}
	if !sokoban.IsCollection(file, text) {
		loaded, err := load.ReadIn(folder, id, file, &data)
		return loaded, nil, err
	}
	collection, err := sokoban.Read(load.TitleOf(file), text)
	if err != nil {
		return nil, nil, err
	}
	s := &Series{Title: cmp.Or(collection.Title, load.TitleOf(file)), Author: collection.Author}
	for i, level := range collection.Levels {
		number := strconv.Itoa(i + 1)
		if guessed.Text != "" && strings.ContainsFunc(level.Title+level.Author, func(r rune) bool { return r > unicode.MaxASCII }) {
			level.Warnings = append(level.Warnings, "this file is not UTF-8, so its names are read as Windows-1252; if they look wrong, save it as UTF-8")
		}
		s.Levels = append(s.Levels, Level{
			ID: id + load.ID("-"+number), Title: level.Title, Author: level.Author,
			file: file + " level " + number, text: level.House(), warnings: level.Warnings, fault: level.Fault,
		})
	}
	return nil, s, nil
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

// Next returns the index of the level to come back to: the one played last, or
// if that is finished, the next that is not.
func (s *Series) Next(records store.Records) int {
	last := 0
	for i, level := range s.Levels {
		if records.Houses[level.ID].Entered.After(records.Houses[s.Levels[last].ID].Entered) {
			last = i
		}
	}
	for i := range s.Levels {
		if at := (last + i) % len(s.Levels); !records.Houses[s.Levels[at].ID].Finished() && s.Unlocked(at, records) {
			return at
		}
	}
	return 0
}

// GuestAuthor returns a level's author, unless that is the whole series' too.
func (s *Series) GuestAuthor(l Level) string {
	if l.Author == s.Author {
		return ""
	}
	return l.Author
}
