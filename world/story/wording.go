package story

import (
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// wording is what the describe and words statements say.
type wording struct {
	Descriptions []Description
	Synonyms     []Synonyms
	describing   map[Subject][]*Description
	synonyms     map[house.Key][]house.Key // the names that each other word stands for
	doorWords    map[house.DoorID][]house.Key
}

// Subject is what a description is of: a room, or if Room is NoRoom, a thing. With neither, it is the player.
type Subject struct {
	Room house.RoomID
	Thing
}

// PlayerSubject is the player as a Subject.
func PlayerSubject() Subject { return Subject{house.NoRoom, DoorThing(-1)} }

// Description is a text that takes the place of another while a condition holds.
type Description struct {
	Subject
	Condition Condition // nil if it always does
	Text      string
	source    syntax.Span
}

// Synonyms is a words statement.
type Synonyms struct {
	Name    syntax.Field
	Matched bool // the name is the house's own; otherwise it had better be a built-in verb
}

// HasWording reports whether the house has any describe or words statement.
func (w *wording) HasWording() bool { return len(w.Descriptions)+len(w.Synonyms) > 0 }

// Meanings returns the names that the author has given a word for.
func (w *wording) Meanings(word house.Key) []house.Key { return w.synonyms[word] }

// WordsFor returns what the author has called a door.
func (w *wording) WordsFor(door house.DoorID) []house.Key { return w.doorWords[door] }

// Describe returns the first description of a subject that holds, or else its usual text, with any counters filled in.
func (s *Story) Describe(subject Subject, usual string, state State) string {
	subject.Thing = s.indexed(subject.Thing)
	for _, d := range s.describing[subject] {
		if d.Condition == nil || d.Condition.Holds(state) {
			return s.Fill(d.Text, state)
		}
	}
	return s.Fill(usual, state)
}

// RoomSubject is a room as a Subject.
func RoomSubject(room house.RoomID) Subject { return Subject{room, DoorThing(-1)} }

func (r *reader) readDescriptions(w *wording) {
	for _, s := range r.Statements(syntax.Describe) {
		d, mistake := r.readDescription(s.Fields())
		if mistake != nil {
			r.Report(mistake)
			continue
		}
		d.source = s.Span()
		r.counters.noteShown(d.Text)
		w.Descriptions = append(w.Descriptions, d)
	}
	w.describing = map[Subject][]*Description{}
	for i := range w.Descriptions {
		d := &w.Descriptions[i]
		earlier := w.describing[d.Subject]
		if at := slices.IndexFunc(earlier[:min(len(earlier), mostCompared)], func(e *Description) bool { return covers(e.Condition, d.Condition) }); at >= 0 {
			r.warnOfHidden("description", d.source, earlier[at].source)
		}
		w.describing[d.Subject] = append(earlier, d)
	}
}

func (r *reader) readDescription(fields syntax.Fields) (d Description, mistake *house.Diagnostic) {
	d.Subject, mistake = r.readSubject(&fields)
	if mistake == nil && fields.Peek().Folded() == "if" {
		fields.Next()
		d.Condition, mistake = r.readCondition(&fields)
	}
	if mistake != nil {
		return d, mistake
	}
	at := fields.Rest().Span
	text, _ := fields.Text()
	if !fields.InText() || text.Text == "" {
		return d, house.ErrorAt(at, "a colon and a text are needed; write it as describe NAME if CONDITION: TEXT")
	}
	d.Text = text.Text
	return d, nil
}

func (r *reader) readSubject(fields *syntax.Fields) (Subject, *house.Diagnostic) {
	ahead := *fields
	name := house.Name(ahead.Name().Text)
	switch room, isRoom := r.RoomNamed(name); {
	case isRoom && !r.atDoor(*fields):
		r.Note(house.ARoom, fields.Name())
		return RoomSubject(room), nil
	case r.IsPlayer(name):
		*fields = ahead
		return PlayerSubject(), nil
	}
	things, mistake := r.readThings(fields)
	return Subject{house.NoRoom, things.First()}, mistake
}

// readSynonyms needs the rules, for the verbs and the topics.
func (r *reader) readSynonyms(s *Story) {
	topics := map[Phrase]bool{}
	for key := range s.topics {
		topics[key.phrase] = true
	}
	s.synonyms, s.doorWords = map[house.Key][]house.Key{}, map[house.DoorID][]house.Key{}
	for _, statement := range r.Statements(syntax.Words) {
		fields := statement.Fields()
		if r.givesDoorWords(fields) {
			r.readDoorWords(&s.wording, fields)
			continue
		}
		name := fields.Name()
		words := listed(fields)
		if len(words) == 0 {
			r.Report(house.ErrorAt(name.Span, "no other words are given; write it as words NAME WORD WORD"))
			continue
		}
		r.NoteAny(name)
		key, phrase := house.Name(name.Text).Key(), PhraseOf(name.Text)
		_, isBare := s.BareVerb(house.Verb(key))
		_, isVerb := slices.BinarySearch(s.verbs, house.Verb(key))
		s.Synonyms = append(s.Synonyms, Synonyms{name, r.isItem(name.Text) || r.isRoom(name.Text) || topics[phrase] || isBare || isVerb})
		for _, word := range words {
			s.synonyms[word] = append(s.synonyms[word], key)
			if house.Key(phrase) != key {
				s.synonyms[word] = append(s.synonyms[word], house.Key(phrase))
			}
		}
	}
}

// givesDoorWords tells "words Hall N gate" from "words Attic upstairs loft", where no door leads that way.
func (r *reader) givesDoorWords(fields syntax.Fields) bool {
	if !r.atDoor(fields) {
		return false
	}
	room, _ := r.RoomNamed(house.Name(fields.Name().Text))
	dir := house.Name(fields.Name().Text)
	isInitial := len(dir) == 1
	return isInitial || len(r.ExitsToward(room, house.ParseDirection(dir))) > 0 && len(listed(fields)) > 0
}

func (r *reader) readDoorWords(w *wording, fields syntax.Fields) {
	room, dir := fields.Name(), fields.Name()
	exit, mistake := r.FindExit(room, dir)
	words := listed(fields)
	switch {
	case mistake != nil:
		r.Report(mistake)
	case len(words) == 0:
		r.Report(house.ErrorAt(dir.Span, "no other words are given; write it as words ROOM DIR WORD WORD"))
	default:
		w.Synonyms = append(w.Synonyms, Synonyms{room, true})
		w.doorWords[exit.Door] = append(w.doorWords[exit.Door], words...)
	}
}

// listed takes the names that are left, less any colon before them or commas between.
func listed(fields syntax.Fields) (words []house.Key) {
	fields = fields.Part(0, len(fields.Rest().Text))
	for !fields.IsBlank() && !fields.InText() {
		if word := strings.Trim(fields.Name().Text, ",;"); word != "" {
			words = append(words, house.Name(plaintext.Printable(word)).Key())
		}
	}
	return words
}
