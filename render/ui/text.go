package ui

import (
	"image"
	"sort"
	"strings"

	"latchkey/assets"
)

// Style is a typeface, a size in units and a colour.
type Style struct {
	Typeface Typeface
	Size     float64
	Colour   assets.Colour
}

// Body is the style of most text.
func Body() Style { return Style{Regular, 16, assets.Paper} }

// Small is the style of captions.
func Small() Style { return Style{Regular, 13, assets.Mist} }

// Heading is the style of titles.
func Heading() Style { return Style{Bold, 24, assets.Paper} }

// In returns the style in another colour.
func (st Style) In(colour assets.Colour) Style {
	st.Colour = colour
	return st
}

// Font returns the font of a style on this sheet.
func (s *Sheet) Font(st Style) Font { return Font{st.Typeface, max(s.Px(st.Size), 1)} }

// Width returns how wide a line of text is in a style.
func (s *Sheet) Width(line string, st Style) int { return s.Fonts.width(line, s.Font(st)) }

// Align says where in its box a line goes.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Text writes one line, shortened with an ellipsis if its box is too narrow.
func (s *Sheet) Text(line string, box image.Rectangle, st Style, align Align) image.Rectangle {
	font := s.Font(st)
	line = s.Fit(line, box.Dx(), st)
	if line == "" {
		return image.Rectangle{box.Min, box.Min}
	}
	size := image.Pt(s.Fonts.width(line, font), font.Height())
	at := box.Min.Add(image.Pt((box.Dx()-size.X)*int(align)/2, (box.Dy()-size.Y)/2))
	placed := image.Rectangle{at, at.Add(size)}
	s.add(Mark{Box: placed, Colour: st.Colour.Solid(), Text: line, Font: font})
	return placed
}

// longestLine is more letters than any screen shows, and quick to measure.
const longestLine = 400

// Fit shortens a line to a width.
func (s *Sheet) Fit(line string, width int, st Style) string {
	letters := []rune(line)
	if len(letters) <= longestLine && s.Width(line, st) <= width {
		return line
	}
	fitting := s.lettersWithin(letters[:min(len(letters), longestLine)], width-s.Width("…", st), st)
	if fitting == 0 {
		return ""
	}
	return strings.TrimRight(string(letters[:fitting]), " ") + "…"
}

func (s *Sheet) lettersWithin(letters []rune, width int, st Style) int {
	return sort.Search(len(letters), func(n int) bool { return s.Width(string(letters[:n+1]), st) > width })
}

// Run is a stretch of one of several parts of a paragraph, once that is broken into rows.
type Run struct {
	Part, Row, X int
	Text         string
}

// Wrap breaks a paragraph, given in parts, into rows no wider than width.
// Punctuation stays with the word before it, even across parts.
func (s *Sheet) Wrap(parts []string, width int, st Style) (runs []Run, rows int) {
	// Words measured one by one add up to a little more than their line does.
	if len(parts) == 1 && len(parts[0]) <= longestLine && s.Width(parts[0], st) <= width {
		return []Run{{Text: parts[0]}}, 1
	}
	x := 0
	put := func(part int, piece string) {
		if last := len(runs) - 1; last >= 0 && runs[last].Part == part && runs[last].Row == rows {
			runs[last].Text += piece
		} else {
			runs = append(runs, Run{part, rows, x, piece})
		}
		last := runs[len(runs)-1]
		x = last.X + s.Width(last.Text, st)
	}
	for part, text := range parts {
		for word := range strings.SplitAfterSeq(text, " ") {
			if word == "" {
				continue
			}
			whole := word
			if !strings.HasSuffix(word, " ") && part+1 < len(parts) {
				tail, _, _ := strings.Cut(parts[part+1], " ")
				whole += tail
			}
			const longestWord = 200
			fits := func(word string, room int) bool {
				return len(word) < longestWord && s.Width(strings.TrimRight(word, " "), st) <= room
			}
			if x > 0 && word != " " && !fits(whole, width-x-1) {
				x, rows = 0, rows+1
			}
			for letters := []rune(word); len(letters) > 1 && !fits(word, width-x); word = string(letters) {
				n := max(1, s.lettersWithin(letters[:min(len(letters), longestWord)], width-x, st))
				put(part, string(letters[:n]))
				x, rows, letters = 0, rows+1, letters[n:]
			}
			put(part, word)
		}
	}
	return runs, rows + 1
}

// Paragraph writes wrapped text from the top of a box, and returns its height.
func (s *Sheet) Paragraph(text string, box image.Rectangle, st Style, align Align) int {
	runs, rows := s.Wrap([]string{text}, box.Dx(), st)
	height := s.Font(st).Height()
	for _, run := range runs {
		top := box.Min.Y + run.Row*height
		s.Text(strings.TrimRight(run.Text, " "), image.Rect(box.Min.X, top, box.Max.X, top+height), st, align)
	}
	return rows * height
}

// ParagraphSize returns the room that Paragraph needs, given a greatest width.
func (s *Sheet) ParagraphSize(text string, width int, st Style) (size image.Point) {
	runs, rows := s.Wrap([]string{text}, width, st)
	for _, run := range runs {
		size.X = max(size.X, min(s.Width(run.Text, st)+1, width))
	}
	size.Y = rows * s.Font(st).Height()
	if rows > 1 {
		size.X = width
	}
	return size
}
