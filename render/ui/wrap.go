package ui

import (
	"strings"
	"unicode/utf8"

	"latchkey/render/lettering"
)

// Run is a stretch of one of several parts of a paragraph, once that is broken into rows.
type Run struct {
	Part, Row, X int
	Text         string
	direction    lettering.Direction
}

func (r Run) shown() string { return strings.TrimRight(r.Text, " ") }

// Wrap breaks a paragraph, given in parts, into rows no wider than width.
// Punctuation stays with the word before it, even across parts.
// The rows of a right-to-left paragraph are filled from the right.
func (s *Sheet) Wrap(parts []string, width int, st Style) (runs []Run, rows int) {
	runs, rows = s.breakIntoRows(parts, width, st)
	if lettering.DirectionOf(parts...) == lettering.RightToLeft {
		for i, run := range runs {
			runs[i].X = max(width-run.X-s.Width(run.shown(), st), 0)
			runs[i].direction = lettering.RightToLeft
		}
	}
	return runs, rows
}

func (s *Sheet) breakIntoRows(parts []string, width int, st Style) (runs []Run, rows int) {
	// Words measured one by one add up to a little more than their line does.
	if len(parts) == 1 && len(parts[0]) <= longestLine && s.Width(parts[0], st) <= width {
		return []Run{{Text: parts[0]}}, 1
	}
	w := wrapper{sheet: s, style: st, width: width}
	for part, text := range parts {
		next := ""
		if part+1 < len(parts) {
			next = parts[part+1]
		}
		w.part = part
		w.addText(text, next)
	}
	return w.runs, w.row + 1
}

// longestWord is more letters than a row holds, and quick to measure.
const longestWord = 200

// wrapper fills the rows of one paragraph.
type wrapper struct {
	sheet *Sheet
	style Style
	width int

	runs         []Run
	part, row, x int // where the next word goes
}

// addText adds a part, whose last word keeps room for the start of the next.
func (w *wrapper) addText(text, next string) {
	for word := range strings.SplitAfterSeq(text, " ") {
		if word == "" {
			continue
		}
		tail := ""
		if !strings.HasSuffix(word, " ") {
			tail = w.firstWord(next)
		}
		if w.sheet.Covers(word, w.style) {
			w.addWord(word, tail)
			continue
		}
		// Its script may have no spaces, and other places for a row to end.
		pieces := lettering.Unbreakables(word)
		last := len(pieces) - 1
		for _, piece := range pieces[:last] {
			w.addWord(piece, "")
		}
		w.addWord(pieces[last], tail)
	}
}

// firstWord returns a text up to its first space, or other place for a row to end. A name keeps the bracket that follows it.
func (w *wrapper) firstWord(text string) string {
	if bracketed, found := strings.CutPrefix(text, " ("); found {
		return " (" + w.firstWord(bracketed)
	}
	word, _, _ := strings.Cut(text, " ")
	if w.sheet.Covers(word, w.style) {
		return word
	}
	return lettering.Unbreakables(word)[0]
}

// addWord starts a row if a word and its tail need one, and breaks a word that is wider than a row.
func (w *wrapper) addWord(word, tail string) {
	if w.x > 0 && word != " " && !w.fits(word+tail, w.width-w.x-1) {
		w.newRow()
	}
	for !w.fits(word, w.width-w.x) && !w.isOneLetter(word) {
		head := w.head(word)
		if head == word && !w.sheet.Covers(word, w.style) {
			break // it was long only in bytes
		}
		w.put(head)
		w.newRow()
		word = word[len(head):]
	}
	w.put(word)
}

func (w *wrapper) fits(word string, room int) bool {
	return len(word) < longestWord && w.sheet.Width(strings.TrimRight(word, " "), w.style) <= room
}

// head returns as much of a word as the row has room for, and at least a letter.
func (w *wrapper) head(word string) string {
	start := []rune(firstRunes(word, longestWord))
	fitting := w.sheet.lettersWithin(start, w.width-w.x, w.style)
	if fitting == 0 {
		return w.firstLetter(word)
	}
	return firstRunes(word, fitting)
}

func (w *wrapper) isOneLetter(word string) bool { return w.firstLetter(word) == word }

func (w *wrapper) firstLetter(word string) string {
	start := firstRunes(word, longestWord)
	if w.sheet.Covers(start, w.style) {
		return firstRunes(word, 1)
	}
	return firstRunes(word, utf8.RuneCountInString(lettering.Letters(start)[0]))
}

func firstRunes(text string, count int) string {
	for i := range text {
		if count == 0 {
			return text[:i]
		}
		count--
	}
	return text
}

func (w *wrapper) put(piece string) {
	last := len(w.runs) - 1
	if last < 0 || w.runs[last].Part != w.part || w.runs[last].Row != w.row {
		w.runs = append(w.runs, Run{Part: w.part, Row: w.row, X: w.x})
		last++
	}
	run := &w.runs[last]
	run.Text += piece
	w.x = run.X + w.sheet.Width(run.Text, w.style)
}

func (w *wrapper) newRow() {
	w.x = 0
	w.row++
}
