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
		case speaking && (!isEffect || quotes%2 == 1 || !r.isWholeEffect(kind, part)):
			clauses[len(clauses)-1] = fields.Part(start, end)
		default:
			clauses = append(clauses, part)
			speaking = kind.speak != nil
			start, quotes = end-len(text), 0
		}
		quotes += strings.Count(text, `"`) + strings.Count(text, "“") + strings.Count(text, "”")
	}
	return clauses
}

// isWholeEffect tries some words that follow speech and begin as an effect does. If they are not one, it warns.
func (r *reader) isWholeEffect(kind effectKind, fields syntax.Fields) bool {
	written, word := fields.Rest(), fields.Next()
	var fault *house.Diagnostic
	if kind.speak == nil {
		r.inSpeech = true
		r.Quietly(func() { _, fault = kind.read(r, word, &fields) })
		r.inSpeech = false
	}
	// "; stop and think" goes on with the sentence, and "; stop Think." begins another.
	rest := fields.Rest().Text
	goesOn := kind.speak == nil && !fields.IsBlank() || kind.word == "stop" && plaintext.Capitalised(rest) != rest
	if fault == nil && !goesOn {
		return true
	}
	warning := house.WarningAt(written.Span, plaintext.Quote(written.Text)+" is taken as part of what is said")
	if fault == nil {
		warning.Message += "; to make that plain, or if it is an effect, put each effect on a line of its own"
	} else {
		warning.Span, warning.Mend = fault.Span, fault.Mend
		warning.Message += ", since " + fault.Message
	}
	r.Report(warning)
	return false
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
	if _, known := r.effectKind(syntax.Field{Text: word}); known && clause[0] == ';' {
		return // it has been tried as an effect
	}
	start := len(speech) - len(clause)
	atFault := fields.Part(start, start+len(opening))
	for _, kind := range r.effects {
		// A slip is looked for only after a semicolon, or ordinary sentences would be taken for one.
		edits := house.Name(word).Key().EditsTo(house.Key(kind.word), 2)
		isSlip := edits == 0 && clause[0] == ',' || clause[0] == ';' && edits <= len(kind.word)/3
		if kind.speak == nil && isSlip {
			meant := "; " + kind.word
			message := plaintext.Quote(strings.TrimLeft(clause, ",; ")) + " is taken as part of what is said; if it is an effect, write " + plaintext.Quote(meant) + " and the name"
			r.Report(house.WarningAt(atFault.Rest().Span, message).Suggesting(meant))
			return
		}
	}
}
