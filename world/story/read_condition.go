package story

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// conditionKind is how one test is written after "if".
type conditionKind struct {
	Help
	matches func(*reader, syntax.Fields) bool
	read    func(*reader, *syntax.Fields) (Condition, *house.Diagnostic)
}

// conditionKinds are tried in order, and the last matches anything.
func conditionKinds() []conditionKind {
	return []conditionKind{
		{Help{"`COUNTER >= N`", "It is at least N. The others are `=`, `!=`, `<`, `<=` and `>`"}, isComparison, readComparison},
		{Help{"`THING in PLACE`", "It is in or on the room, container, surface or person, at any depth. THING may be `player`"}, secondWordIs("in", "on"), readIn},
		{Help{"`ROOM is dark`", "It has no light of its own, and no burning lamp"}, isAboutLight, readDarkness},
		{Help{"`THING is STATE`", "It is `open`, `closed`, `locked`, `lit`, `hidden` or `gone`. What is locked is also closed"}, isStatus, readStatus},
		{Help{"`holding ITEM`", "The player has it: in hand, worn or in a bag"}, firstWordIs("holding"), readHolding},
		{Help{"`wearing ITEM`", "The player has put it on"}, firstWordIs("wearing"), readWearing},
		{Help{"`seen ROOM`", "The player has been there"}, firstWordIs("seen"), readSeen},
		{Help{"`FLAG`", "It is not 0"}, func(*reader, syntax.Fields) bool { return true }, readFlag},
	}
}

func endsTest(word syntax.Field) bool {
	return slices.Contains([]string{"", "and", "or", "once"}, word.Folded())
}

// readCondition takes tests joined by "and" and "or", up to the colon or "once".
func (r *reader) readCondition(fields *syntax.Fields) (Condition, *house.Diagnostic) {
	start, condition := fields.Peek(), either{nil}
	for {
		test, mistake := r.readTest(fields)
		if mistake != nil {
			return nil, mistake
		}
		last := &condition[len(condition)-1]
		*last = append(*last, test)
		switch word := fields.Peek(); {
		case !endsTest(word):
			return nil, house.ErrorAt(word.Span, plaintext.Quote(word.Text)+` does not belong in this condition; join tests with "and" or "or", and end with a colon`)
		case word.Folded() == "or":
			condition = append(condition, nil)
		case word.Folded() != "and":
			r.warnIfImpossible(condition, start.Span)
			return condition, nil
		}
		fields.Next()
	}
}

func (r *reader) readTest(fields *syntax.Fields) (Condition, *house.Diagnostic) {
	isNegated := false
	for fields.Peek().Folded() == "not" {
		fields.Next()
		isNegated = !isNegated
	}
	switch word := fields.Peek(); {
	case strings.HasPrefix(word.Text, "("):
		return nil, house.ErrorAt(word.Span, `a condition has no brackets; "and" binds tighter than "or", so write a and b or a and c`)
	case endsTest(word):
		return nil, house.ErrorAt(word.Span, "a test is missing here, such as holding key, or the name of a flag")
	}
	kind := r.conditions[slices.IndexFunc(r.conditions, func(kind conditionKind) bool { return kind.matches(r, *fields) })]
	test, mistake := kind.read(r, fields)
	if isNegated && mistake == nil {
		test = negated(test)
	}
	return test, mistake
}

func firstWordIs(word string) func(*reader, syntax.Fields) bool {
	return func(_ *reader, fields syntax.Fields) bool {
		return fields.Next().Folded() == word && !endsTest(fields.Peek())
	}
}

func secondWordIs(words ...string) func(*reader, syntax.Fields) bool {
	return func(_ *reader, fields syntax.Fields) bool {
		fields.Name()
		takeIs(&fields)
		return slices.Contains(words, fields.Peek().Folded())
	}
}

// takeIs takes any "is", and any "not" after it. It returns what makes a test say the same.
func takeIs(fields *syntax.Fields) (sense func(Condition) Condition) {
	if word := fields.Peek().Folded(); word == "is" || word == "are" {
		fields.Next()
	}
	if fields.Peek().Folded() == "not" {
		fields.Next()
		return negated
	}
	return func(c Condition) Condition { return c }
}

func readFlag(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	id, mistake := r.findTested(fields.Next())
	return between{id, 1, MostCount}, mistake
}

// comparison matches one with or without spaces round its sign.
var comparison = regexp.MustCompile(`^([^ <>=!≤≥≠:]+) *([<>=!≤≥≠]+) *([^ :]*)`)

