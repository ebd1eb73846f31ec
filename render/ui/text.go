package ui

import (
	"image"
	"sort"
	"strings"
	"unicode/utf8"

	"latchkey/assets"
	"latchkey/render/lettering"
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

// Covers reports whether a style's own font has every glyph of a text.
func (s *Sheet) Covers(text string, st Style) bool { return s.Fonts.covers(text, s.Font(st)) }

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
	return s.write(line, lettering.DirectionOf(line), box, st, align)
}

// TextOf is Text for a run, which reads in the direction of its paragraph.
func (s *Sheet) TextOf(run Run, box image.Rectangle, st Style, align Align) image.Rectangle {
	return s.write(run.shown(), run.direction, box, st, align)
}

func (s *Sheet) write(line string, direction lettering.Direction, box image.Rectangle, st Style, align Align) image.Rectangle {
	font := s.Font(st)
	line = s.Fit(line, box.Dx(), st)
	if line == "" {
		return image.Rectangle{box.Min, box.Min}
	}
	size := image.Pt(s.Fonts.width(line, font), font.Height())
	at := box.Min.Add(image.Pt((box.Dx()-size.X)*int(align)/2, (box.Dy()-size.Y)/2))
	placed := image.Rectangle{at, at.Add(size)}
	s.add(Mark{Box: placed, Colour: st.Colour.Solid(), Text: line, Font: font, Direction: direction})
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

// Shrunk returns a style small enough for a line to fit a width, but no smaller than a size.
func (s *Sheet) Shrunk(line string, width int, st Style, least float64) Style {
	for st.Size > least && len(line) <= longestLine && s.Width(line, st) > width {
		st.Size--
	}
	return st
}

// FitEnd returns as much of the end of a line as fits a width.
func (s *Sheet) FitEnd(line string, width int, st Style) string {
	letters := lettering.Letters(line)
	letters = letters[max(0, len(letters)-longestLine):]
	from := func(n int) string { return strings.Join(letters[n:], "") }
	return from(sort.Search(len(letters), func(n int) bool { return s.Width(from(n), st) <= width }))
}

// lettersWithin counts the characters that fit a width, and parts no letter from its marks.
func (s *Sheet) lettersWithin(letters []rune, width int, st Style) int {
	fitting := sort.Search(len(letters), func(n int) bool { return s.Width(string(letters[:n+1]), st) > width })
	if s.Covers(string(letters), st) {
		return fitting
	}
	whole := 0
	for _, letter := range lettering.Letters(string(letters)) {
		next := whole + utf8.RuneCountInString(letter)
		if next > fitting {
			break
		}
		whole = next
	}
	return whole
}

// Paragraph writes wrapped text from the top of a box, and returns its height.
func (s *Sheet) Paragraph(text string, box image.Rectangle, st Style, align Align) int {
	runs, rows := s.Wrap([]string{text}, box.Dx(), st)
	height := s.Font(st).Height()
	for _, run := range runs {
		top := box.Min.Y + run.Row*height
		s.TextOf(run, image.Rect(box.Min.X, top, box.Max.X, top+height), st, align)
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
