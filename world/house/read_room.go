package house

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"latchkey/world/house/syntax"
)

func (r *Resolver) readRooms() {
	statements := r.statements[syntax.Room]
	r.Rooms = make([]Room, 0, min(len(statements), maxRooms))
	for _, s := range statements {
		if r.Refusal == nil {
			r.readRoom(s)
		}
	}
}

func (r *Resolver) readRoom(s syntax.Statement) {
	fields := s.Fields()
	name := fields.Name()
	if name.Text == "" {
		r.leaveOut(name.Span, "this room has no name; write room NAME")
		return
	}
	r.Note(ARoom, name)
	id, repeated := r.RoomNamed(Name(name.Text))
	if repeated {
		r.warn(name.Span, fmt.Sprintf("the room %s is on line %d already, so both are one room; remove or rename one", quote(name.Text), r.Rooms[id].Source.Line))
	} else {
		id = r.addRoom(Name(name.Text), s.Span())
		r.declared = append(r.declared, Name(name.Text).Key())
	}
	room := &r.Rooms[id]
	for _, o := range fields.Options() {
		switch value := o.Value.Folded(); {
		case o.Key == "style":
			room.Style, room.StyleSource = Name(o.Value.Text), o.Span
		case o.Key == "light" && (value == "dark" || value == "lit"):
			room.Dark = value == "dark"
			r.dark = r.dark || room.Dark
		default:
			r.unknownOption(o, "style= and light=dark|lit")
		}
	}
	r.warnOfStrandedWord(name, fields)
	room.Text = cmp.Or(room.Text, r.description(&fields))
}

// strandedWord matches the second word of a name that has become the first of a description.
var strandedWord = regexp.MustCompile(`^(\pL+) (?:It|The|A|An|There|This|You) \p{Ll}`)

func (r *Resolver) warnOfStrandedWord(name syntax.Field, fields syntax.Fields) {
	word := fields.Peek()
	if text, marked := fields.Text(); !marked && strandedWord.MatchString(text.Text) {
		joined := name.Text + "_" + word.Text
		warning := WarningAt(word.Span, quote(word.Text)+" is taken as part of the description; if it is part of the name, write "+joined)
		if word.Column == name.End+1 {
			warning.Mend = syntax.Replace(name.To(word.Span), joined)
		}
		r.Report(warning)
	}
}

func (r *Resolver) addRoom(name Name, source syntax.Span) RoomID {
	if len(r.Rooms) == maxRooms {
		r.refuse(source, "the house", "100,000 rooms")
		return 0
	}
	id := RoomID(len(r.Rooms))
	r.Rooms = append(r.Rooms, Room{Name: name, Source: source})
	r.rooms[name.Key()] = id
	return id
}

// roomOrNew returns the room of that name, creating it if need be.
func (r *Resolver) roomOrNew(name syntax.Field) RoomID {
	r.Note(ARoom, name)
	if id, exists := r.RoomNamed(Name(name.Text)); exists {
		return id
	}
	r.Report(r.undeclaredRoom(name))
	return r.addRoom(Name(name.Text), name.Span)
}

func (r *Resolver) undeclaredRoom(name syntax.Field) *Diagnostic {
	created := "the room " + quote(name.Text) + " is not declared, so it was created; "
	isMark := func(c rune) bool { return unicode.IsPunct(c) || unicode.IsSymbol(c) }
	if bare := strings.TrimFunc(name.Text, isMark); r.IsDeclaredRoom(Name(bare)) {
		return WarningAt(name.Span, created+"did you mean "+quote(bare)+"?").Suggesting(bare)
	}
	if isTypeInCapitals(name.Text) {
		return WarningAt(name.Span, created+"an item's place comes before its type, as in item cup Hall "+name.Text)
	}
	declaration := "room " + name.Text
	return WarningAt(name.Span, created+"add the line "+quote(declaration)).mendedBy(syntax.InsertLine(name.Span, declaration))
}

func (r *Resolver) readStart() {
	statements, chosenOn := r.statements[syntax.Start], 0
	for _, s := range statements {
		fields := s.Fields()
		switch name := fields.Name(); {
		case name.Text == "":
			r.leaveOut(name.Span, "start names no room; write start ROOM")
		case chosenOn != 0:
			r.warnOfExtra(s, chosenOn)
		case len(r.Rooms) > 0 && !r.reportIfMisspelt(name):
			r.Start, chosenOn = r.roomOrNew(name), name.Line
			r.ExpectEnd(&fields)
		}
	}
	if len(r.Rooms) == 0 {
		r.Refusal = r.noRoom()
	} else if len(statements) == 0 {
		first := r.Rooms[0]
		start := "start " + string(first.Name)
		r.Report(WarningAt(first.Source, "there is no start, so the game starts in "+quote(first.Name)+"; add the line "+quote(start)).
			mendedBy(syntax.InsertLine(first.Source, start)))
	}
}

// noRoom returns the refusal of a house with no room. No diagnostic is shown for one, so it tells of a room that was left out.
func (r *Resolver) noRoom() *syntax.Refusal {
	reason := `the house has no room; begin with a line such as "room Hall"`
	if d := r.nearRoom; d != nil {
		reason = fmt.Sprintf("the house has no room, since on line %d %s", d.Line, d.Message)
	}
	return &syntax.Refusal{Reason: reason}
}

// WarnOfDoorlessRooms comes after the story, whose effects may lead to such a room.
// It passes over an undeclared room, which has its warning and is often a slip.
func (r *Resolver) WarnOfDoorlessRooms() {
	ledTo := map[RoomID]bool{r.Start: len(r.arrivals) > 0}
	for _, room := range r.arrivals {
		ledTo[room] = true
	}
	for id, room := range r.Rooms[:len(r.declared)] {
		if len(room.Exits) == 0 && len(r.Rooms) > 1 && !ledTo[RoomID(id)] {
			r.warn(room.Source, "the room "+quote(room.Name)+" has no door; add one, or remove the room")
		}
	}
}
