package ui

import (
	"image"
	"strings"
	"testing"
	"unicode/utf8"

	"latchkey/render/lettering"
)

func newSheetOfScripts(t *testing.T) *Sheet {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return newSheet()
}

func TestChineseFillsItsRowsAndBeginsNoneWithPunctuation(t *testing.T) {
	s := newSheetOfScripts(t)
	parts := []string{"See: ", "图书馆", "，" + strings.Repeat("书架上摆满了书籍。窗外下着雨，", 8)}
	for width := 120; width < 500; width += 37 {
		text := ""
		runs, rows := s.Wrap(parts, width, Body())
		ends := make([]int, rows)
		for _, run := range runs {
			text += run.Text
			ends[run.Row] = run.X + s.Width(run.shown(), Body())
			if first, _ := utf8.DecodeRuneInString(run.Text); run.X == 0 && strings.ContainsRune("，。", first) {
				t.Errorf("width %d: a row begins %q", width, run.Text)
			}
		}
		for row, end := range ends {
			if end > width || row < rows-1 && end < width-s.Width("书籍。", Body()) {
				t.Errorf("width %d: row %d ends at %d", width, row, end)
			}
		}
		if text != strings.Join(parts, "") {
			t.Errorf("width %d: got %q", width, text)
		}
	}
}

func TestAHebrewParagraphIsFilledFromTheRight(t *testing.T) {
	const width = 300
	s := newSheetOfScripts(t)
	runs, _ := s.Wrap([]string{"זהו חדר ", "שינה", " קטן"}, width, Body())
	if runs[0].X+s.Width(runs[0].shown(), Body()) != width || runs[1].X >= runs[0].X || runs[2].X >= runs[1].X {
		t.Errorf("got %+v", runs)
	}
}

func TestEveryRowReadsAsItsParagraphDoes(t *testing.T) {
	s := newSheetOfScripts(t)
	s.Paragraph("זהו חדר שינה קטן ובו מנורה Tiffany.", image.Rect(0, 0, 70, 500), Body(), Left)
	for _, mark := range s.Marks {
		if mark.Direction != lettering.RightToLeft {
			t.Errorf("%q reads from the left", mark.Text)
		}
	}
}

func TestNoEmojiIsCutInTwo(t *testing.T) {
	const astronaut = "👩\u200d🚀"
	s := newSheetOfScripts(t)
	line := strings.Repeat(astronaut, 12)
	for width := 5; width < 150; width += 7 {
		pieces := []string{strings.TrimSuffix(s.Fit(line, width, Body()), "…"), s.FitEnd(line, width, Body())}
		runs, _ := s.Wrap([]string{line}, width, Body())
		for _, run := range runs {
			pieces = append(pieces, run.Text)
		}
		for _, piece := range pieces {
			if strings.ReplaceAll(piece, astronaut, "") != "" {
				t.Errorf("width %d: got %q", width, piece)
			}
		}
	}
}
