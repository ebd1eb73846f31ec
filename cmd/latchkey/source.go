//go:build !js

package main

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"

	"latchkey/scene/session"
	"latchkey/world/load"
)

// source is what the command line names to play: a house, or levels.
type source struct {
	path  string
	level int    // 0 for all of them
	seed  uint64 // 0 for any
}

func (s source) isBuiltIn(name string) bool { return s.path == name && isMissing(s.path) }

// read returns either the one house that the source names, or its series.
func (s source) read() (loaded *load.House, series *session.Series, err error) {
	switch {
	case s.isBuiltIn("blocks"):
		series = session.Campaign()
	case s.isBuiltIn("endless"):
		loaded, err = session.EndlessRun(cmp.Or(s.seed, uint64(rand.Uint32())))
	default:
		loaded, series, err = openFile(s.path)
	}
	switch {
	case err != nil || s.level == 0:
		return loaded, series, err
	case series == nil:
		return nil, nil, fmt.Errorf("%s is one house, and has no levels to choose from", s.path)
	}
	level, err := series.Numbered(s.level)
	if err != nil {
		return nil, nil, err
	}
	loaded, err = s.houseOf(level)
	return loaded, nil, err
}

func (s source) houseOf(level session.Level) (*load.House, error) {
	loaded, err := level.House()
	return loaded, fileError("read", s.path, err)
}

// open returns the house to begin with, and the series if play is to go on through it.
func (s source) open() (*load.House, *session.Series, error) {
	loaded, series, err := s.read()
	if series != nil {
		loaded, err = s.houseOf(series.Levels[0])
	}
	return loaded, series, err
}

// houses yields every house that the source names.
func (s source) houses() iter.Seq2[*load.House, error] {
	return func(yield func(*load.House, error) bool) {
		loaded, series, err := s.read()
		if series == nil {
			yield(loaded, err)
			return
		}
		for _, level := range series.Levels {
			if !yield(s.houseOf(level)) {
				return
			}
		}
	}
}
