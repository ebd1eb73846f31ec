package lettering

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
)

// stretch is some of a line that all reads one way.
type stretch struct {
	Line
	start int        // in bytes of the whole line
	level bidi.Level // how deep it is nested in text of the other direction
}

// stretches returns a line's stretches as they are seen, from left to right.
func (l Line) stretches() []stretch {
	parts := l.inReadingOrder()
	if l.Direction == RightToLeft {
		slices.Reverse(parts)
		return parts
	}
	// Right-to-left words turn about together with the numbers among them.
	first := 0
	for i, part := range parts {
		if part.level == 0 {
			slices.Reverse(parts[first:i])
			first = i + 1
		}
	}
	slices.Reverse(parts[first:])
	return parts
}

func (l Line) inReadingOrder() (parts []stretch) {
	base := bidi.LeftToRight
	if l.Direction == RightToLeft {
		base = bidi.RightToLeft
	}
	runes := []rune(l.Text)
	runs := new(bidi.Paragraph).Segment(runes, base)
	start := 0
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		text := string(runes[run.Start:run.End])
		part := stretch{Line{text, LeftToRight}, start, run.Level}
		start += len(text)
		switch {
		case !run.IsLeftToRight():
			part.Direction = RightToLeft
			parts = append(parts, part)
		case l.Direction == LeftToRight && run.Level > 0:
			parts = append(parts, part.splitAfterNumber()...)
		default:
			parts = append(parts, part)
		}
	}
	return parts
}

// splitAfterNumber parts a number that belongs to right-to-left words from the outer
// text that follows it. The bidi package gives the two as one run, at the number's level.
func (s stretch) splitAfterNumber() []stretch {
	number := s.Text
	if end := strings.IndexFunc(number, endsNumber); end >= 0 {
		number = number[:end]
	}
	number = strings.TrimRightFunc(number, trailsNumber)
	if number == "" || number == s.Text {
		return []stretch{s}
	}
	outer := stretch{Line{s.Text[len(number):], LeftToRight}, s.start + len(number), 0}
	s.Text = number
	return []stretch{s, outer}
}

func endsNumber(r rune) bool { return unicode.IsSpace(r) || unicode.IsLetter(r) }

func trailsNumber(r rune) bool {
	return !unicode.IsNumber(r) && !unicode.Is(unicode.Sc, r) && r != '%' && r != '°'
}
