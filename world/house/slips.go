package house

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// mendSpacedNames reads an item whose name or place was written with spaces, as in
// "item brass key Living room MOVE". It goes by a type in capitals that comes too late.
func (r *reader) mendSpacedNames(s *statement) {
	const mostWords = 6
	ahead := s.fields
	var words []string
	for word := ahead.peek(); !slices.Contains([]Type{Stationary, Move, Use}, Type(word)); word = ahead.peek() {
		if word == "" || len(words) == mostWords || strings.ContainsAny(word, `="`) || len(words) == 2 && isItemType(word) {
			return
		}
		words = append(words, ahead.next())
	}
	if len(words) <= 2 {
		return
	}
	joined := func(words []string) Name { return Name(strings.Join(words, "_")) }
	at := 1
	for at < len(words)-1 && !r.isDeclared(joined(words[at:])) {
		at++
	}
	if !r.isDeclared(joined(words[at:])) && r.isDeclared(Name(words[1])) {
		return // the names are whole, and what follows them is something else
	}
	names := string(joined(words[:at]) + " " + joined(words[at:]))
	r.warn(s.line, quote(strings.Join(words, " "))+" is taken as "+quote(names)+"; join the words of a name with _")
	s.rest = names + " " + ahead.rest
}

func isItemType(word string) bool {
	return typeSpellings[fold(word)] != "" || actionSpellings[fold(word)] != ""
}

// lastClause matches the end of a speech that has the shape of an effect: a word, a name and maybe a direction.
var lastClause = regexp.MustCompile(`([,;]) *(\pL+) ([^ ,;.!?"]+)(?: \pL{1,5}\d?)?$`)

// warnOfSpokenEffect catches an effect that a comma or a slip has left inside what is said.
func (r *reader) warnOfSpokenEffect(speech string, line int) {
	found := lastClause.FindStringSubmatch(speech)
	if found == nil || !r.isDeclared(Name(found[3])) && len(r.ItemsNamed(Name(found[3]))) == 0 {
		return
	}
	for _, word := range slices.Sorted(maps.Keys(effectKinds)) {
		// A slip is looked for only after a semicolon, or ordinary sentences would be taken for one.
		edits := Name(found[2]).Key().EditsTo(Key(word), 2)
		if !effectKinds[word].speaks() && (edits == 0 || found[1] == ";" && edits <= len(word)/3) {
			r.warn(line, quote(strings.TrimLeft(found[0], ",; "))+" is taken as part of what is said; if it is an effect, write "+quote("; "+word)+" and the name")
			return
		}
	}
}

// strandedWord matches the second word of a name that has become the first of a description.
var strandedWord = regexp.MustCompile(`^(\pL+) (?:It|The|A|An|There|This|You) \p{Ll}`)

func (r *reader) warnOfStrandedWord(name Name, s statement) {
	if text, marked := s.text(); !marked && strandedWord.MatchString(text) {
		word := strandedWord.FindStringSubmatch(text)[1]
		r.warn(s.line, quote(word)+" is taken as part of the description; if it is part of the name, write "+string(name)+"_"+word)
	}
}
