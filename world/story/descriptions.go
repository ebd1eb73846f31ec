package story

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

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
