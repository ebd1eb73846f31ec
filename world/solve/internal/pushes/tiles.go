package pushes

import (
	"image"

	"latchkey/world/blocks"
)

// tile is an index into a board's cells.
type tile uint16

// heading is an index into blocks.Steps.
type heading uint8

const (
	north heading = iota
	east
	south
	west
	headings // how many there are
)

func (h heading) opposite() heading { return (h + 2) % headings }

func (h heading) step() image.Point { return blocks.Steps()[h] }

// tileSet is a set that can be emptied in constant time.
type tileSet struct {
	addedIn    []uint64 // by tile: the last generation that had it
	generation uint64
}

func newTileSet(tiles int) tileSet {
	return tileSet{addedIn: make([]uint64, tiles), generation: 1}
}

func (s *tileSet) has(t tile) bool { return s.addedIn[t] == s.generation }
func (s *tileSet) add(t tile)      { s.addedIn[t] = s.generation }
func (s *tileSet) remove(t tile)   { s.addedIn[t] = 0 }
func (s *tileSet) clear()          { s.generation++ }
