package house

import (
	"regexp"

	"latchkey/world/house/syntax"
)

// listMark matches the number or the bullet that a word processor puts before a line.
var listMark = regexp.MustCompile(`^(\d+[.)]?|[-*•–])$`)

func (r *Resolver) reportUnknown(s syntax.Statement) {
	mistake, meant := unknownStatement(s)
	if meant == syntax.Room && r.nearRoom == nil {
		r.nearRoom = mistake
	}
	r.Report(mistake)
}

// unknownStatement returns the error for a line that begins with no keyword, and the keyword that it seems to mean, if any.
func unknownStatement(s syntax.Statement) (mistake *Diagnostic, meant syntax.Keyword) {
	words := s.Words()
	word, next := words.Next(), words.Next()
	mistake = ErrorAt(word.Span, quote(word.Text)+" is not a statement; ")
	if keyword := syntax.Keyword(next.Folded()); keyword.Known() && listMark.MatchString(word.Text) {
		mistake.Message += "remove it, so that the line begins with " + quote(next.Text)
		return mistake.mendedBy(syntax.Replace(word.To(syntax.Span{End: next.Column}), "")), keyword
	}
	for _, keyword := range syntax.Keywords() {
		if next.Text != "" && len(keyword) > 2 && Key(word.Folded()).EditsTo(Key(keyword), 1) <= 1 {
			mistake.Message += "did you mean " + quote(keyword) + "?"
			return mistake.Suggesting(string(keyword)), keyword
		}
	}
	mistake.Message += "begin the line with room, door, item or start, or with # if it is a heading or a comment"
	return mistake.mendedBy(syntax.InsertBefore(word.Span, "# ")), ""
}
