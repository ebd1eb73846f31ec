package story

import (
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// Synonyms is a words statement.
type Synonyms struct {
	Name    syntax.Field
	Matched bool // the name is the house's own; otherwise it had better be a built-in verb
}

// Meanings returns the names that the author has given a word for.
func (w *wording) Meanings(word house.Key) []house.Key { return w.synonyms[word] }

// WordsFor returns what the author has called a door.
func (w *wording) WordsFor(door house.DoorID) []house.Key { return w.doorWords[door] }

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
		isKnown := r.isItem(name.Text) || r.isRoom(name.Text) || topics[phrase] || isBare || isVerb
		s.Synonyms = append(s.Synonyms, Synonyms{Name: name, Matched: isKnown})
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
