//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"

	"latchkey/scene/session"
	"latchkey/world/house/sokoban"
	"latchkey/world/load"
)

// source is what the command line names to play: a house, or levels.
type source struct {
	path  string
	level int    // 0 for all of them
	seed  uint64 // 0 for any
}

func (s source) isBuiltIn(name string) bool {
	_, err := os.Stat(s.path)
	return s.path == name && errors.Is(err, fs.ErrNotExist)
}

// series returns the levels that the path names, or nil if it is a house.
func (s source) series() (*session.Series, error) {
	if s.isBuiltIn("blocks") {
		return session.Campaign(), nil
	}
	if !sokoban.IsCollection(s.path) {
		return nil, nil
	}
	file, err := os.Open(s.path)
	if err != nil {
		return nil, fileError("read", s.path, err)
	}
	defer file.Close()
	series, err := session.ReadCollection(fileID(s.path), s.path, file)
	return series, fileError("read", s.path, err)
}

// open returns the house to begin with, and the series if play is to go on through it.
func (s source) open() (*load.House, *session.Series, error) {
	series, err := s.series()
	var loaded *load.House
	switch {
	case err != nil:
	case series != nil:
		var level session.Level
		level, err = series.Numbered(cmp.Or(s.level, 1))
		if err == nil {
			loaded, err = level.House()
		}
	case s.level != 0:
		err = fmt.Errorf("%s is one house, and has no levels to choose from", s.path)
	case s.isBuiltIn("endless"):
		loaded, err = session.EndlessRun(cmp.Or(s.seed, uint64(rand.Uint32())))
	default:
		loaded, err = openHouse(s.path)
	}
	if s.level != 0 {
		series = nil
	}
	return loaded, series, err
}

// houses yields every house that the source names.
func (s source) houses() iter.Seq2[*load.House, error] {
	return func(yield func(*load.House, error) bool) {
		loaded, series, err := s.open()
		if !yield(loaded, err) || err != nil || series == nil {
			return
		}
		for _, level := range series.Levels[1:] {
			if !yield(level.House()) {
				return
			}
		}
	}
}
