package syntax

import (
	"strings"

	"latchkey/world/plaintext"
)

// leastFields is how many words follow each keyword at the least. Until a
// statement has them, a word such as "door" is a name and not a new statement.
var leastFields = map[Keyword]int{Room: 1, Door: 3, Item: 3, Start: 1, Title: 1, Intro: 1, Goal: 2, Ending: 1}

// Resplit returns the statements that the file has if its line breaks are ignored,
// as in pasted text, and the first word for which that makes a difference.
// They are for reading only: each of their fields stands where its statement begins.
func (f *File) Resplit() (statements []Statement, firstMoved Span) {
	var r resplitter
	number := 0
	for line := range lines(f.String()) {
		number++
		r.addLine(FieldsOf(line, number))
	}
	r.endStatement()
	if r.firstMoved.Line == 0 {
		r.firstMoved = Span{1, 1, 1}
	}
	return r.statements, r.firstMoved
}

type resplitter struct {
	statements []Statement
	words      []string
	begun      Span
	inComment  bool // its words may have run on from the line before
	firstMoved Span
}

func (r *resplitter) addLine(line Fields) {
	at, first := 0, true
	for word := range strings.SplitSeq(line.text, " ") {
		if word == "#" {
			return
		}
		if word != "" {
			r.addWord(line.field(at, at+len(word)), first)
			first = false
		}
		at += len(word) + 1
	}
}

func (r *resplitter) addWord(word Field, firstOfLine bool) {
	_, isKeyword := leastFields[Keyword(word.Folded())]
	isKeyword = isKeyword || firstOfLine && (Keyword(word.Folded()) == On || word.Text == string(Author) || word.Text == string(Player))
	begins := isKeyword && (len(r.words) == 0 || len(r.words) > leastFields[Keyword(plaintext.Fold(r.words[0]))])
	if begins {
		r.endStatement()
	}
	r.inComment = word.Text[0] == '#' || r.inComment && !isKeyword
	if r.inComment {
		return
	}
	if len(r.words) == 0 {
		r.begun = word.Span
	}
	r.words = append(r.words, word.Text)
	if r.firstMoved.Line == 0 && begins != firstOfLine {
		r.firstMoved = word.Span
	}
}

func (r *resplitter) endStatement() {
	if len(r.words) > 0 {
		r.statements = append(r.statements, Statement{source: strings.Join(r.words, " "), line: int32(r.begun.Line), column: int32(r.begun.Column)})
	}
	r.words = r.words[:0]
}
