package world

import (
	"encoding/binary"
	"image"

	"latchkey/world/story"
)

// state is all that changes in play. It changes only through the history, so
// that any command can be undone.
type state struct {
	progressPart
	playerPart
	roomsPart
	rulesPart
	memoryPart
	doorsPart
	itemsPart
	boardsPart boardsPart
	nightPart  nightPart
}

// part is a piece of the state. Its file has all that must know its fields, and
// state_test.go fails if one of them is left out of any of these, or of undo.
type part interface {
	start(*Game)
	// unshare replaces the slices, maps and pointers that a plain copy has in common with its original.
	unshare()
	writeKey(*keyWriter)
	save(*Game, *Snapshot)
	restore(*restorer, *Snapshot)
	// carry takes out of a snapshot what must not go into another version of the house.
	carry(*carrier, *Snapshot)
}

// placedPart is a part with things that stand on tiles.
type placedPart interface {
	// settle follows every part's restore, when it is known which tiles are free.
	settle(*restorer, *Snapshot)
}

// parts are in the order in which they start and settle.
func (s *state) parts() []part {
	return []part{&s.progressPart, &s.playerPart, &s.roomsPart, &s.rulesPart, &s.memoryPart, &s.doorsPart, &s.itemsPart, &s.boardsPart, &s.nightPart}
}

// Detail is a set of the things that a key may leave out.
type Detail uint8

// The details.
const (
	Poses       Detail = 1 << iota // where in its room or its place each thing is, and which way it faces
	Tally                          // moves, the score, and which finds have been scored
	Whereabouts                    // the player's room, and the rooms seen
	RulesRun                       // but for those that run once
	TextsRead
	Clock // the turn
)

// Key is the same for two games of a house if they differ in nothing but some details.
func (g *Game) Key(ignoring Detail) string {
	w := keyWriter{ignoring: ignoring, story: g.Story}
	for _, p := range g.parts() {
		p.writeKey(&w)
	}
	return string(w.key)
}

type keyWriter struct {
	key      []byte
	ignoring Detail
	story    *story.Story
}

func (w *keyWriter) wants(d Detail) bool { return w.ignoring&d == 0 }

func (w *keyWriter) numbers(values ...int) {
	for _, value := range values {
		w.key = binary.AppendVarint(w.key, int64(value))
	}
}

// flags packs up to eight.
func (w *keyWriter) flags(values ...bool) {
	var packed byte
	for i, value := range values {
		if value {
			packed |= 1 << i
		}
	}
	w.key = append(w.key, packed)
}

func (w *keyWriter) text(text string) {
	w.numbers(len(text))
	w.key = append(w.key, text...)
}

func (w *keyWriter) tile(tile image.Point) {
	if w.wants(Poses) {
		w.numbers(tile.X, tile.Y)
	}
}

func (w *keyWriter) pose(a Actor) {
	w.tile(a.Tile)
	if w.wants(Poses) {
		w.numbers(int(a.Facing))
	}
}
