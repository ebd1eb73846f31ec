// Package edit changes a house's text by what it means: it adds a room, locks a door, renames a thing.
//
// The text stays the only truth. Each operation returns a new one, in which every
// line that it had no need to touch is as it was, comments and order included.
package edit

import (
	"cmp"
	"slices"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
)

// Source is one version of a house's text, read.
type Source struct {
	load.Outline
	mentions map[int][]house.Mention // by line, from left to right
}

// Read reads a text. The error says why it is no house.
func Read(text string) (*Source, error) {
	outline, err := load.ReadOutline(text)
	if err != nil {
		return nil, err
	}
	s := &Source{outline, map[int][]house.Mention{}}
	slices.SortFunc(s.Mentions, func(a, b house.Mention) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	s.Mentions = slices.Compact(s.Mentions)
	for _, m := range s.Mentions {
		s.mentions[m.Line] = append(s.mentions[m.Line], m)
	}
	return s, nil
}

// Change is a text after an operation.
type Change struct {
	Text string
	Line int    // of what was added or changed, or 0
	Note string // anything more that the author should know of
}

// changed makes some edits, of which the one that matters is on a line that none of them moves.
func (s *Source) changed(line int, edits ...syntax.Edit) Change {
	return Change{Text: s.File.Apply(edits...).String(), Line: line}
}

// StatementAt returns the statement that a line belongs to.
func (s *Source) StatementAt(line int) (statement syntax.Statement, found bool) {
	all := s.File.Statements
	at, isOwn := slices.BinarySearchFunc(all, line, func(st syntax.Statement, line int) int { return st.Line() - line })
	if !isOwn {
		at--
	}
	if at < 0 || all[at].LastLine() < line {
		return statement, false
	}
	return all[at], true
}

func (s *Source) statements(keyword syntax.Keyword) []syntax.Statement {
	return slices.DeleteFunc(slices.Clone(s.File.Statements), func(st syntax.Statement) bool { return st.Keyword() != keyword })
}

// MentionAt returns the name that a column of a line is in, or just behind.
func (s *Source) MentionAt(line, column int) (house.Mention, bool) {
	for _, m := range s.mentions[line] {
		if m.Column <= column && column <= m.End && m.Of != house.ADoor {
			return m, true
		}
	}
	return house.Mention{}, false
}
