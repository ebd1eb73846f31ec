package world

import (
	"slices"
	"strings"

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
		if value != 0 && s.Counters == nil {
			s.Counters = map[house.Name]int{}
		}
		if value != 0 {
			s.Counters[g.Story.Counters[id]] = value
		}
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

func (g *Game) knownVerbs() (verbs []house.Verb) {
	for at, known := range g.known {
		if known {
			verbs = append(verbs, g.Story.BareVerbs()[at])
		}
	}
	return verbs
}

func (g *Game) learn(word house.Verb) {
	if at, found := g.Story.BareVerb(word); found {
		mark(g, &g.known[at])
	}
}

// learnWords notes the verbs with no noun that a text has, in any plain form: sings and singing tell of sing.
func (g *Game) learnWords(text string) {
	if len(g.known) == 0 {
		return
	}
	words := strings.Fields(string(story.PhraseOf(text)))
	for i, word := range words {
		for _, ending := range [...]string{"", "s", "es", "d", "ed", "ing"} {
			stem, ends := strings.CutSuffix(word, ending)
			if !ends || stem == "" {
				continue
			}
			g.learnStem(stem, words[i+1:])
			if len(ending) > 1 {
				g.learnStem(stem+"e", words[i+1:])           // dancing
				g.learnStem(stem[:len(stem)-1], words[i+1:]) // humming
			}
		}
	}
}

// learnStem also tries the word with the next, and the verbs that the author has given it as a word for.
func (g *Game) learnStem(stem string, following []string) {
	g.learn(house.Verb(stem))
	if len(following) > 0 {
		g.learn(house.Verb(stem + " " + following[0]))
	}
	for _, name := range g.Story.Meanings(house.Key(stem)) {
		g.learn(house.Verb(name))
	}
}

// Fill puts the values of any counters in an author's text.
func (g *Game) Fill(text string) string { return g.Story.Fill(text, g.storyState()) }

// TextOf returns the author's description of a room, a door, an item or the player, as it now is.
func (g *Game) TextOf(t Target) string {
	subject, usual := story.PlayerSubject(), g.House.Player.Text
	switch t.Kind {
	case ARoom:
		subject, usual = story.RoomSubject(t.Room), g.House.Rooms[t.Room].Text
	case ADoor:
		subject.Thing, usual = t.Thing(), g.House.Doors[t.Exit.Door].Text
	case AnItem:
		subject.Thing, usual = t.Thing(), g.House.Items[t.Item].Text
	case Oneself:
	default:
		return ""
	}
	return g.Story.Describe(subject, usual, g.storyState())
}

// shown is TextOf for a text that the player is about to see.
func (g *Game) shown(t Target) string {
	text := g.TextOf(t)
	g.learnWords(text)
	return text
}