func isComparison(_ *reader, fields syntax.Fields) bool {
	return comparison.MatchString(fields.Rest().Text)
}

func readComparison(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	at := comparison.FindStringSubmatchIndex(fields.Rest().Text)
	part := func(n int) syntax.Field {
		words := fields.Part(at[2*n], at[2*n+1])
		return words.Rest()
	}
	name, sign, number := part(1), part(2), part(3)
	for range strings.FieldsSeq(part(0).Text) {
		fields.Next()
	}
	id, badName := r.findTested(name)
	value, badNumber := readNumber(number, 0)
	mistake := cmp.Or(badName, badNumber)
	switch sign.Text {
	case "=", "==":
		return between{id, value, value}, mistake
	case "!=", "<>", "≠":
		return not{between{id, value, value}}, mistake
	case "<":
		return between{id, 0, value - 1}, mistake
	case "<=", "≤":
		return between{id, 0, value}, mistake
	case ">":
		return between{id, value + 1, MostCount}, mistake
	case ">=", "≥":
		return between{id, value, MostCount}, mistake
	}
	return nil, house.ErrorAt(sign.Span, plaintext.Quote(sign.Text)+" is not a comparison; write =, !=, <, <=, > or >=")
}

func readIn(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	name := fields.Name()
	sense := takeIs(fields)
	fields.Next()
	if r.IsPlayer(house.Name(name.Text)) {
		room, mistake := r.FindRoom(fields.Name())
		return sense(PlayerIn{room}), mistake
	}
	items, noItem := r.FindItems(name)
	place, noPlace := r.FindPlace(fields.Name())
	return sense(ItemIn{items, place, true}), cmp.Or(noItem, noPlace)
}

func readHolding(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	fields.Next()
	name := fields.Name()
	items, mistake := r.FindItems(name)
	if r.allAre(items, fixed) {
		r.Report(house.WarningAt(name.Span, plaintext.Quote(name.Text)+" can never be held; make it an item that is MOVE, or write "+name.Text+" in ROOM"))
	}
	return ItemIn{items, house.InHand(), true}, mistake
}

func readWearing(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	word := fields.Next()
	things, mistake := r.readThings(fields)
	if mistake != nil {
		return nil, mistake
	}
	return r.status(things, syntax.Field{Text: "worn", Span: word.Span})
}

func readSeen(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	fields.Next()
	room, mistake := r.FindRoom(fields.Name())
	return seen(room), mistake
}

func isAboutLight(r *reader, fields syntax.Fields) bool {
	name, verb := fields.Name(), fields.Peek()
	takeIs(&fields)
	word := fields.Next().Folded()
	return verb.Folded() == "is" && (word == "dark" || word == "lit" && r.isRoom(name.Text) && !r.isItem(name.Text))
}

func readDarkness(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	room, mistake := r.FindRoom(fields.Name())
	sense := takeIs(fields)
	if fields.Next().Folded() == "lit" {
		return sense(not{dark(room)}), mistake
	}
	return sense(dark(room)), mistake
}

func isStatus(r *reader, fields syntax.Fields) bool {
	if r.atDoor(fields) {
		fields.Name()
	}
	fields.Name()
	word := fields.Peek().Folded()
	return word == "is" || word == "are"
}

func readStatus(r *reader, fields *syntax.Fields) (Condition, *house.Diagnostic) {
	things, mistake := r.readThings(fields)
	if mistake != nil {
		return nil, mistake
	}
	sense := takeIs(fields)
	test, mistake := r.status(things, fields.Next())
	return sense(test), mistake
}

func (r *reader) status(things Things, word syntax.Field) (Condition, *house.Diagnostic) {
	at := slices.IndexFunc(statusKinds[:], func(kind statusKind) bool { return kind.word == status(word.Folded()) })
	if at < 0 {
		return nil, house.ErrorAt(word.Span, plaintext.Quote(word.Text)+" is not a state; they are open, closed, locked, lit, hidden and gone, and anything else takes a flag")
	}
	switch kind := &statusKinds[at]; {
	case things.IsDoor() && !kind.forDoors:
		return nil, house.ErrorAt(word.Span, "a door is never "+word.Text+"; it is open, closed, locked or hidden")
	case !things.IsDoor() && !r.allAre(things.Items, kind.suits):
		return nil, house.ErrorAt(word.Span, plaintext.Quote(r.Items[things.Items[0]].Name)+" is never "+word.Text+"; "+kind.needs)
	default:
		return hasStatus{things, kind}, nil
	}
}
