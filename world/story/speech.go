package story

import (
	"regexp"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// clauses splits a rule's effects at semicolons, but for those within what is said.
func (r *reader) clauses(fields syntax.Fields) (clauses []syntax.Fields) {
	speaking, quotes := false, 0
	start, end := 0, -1 // of the last clause, and of the last part
	for text := range strings.SplitSeq(fields.Rest().Text, ";") {
		end += len(";") + len(text)
		part := fields.Part(end-len(text), end)
		kind, isEffect := r.effectKind(part.Peek())
		switch {
		case strings.TrimSpace(text) == "":
		case speaking && (!isEffect || quotes%2 == 1):
			clauses[len(clauses)-1] = fields.Part(start, end)
		default:
			clauses = append(clauses, part)
			speaking = kind.speak != nil
			start, quotes = end-len(text), 0
		}
		quotes += strings.Count(text, `"`)
	}
	return clauses
}

// lastClause matches the end of a speech that has the shape of an effect: a word, a name and maybe a direction.
var lastClause = regexp.MustCompile(`([,;] *(\pL+)) ([^ ,;.!?"]+)(?: \pL{1,5}\d?)?$`)

// warnOfSpokenEffect catches an effect that a comma or a slip has left inside what is said.
func (r *reader) warnOfSpokenEffect(fields syntax.Fields) {
	speech := fields.Rest().Text
	found := lastClause.FindStringSubmatch(speech)
	if found == nil {
		return
	}
	clause, opening, word, name := found[0], found[1], found[2], found[3]
	if !r.IsDeclaredRoom(house.Name(name)) && !r.isItem(name) {
		return
	}
	start := len(speech) - len(clause)
	atFault := fields.Part(start, start+len(opening))
	for _, kind := range r.effects {
		// A slip is looked for only after a semicolon, or ordinary sentences would be taken for one.
		edits := house.Name(word).Key().EditsTo(house.Key(kind.word), 2)
		if kind.speak == nil && (edits == 0 || clause[0] == ';' && edits <= len(kind.word)/3) {
			meant := "; " + kind.word
			message := plaintext.Quote(strings.TrimLeft(clause, ",; ")) + " is taken as part of what is said; if it is an effect, write " + plaintext.Quote(meant) + " and the name"
			r.Report(house.WarningAt(atFault.Rest().Span, message).Suggesting(meant))
			return
		}
	}
}
