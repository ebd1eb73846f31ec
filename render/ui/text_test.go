package ui

import (
	"image"
	"strings"
	"testing"
)

func newSheet() *Sheet {
	bounds := image.Rect(0, 0, 1000, 1000)
	return &Sheet{Bounds: bounds, Clip: bounds, Unit: 1, Fonts: &Fonts{}}
}

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	s, parts := newSheet(), []string{"You see: ", "το κλειδί", ", ", strings.Repeat("W", 300), " and a ", "ключ", "."}
	for width := 30; width < 500; width += 13 {
		var text strings.Builder
		runs, rows := s.Wrap(parts, width, Body())
		for _, run := range runs {
			text.WriteString(run.Text)
			if run.X+s.Width(strings.TrimRight(run.Text, " "), Body()) > width || run.Row >= rows {
				t.Errorf("width %d: %+v sticks out", width, run)
			}
		}
		if text.String() != strings.Join(parts, "") {
			t.Errorf("width %d: got %q", width, text.String())
		}
	}
}

func TestPunctuationStaysWithItsWord(t *testing.T) {
	s := newSheet()
	runs, _ := s.Wrap([]string{"You take the ", "key", "."}, s.Width("You take the key", Body())+2, Body())
	if len(runs) != 3 || runs[1].Row != 1 || runs[2].Row != 1 {
		t.Errorf("the word should go down with its full stop: %+v", runs)
	}
}

func TestANameStaysWithItsBracket(t *testing.T) {
	s := newSheet()
	runs, _ := s.Wrap([]string{"Doors: ", "N", " (open)", "."}, s.Width("Doors: N (op", Body()), Body())
	if len(runs) != 4 || runs[1].Row != 1 || runs[3].Row != 1 {
		t.Errorf("the name should go down with its state: %+v", runs)
	}
}

func TestAParagraphFitsTheRoomThatItAskedFor(t *testing.T) {
	s := newSheet()
	for _, text := range []string{"There is no door that way.", strings.Repeat("a b c ", 9) + "d", strings.Repeat("Many words. ", 30)} {
		size := s.ParagraphSize(text, 600, Body())
		if height := s.Paragraph(text, image.Rectangle{Max: size}, Body(), Centre); height != size.Y {
			t.Errorf("%q is %d high, in a box of %d", text, height, size.Y)
		}
	}
}

func TestFitShortensOnlyWhatIsTooWide(t *testing.T) {
	s := newSheet()
	if got := s.Fit("key", 100, Body()); got != "key" {
		t.Errorf("got %q", got)
	}
	if got := s.Fit(strings.Repeat("ключ", 200), 100, Body()); !strings.HasSuffix(got, "…") || s.Width(got, Body()) > 100 {
		t.Errorf("got %q", got)
	}
}
