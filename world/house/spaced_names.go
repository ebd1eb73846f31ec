package house

import (
	"strings"

	"latchkey/world/house/syntax"
)

// readNameAndPlace takes an item's first two fields. Either may have been written with spaces, as in
// "item brass key Living room MOVE", which shows by a type in capitals that comes too late.
func (r *Resolver) readNameAndPlace(fields *syntax.Fields) (name, place syntax.Field) {
	ahead := *fields
	words := wordsBeforeType(&ahead)
	if len(words) <= 2 {
		return fields.Name(), fields.Name()
	}
	namesRoom := func(words []syntax.Field) bool { return r.IsDeclaredRoom(Name(join(words, "_").Text)) }
	at := 1
	for at < len(words)-1 && !namesRoom(words[at:]) {
		at++
	}
	if !namesRoom(words[at:]) && namesRoom(words[1:2]) { // the names are whole, and what follows them is something else
		return fields.Name(), fields.Name()
	}
	*fields = ahead
	name, place = join(words[:at], "_"), join(words[at:], "_")
	written, meant := join(words, " "), name.Text+" "+place.Text
	r.Report(WarningAt(written.Span, quote(written.Text)+" is taken as "+quote(meant)+"; join the words of a name with _").Suggesting(meant))
	return name, place
}

// wordsBeforeType returns nil unless a type in capitals follows a few plain words.
func wordsBeforeType(fields *syntax.Fields) (words []syntax.Field) {
	const mostWords = 6
	for {
		word := fields.Peek().Text
		switch {
		case isTypeInCapitals(word):
			return words
		case word == "" || len(words) == mostWords || strings.ContainsAny(word, `="`) || len(words) == 2 && isItemType(word):
			return nil
		}
		words = append(words, fields.Name())
	}
}

func join(words []syntax.Field, separator string) syntax.Field {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return syntax.Field{Text: strings.Join(texts, separator), Span: words[0].To(words[len(words)-1].Span)}
}
