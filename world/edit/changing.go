package edit

import (
	"errors"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Use is an item's type and action.
type Use struct {
	Type   house.Type
	Action house.Verb // with the type USE
}

// UseOf returns what an item is declared as, less the action that a fixed one may have.
func UseOf(item *house.Item) Use {
	if item.Type() != house.Use {
		return Use{Type: item.Type()}
	}
	return Use{house.Use, item.Action}
}

func (u Use) String() string {
	if u.Action == "" {
		return string(u.Type)
	}
	return string(u.Type) + " " + string(u.Action)
}

// SetUse changes an item's type. Its options go before any action, since all that follows read is text.
func (s *Source) SetUse(id house.ItemID, use Use) Change {
	item := &s.Items[id]
	d, found := s.declarationAt(item.Source.Line)
	if !found || len(d.typed) == 0 {
		return s.changed(item.Source.Line)
	}
	words := []string{string(use.Type)}
	for _, o := range d.options {
		if o.Column > d.typed[0].Column {
			words = append(words, o.Key+"="+o.Value.Text)
		}
	}
	if use.Action != "" {
		words = append(words, string(use.Action))
	}
	// The text gets its colon, without which it may not be read alike after the new type.
	edits := append(d.textEdits(item.Text), syntax.Replace(d.typed[0].To(d.last), strings.Join(words, " ")))
	return s.changed(d.lineAfterTextEdits(), edits...)
}

// SetDoorState opens, closes or locks a door.
func (s *Source) SetDoorState(door house.DoorID, state house.State) Change {
	line := s.Doors[door].Source.Line
	d, found := s.declarationAt(line)
	if !found {
		return s.changed(line)
	}
	statement, _ := s.StatementAt(line)
	var before syntax.Field
	for fields := statement.Fields(); fields.Peek().Column < d.names[0].Column; {
		before = fields.Next()
	}
	if s.Doors[door].State != house.Open || house.IsState(before.Text) {
		return s.changed(line, syntax.Replace(before.Span, state.String()))
	}
	return s.changed(line, syntax.InsertBefore(d.names[0], state.String()+" "))
}

// Move puts an item or a person in another place.
func (s *Source) Move(id house.ItemID, to house.Place) (Change, error) {
	item := &s.Items[id]
	if item.Role != house.Plain && to.Room == house.NoRoom {
		return Change{}, errors.New("people and scenery can only be in a room")
	}
	if item.Fixed && to == house.InHand() {
		return Change{}, errors.New("what is fixed in place cannot be held")
	}
	for outer := to.Container; outer != house.NoItem; outer = s.Items[outer].Place.Container {
		if outer == id {
			return Change{}, errors.New("a thing cannot be inside itself")
		}
	}
	d, found := s.declarationAt(item.Source.Line)
	if !found {
		return s.changed(item.Source.Line), nil
	}
	return s.changed(d.line, syntax.Replace(d.names[1], string(s.PlaceName(to)))), nil
}

// Mend does what a diagnostic advises.
func (s *Source) Mend(d house.Diagnostic) Change { return s.changed(d.Line, d.Mend) }
