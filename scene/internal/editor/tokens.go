package editor

import (
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/story"
)

// Row is a line of the text, with what kind of line it is.
type Row struct {
	Text string
	Part Part
}

// Part is what a line is of its statement.
type Part uint8

// The parts.
const (
	Head Part = iota
	EffectLine
	GridLine
)

// Rows splits a text into its lines.
func Rows(text string) []Row {
	var rows []Row
	for line := range strings.SplitSeq(text, "\n") {
		rows = append(rows, Row{Text: line})
	}
	for _, s := range syntax.Parse(text).Statements {
		for line, last := s.Line()+1, min(s.LastLine(), len(rows)); line <= last; line++ {
			rows[line-1].Part = GridLine
			if s.Keyword() == syntax.On {
				rows[line-1].Part = EffectLine
			}
		}
	}
	return rows
}

// Role is what a stretch of a line is for. It picks its colour, and what would complete it.
type Role string

// The roles.
const (
	Comment   Role = "comment"
	Keyword   Role = "keyword"
	NewName   Role = "new"
	RoomName  Role = "room"
	PlaceName Role = "place"
	Pair      Role = "pair"
	State     Role = "state"
	Type      Role = "type"
	Action    Role = "action"
	Option    Role = "option"
	ThemeName Role = "theme"
	RuleWord  Role = "word" // of a cause or a condition
	Effect    Role = "effect"
	Name      Role = "name" // of anything, in a rule
	Prose     Role = "prose"
)

// Token is a stretch of a line.
type Token struct {
	syntax.Field
	Role Role
}

// ruleWords are the language's own words in a goal, a cause or a condition.
var ruleWords = strings.Fields(`if once not and or with in to about is holding wearing seen open closed locked lit hidden gone dark player
	take examine read use talk ask give show answer go enter leave start turn every anything reach hold put`)

// openings has the roles of the fields that begin each statement.
var openings = map[syntax.Keyword][]Role{
	syntax.Room: {NewName}, syntax.Item: {NewName, PlaceName}, syntax.Start: {RoomName}, syntax.Theme: {ThemeName},
	syntax.Person: {NewName, RoomName}, syntax.Scenery: {NewName, RoomName}, syntax.Creature: {NewName, RoomName},
	syntax.Tiles: {RoomName}, syntax.Sprite: {Name}, syntax.Words: {Name},
}

// Tokens splits a line by its form alone, so that it is quick enough for every keystroke.
func (r Row) Tokens() []Token {
	l := lexer{fields: syntax.FieldsOf(r.Text, 1)}
	switch {
	case r.Part == GridLine:
	case r.Part == EffectLine:
		l.effects(false)
	case !l.fields.IsBlank():
		l.statement()
	}
	if rest := l.fields.Rest(); r.Part != GridLine && strings.HasPrefix(rest.Text, "#") {
		l.add(rest, Comment)
	}
	return l.tokens
}

type lexer struct {
	fields syntax.Fields
	tokens []Token
}

func (l *lexer) add(field syntax.Field, role Role) {
	if field.Text != "" {
		l.tokens = append(l.tokens, Token{field, role})
	}
}

func (l *lexer) statement() {
	word := l.fields.Next()
	keyword := syntax.Keyword(word.Folded())
	if !keyword.Known() {
		l.add(word, "")
		return
	}
	l.add(word, Keyword)
	for _, role := range openings[keyword] {
		l.add(l.fields.Name(), role)
	}
	switch keyword {
	case syntax.On:
		l.ruleHead()
		l.fields = l.fields.Part(0, len(l.fields.Rest().Text))
		l.effects(true)
		return
	case syntax.Goal, syntax.Describe:
		l.ruleHead()
	case syntax.Door:
		l.door()
	case syntax.Item:
		l.itemType()
	default:
	}
	l.options()
	l.prose()
}

func (l *lexer) door() {
	l.add(l.fields.Next(), Pair)
	if house.IsState(l.fields.Peek().Text) {
		l.add(l.fields.Next(), State)
	}
	l.add(l.fields.Name(), RoomName)
	l.add(l.fields.Name(), RoomName)
}

func (l *lexer) itemType() {
	l.options()
	word := l.fields.Next()
	l.add(word, Type)
	l.options()
	if house.TypeSpelt(word.Text) != house.Use {
		return
	}
	action := l.fields.Next()
	l.add(action, Action)
	if house.VerbOf(action) == house.Read {
		l.fields.BeginText()
	}
}

func (l *lexer) options() {
	for _, o := range l.fields.Options() {
		l.add(syntax.Field{Text: o.Key + "=" + o.Value.Text, Span: o.Span}, Option)
	}
}

// prose leaves any comment untaken.
func (l *lexer) prose() {
	whole := l.fields
	text, marked := l.fields.Text()
	l.add(text, Prose)
	if !marked {
		l.fields = whole.Part(len(text.Text), len(whole.Rest().Text))
	}
}

func (l *lexer) ruleHead() {
	for !l.fields.InText() && !l.fields.IsBlank() {
		if quoted, found := l.fields.Quoted(); found {
			l.add(quoted, Prose)
			continue
		}
		word, role := l.fields.Next(), Name
		if slices.Contains(ruleWords, word.Folded()) {
			role = RuleWord
		}
		l.add(word, role)
	}
}

// effects takes a semicolon in speech to end it only where an effect's word follows, as the reader mostly does.
func (l *lexer) effects(shareLine bool) {
	for !l.fields.IsBlank() {
		rest := l.fields.Rest().Text
		first, _, _ := strings.Cut(rest, " ")
		speaks := story.EffectCalled(first).Speaks
		end := len(rest)
		for at, letter := range rest {
			next, _, _ := strings.Cut(strings.TrimSpace(rest[min(at+1, len(rest)):]), " ")
			if shareLine && letter == ';' && (!speaks || story.EffectCalled(next).Word != "") {
				end = at
				break
			}
		}
		after := l.fields.Part(min(end+1, len(rest)), len(rest))
		l.fields = l.fields.Part(0, end)
		l.add(l.fields.Next(), Effect)
		if speaks {
			l.add(l.fields.Speech(), Prose)
		}
		l.ruleHead()
		if end == len(rest) {
			return
		}
		l.fields = after
	}
}
