package editor

import (
	"slices"
	"strconv"

	"latchkey/world/edit"
	"latchkey/world/house"
)

// Form is what can be changed of something by clicking.
type Form struct {
	Heading string
	Fields  []Field
}

// Field is one control of a form.
type Field struct {
	ID      string
	Label   string
	Kind    FieldKind
	Value   string // "yes" for a box that is ticked
	Choices []Choice

	// A field has an Edit, or else is a button for a Request.
	Edit    func(value string) (edit.Change, error)
	Request Request
	Subject edit.Subject // that the request is about
	Line    int          // that a Link selects
}

// FieldKind is what sort of control a field is.
type FieldKind string

// The kinds.
const (
	ShortText FieldKind = "short"
	LongText  FieldKind = "long"
	List      FieldKind = "list"
	TickBox   FieldKind = "tick"
	Button    FieldKind = "button"
	Link      FieldKind = "link" // a button that leads to another form
)

// IsButton reports whether a field is clicked, and has no value.
func (k FieldKind) IsButton() bool { return k == Button || k == Link }

// Choice is an entry of a list.
type Choice struct{ Value, Label string }

// Request is what a button asks of the page, where more than an edit is needed.
type Request uint8

// The requests.
const (
	NoRequest Request = iota
	AddThing
	AddPerson
	ChoosePicture
	WriteRule
	PlayHere
	Select
)

// Field returns the one with an ID.
func (f Form) Field(id string) (Field, bool) {
	at := slices.IndexFunc(f.Fields, func(field Field) bool { return field.ID == id })
	if at < 0 {
		return Field{}, false
	}
	return f.Fields[at], true
}

const ticked = "yes"

// sure is an Edit that cannot be refused.
func sure(change func(string) edit.Change) func(string) (edit.Change, error) {
	return func(value string) (edit.Change, error) { return change(value), nil }
}

func tick(id, label string, isTicked bool, change func(isTicked bool) edit.Change) Field {
	f := Field{ID: id, Label: label, Kind: TickBox, Edit: sure(func(value string) edit.Change { return change(value == ticked) })}
	if isTicked {
		f.Value = ticked
	}
	return f
}

// list makes a List. A value that is not among the choices is added, so that it shows.
func list(id, label, value string, choices []Choice, change func(string) (edit.Change, error)) Field {
	at := slices.IndexFunc(choices, func(c Choice) bool { return house.Name(c.Value).Key() == house.Name(value).Key() })
	if at < 0 {
		at, choices = len(choices), slices.Concat(choices, named([]string{value}))
	}
	return Field{ID: id, Label: label, Kind: List, Value: choices[at].Value, Choices: choices, Edit: change}
}

func button(id, label string, change func() edit.Change) Field {
	return Field{ID: id, Label: label, Kind: Button, Edit: sure(func(string) edit.Change { return change() })}
}

func request(id, label string, r Request, subject edit.Subject) Field {
	return Field{ID: id, Label: label, Kind: Button, Request: r, Subject: subject}
}

func link(label string, line int) Field {
	return Field{ID: "line" + strconv.Itoa(line), Label: label, Kind: Link, Request: Select, Line: line}
}

// named makes choices of names, after any others.
func named(names []string, first ...Choice) []Choice {
	return append(first, mapped(names, func(name string) Choice { return Choice{name, house.Name(name).Shown()} })...)
}
