package edit

import (
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// declaration is where the parts of a room's, a door's, an item's or a person's line stand.
type declaration struct {
	line    int
	names   []syntax.Span // itself and its place, or a door's two rooms
	typed   []syntax.Span // an item's type, and any action
	options []syntax.Option
	slot    syntax.Span // what a new option follows
	last    syntax.Span // what the text follows
	tail    syntax.Span // from there to the end of the line
	comment string      // that ends the line
}

// declarationAt reports false for a line that declares nothing, or that cannot be taken apart.
func (s *Source) declarationAt(line int) (d declaration, found bool) {
	statement, _ := s.StatementAt(line)
	if s.DeclaredAt(line) == (Subject{}) {
		return d, false
	}
	d.line = line
	fields := statement.Fields()
	d.names = s.takeNames(statement, &fields)
	if len(d.names) == 0 {
		return d, false
	}
	d.last = d.names[len(d.names)-1]
	d.takeOptions(&fields)
	d.slot = d.last
	if statement.Keyword() == syntax.Item {
		d.takeType(&fields)
	}
	d.tail = syntax.Span{Line: line, Column: d.last.End, End: max(statement.Span().End, d.last.End)}
	if item, isItem := s.Item(s.DeclaredAt(line)); !isItem || s.Items[item].Action != house.Read {
		d.comment = commentIn(fields)
	}
	return d, true
}

// takeNames goes by the reader's mentions, since a name may have been written in several words.
func (s *Source) takeNames(statement syntax.Statement, fields *syntax.Fields) (names []syntax.Span) {
	wanted := 2
	if statement.Keyword() == syntax.Room {
		wanted = 1
	}
	mentions := s.mentions[statement.Line()]
	for len(names) < wanted {
		field := fields.Name()
		at := slices.IndexFunc(mentions, func(m house.Mention) bool { return m.End == field.End })
		switch {
		case field.Text == "":
			return nil
		case at >= 0:
			names = append(names, mentions[at].Span)
		case len(names) == 1 && s.IsPlayer(house.Name(field.Text)):
			names = append(names, field.Span)
		}
	}
	return names
}

func (d *declaration) takeOptions(fields *syntax.Fields) {
	for _, o := range fields.Options() {
		d.options, d.last = append(d.options, o), o.Span
	}
}

func (d *declaration) takeType(fields *syntax.Fields) {
	word := fields.Next()
	d.typed, d.slot, d.last = []syntax.Span{word.Span}, word.Span, word.Span
	d.takeOptions(fields)
	if house.TypeSpelt(word.Text) == house.Use && fields.Peek().Text != "" {
		d.last = fields.Name().Span
		d.typed = append(d.typed, d.last)
		if word := fields.Peek(); strings.Contains(word.Text, "=") {
			d.takeOptions(fields)
		}
	}
}

func commentIn(rest syntax.Fields) string {
	whole := rest.Rest().Text
	text, marked := rest.Text()
	if marked {
		return ""
	}
	return strings.TrimSpace(whole[len(text.Text):])
}

// setOption takes the option away if the value is empty.
func (d *declaration) setOption(key, value string) (edits []syntax.Edit) {
	for _, o := range d.options {
		switch {
		case o.Key != key:
		case value == "":
			edits = append(edits, syntax.RemoveField(o.Span))
		default:
			edits = append(edits, syntax.Replace(o.Span, key+"="+value))
			value = ""
		}
	}
	if value != "" {
		edits = append(edits, syntax.InsertAfter(d.slot, " "+key+"="+value))
	}
	return edits
}

// SetOption gives a declaration an option such as hidden=yes, or with an empty value, takes it away.
func (s *Source) SetOption(line int, key, value string) Change {
	d, found := s.declarationAt(line)
	if !found {
		return s.changed(line)
	}
	return s.changed(line, d.setOption(key, NameFrom(value))...)
}

// SetText gives a declaration its description. After a colon all is text, so a comment moves to the line above.
func (s *Source) SetText(line int, text string) Change {
	d, found := s.declarationAt(line)
	if !found {
		return s.changed(line)
	}
	return s.changed(d.lineAfterTextEdits(), d.textEdits(text)...)
}

func (d *declaration) textEdits(text string) []syntax.Edit {
	text = oneLine(text)
	if text != "" {
		text = ": " + text
	}
	edits := []syntax.Edit{syntax.InsertAfter(d.last, text), syntax.Replace(d.tail, "")}
	if d.comment != "" {
		edits = append(edits, syntax.InsertLine(d.last, d.comment))
	}
	return edits
}

// lineAfterTextEdits allows for a comment that has moved to the line above.
func (d *declaration) lineAfterTextEdits() int {
	if d.comment != "" {
		return d.line + 1
	}
	return d.line
}

func oneLine(text string) string {
	return plaintext.Printable(strings.Join(strings.Fields(text), " "))
}

// NameFrom makes a name of some typed words, less the marks that mean something in a house file.
func NameFrom(words string) string {
	isGap := func(r rune) bool { return strings.ContainsRune(` :;#="“”„«»{},`, r) }
	return strings.Join(strings.FieldsFunc(oneLine(words), isGap), "_")
}
