package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/story"
)

// memoryPart is what a story remembers, beside its rules.
type memoryPart struct {
	counters []int
	turn     int    // counted only in a house that has rules for turns
	known    []bool // by verb with no noun: the player has met the word
}

type savedMemory struct {
	Counters map[house.Name]int `json:"counters,omitempty"` // those that are not 0
	Turn     int                `json:"turn,omitempty"`
	Known    []house.Verb       `json:"known,omitempty"`
}

func (p *memoryPart) start(g *Game) {
	*p = memoryPart{counters: make([]int, len(g.Story.Counters)), known: make([]bool, len(g.Story.BareVerbs()))}
}

func (p *memoryPart) unshare() { p.counters, p.known = slices.Clone(p.counters), slices.Clone(p.known) }

func (p *memoryPart) writeKey(w *keyWriter) {
	w.numbers(p.counters...)
	if w.wants(Clock) {
		w.numbers(p.turn)
	}
	if w.wants(TextsRead) {
		for some := range slices.Chunk(p.known, 8) {
			w.flags(some...)
		}
	}
}

func (p *memoryPart) save(g *Game, s *Snapshot) {
	s.savedMemory = savedMemory{Turn: p.turn, Known: g.knownVerbs()}
	for id, value := range p.counters {
		if value == 0 {
			continue
		}
		if s.Counters == nil {
			s.Counters = map[house.Name]int{}
		}
		s.Counters[g.Story.Counters[id]] = value
	}
}

func (p *memoryPart) restore(r *restorer, s *Snapshot) {
	p.turn = max(s.Turn, 0)
	for name, value := range s.Counters {
		if id, known := r.Story.CounterNamed(name); known {
			p.counters[id] = min(max(value, 0), story.MostCount)
		} else {
			r.fail("the flag", name)
		}
	}
	for _, verb := range s.Known {
		r.learn(verb)
	}
}

func (*memoryPart) carry(*carrier, *Snapshot) {}
