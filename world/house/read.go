package house

import (
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"
)

// Read reads a house file. Lines that had to be guessed or left out are in the
// diagnostics, by line. The error is a *Refusal, unless reading itself failed.
func Read(file io.Reader) (*House, []Diagnostic, error) {
	return ReadIn(nil, file)
}

// ReadIn is Read for a house that may name PNG files in a folder.
func ReadIn(folder fs.FS, file io.Reader) (*House, []Diagnostic, error) {
	text, err := Decode(file)
	if err != nil {
		return nil, nil, err
	}
	r := interpret(splitLines(text), folder)
	if again := r.asPasted(text); again != nil {
		r = again
	}
	if r.refusal != nil {
		return nil, ByLine(r.diagnostics), r.refusal
	}
	r.Text = r.withPaintedRows(text)
	return r.House, ByLine(r.diagnostics), nil
}

// Decode reads a text file in any common encoding, within the limits of a house file.
func Decode(file io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return "", err
	}
	text, refusal := decode(data)
	if refusal != nil {
		return "", refusal
	}
	return text, nil
}

type keyword string

// statement is a line: its first word, and the fields after it.
type statement struct {
	fields
	word    string
	keyword keyword
	line    int
	rows    []string // of a tiles statement
	gear    []option // of an item, until its action is known
	ended   bool     // by its "end"
}

func newStatement(text string, line int) (statement, bool) {
	s := statement{fields: fields{rest: text}, line: line}
	s.word = s.next()
	s.keyword = keyword(fold(s.word))
	return s, s.word != "" || s.literal
}

func splitLines(text string) iter.Seq[statement] {
	return func(yield func(statement) bool) {
		lines := strings.Split(text, "\n")
		for i := 0; i < len(lines); i++ {
			s, ok := newStatement(lines[i], i+1)
			if s.keyword == tilesKeyword {
				s.marks = true
				i += s.takeRows(lines[i+1:])
			}
			if ok && !yield(s) {
				return
			}
		}
	}
}

// reader builds a House from statements.
type reader struct {
	*House
	report
	refusal     *Refusal
	declared    []Key // the rooms that have a room statement, by RoomID
	containers  map[Key][]ItemID
	nearest     map[Key]RoomID
	comparisons int
	folder      fs.FS
	painted     []paintedGrid
}

// pass reads all the statements of one keyword.
type pass struct {
	keyword keyword
	read    func(*reader, []statement)
}

// passes are ordered so that whatever a statement names has been read before it.
func passes() []pass {
	return []pass{
		{"format", (*reader).readFormat},
		{"room", (*reader).readRooms},
		{"door", (*reader).readDoors},
		{"item", (*reader).readItems},
		{"start", (*reader).readStart},
		{"title", (*reader).readTitle},
		{"intro", func(r *reader, all []statement) { r.Intro = paragraph(all) }},
		{"ending", func(r *reader, all []statement) { r.Ending = paragraph(all) }},
		{"goal", (*reader).readGoals},
		{"on", (*reader).readTriggers},
		{tilesKeyword, (*reader).readTiles},
		{"creature", (*reader).readCreatures},
	}
}

func interpret(statements iter.Seq[statement], folder fs.FS) *reader {
	r := &reader{
		House:      &House{rooms: map[Key]RoomID{}, items: map[Key][]ItemID{}, triggers: map[ItemID][]*Trigger{}},
		containers: map[Key][]ItemID{},
		nearest:    map[Key]RoomID{},
		folder:     folder,
	}
	grouped := map[keyword][]statement{}
	for _, p := range passes() {
		grouped[p.keyword] = nil
	}
	for s := range statements {
		if group, known := grouped[s.keyword]; known {
			s.literal = s.literal && slices.Contains([]keyword{"title", "intro", "ending"}, s.keyword)
			grouped[s.keyword] = append(group, s)
		} else if r.errors <= mostListed { // or the message would only be thrown away
			r.unknownStatement(s)
		}
	}
	for _, p := range passes() {
		if p.read(r, grouped[p.keyword]); r.refusal != nil {
			return r
		}
	}
	r.warnOfDoorlessRooms()
	r.index()
	return r
}

func (r *reader) unknownStatement(s statement) {
	for _, p := range passes() {
		if len(p.keyword) > 2 && Key(s.keyword).EditsTo(Key(p.keyword), 1) <= 1 && s.peek() != "" {
			r.leaveOut(s.line, quote(s.word)+" is not a statement; did you mean "+quote(p.keyword)+"?")
			return
		}
	}
	r.leaveOut(s.line, quote(s.word)+" is not a statement; begin the line with room, door, item or start, or with # if it is a heading or a comment")
}

func (r *reader) index() {
	for id, item := range r.Items {
		if item.Action == Light {
			r.Lamps = append(r.Lamps, ItemID(id))
		}
		if item.Action != "" {
			r.verbs = append(r.verbs, item.Action)
		}
	}
	for i := range r.Triggers {
		trigger := &r.Triggers[i]
		if trigger.IsPrize() {
			continue
		}
		r.verbs = append(r.verbs, trigger.Verb)
		for _, effect := range trigger.Effects {
			if effect.Kind == LightEffect {
				r.Lamps = append(r.Lamps, effect.Items...)
			}
		}
		first := trigger.Items[0]
		r.triggers[first] = append(r.triggers[first], trigger)
	}
	// Items of one name share a list, or thousands of each would make millions.
	for _, namesakes := range r.items {
		if shared := r.triggers[namesakes[0]]; shared != nil {
			for _, item := range namesakes {
				r.triggers[item] = shared
			}
		}
	}
	slices.Sort(r.Lamps)
	r.Lamps = slices.Compact(r.Lamps)
	slices.Sort(r.verbs)
	r.verbs = slices.Compact(r.verbs)
}
