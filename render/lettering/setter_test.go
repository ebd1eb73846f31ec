//go:build !js

package lettering

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"log"
	"os"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/goregular"
)

// unassigned is a character that no font has.
const unassigned = "\U00050000"

var (
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	dot   = image.Pt(20, 30)
)

// desk is a setter and a face to set in.
type desk struct {
	Setter
	face Face
}

func newDesk(t *testing.T) *desk {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return &desk{face: Face{NewTypeface(goregular.TTF, Plain), 20}}
}

// newStockedDesk skips a test for want of fonts, except in CI, where that would hide it.
func newStockedDesk(t *testing.T) *desk {
	t.Helper()
	d := newDesk(t)
	for _, letter := range []string{"ở", "Қ", "中", "א", "🍎"} {
		if d.pen.fonts.borrow(missingLetter{letter, Plain}) == nil && os.Getenv("CI") != "true" {
			t.Skipf("no font has %s", letter)
		}
	}
	return d
}

func (d *desk) picture(text string) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 500, 40))
	d.Draw(picture, dot, LineOf(text), d.face, white)
	return picture
}

func (d *desk) width(text string) int { return d.Width(LineOf(text), d.face) }

func (d *desk) alike(a, b string) bool { return bytes.Equal(d.picture(a).Pix, d.picture(b).Pix) }

func inked(picture *image.RGBA) (box image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).A > 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestMissingLettersAreBorrowedInEveryLook(t *testing.T) {
	d := newStockedDesk(t)
	for _, look := range []Look{Plain, Bold, Monospaced} {
		d.face.Typeface = NewTypeface(goregular.TTF, look)
		for _, letter := range []string{"ở", "Қ", "中", "。", "א", "🍎"} {
			if d.alike(letter, unassigned) || inked(d.picture(letter)).Empty() {
				t.Errorf("look %d: %s is a box, or blank", look, letter)
			}
		}
	}
}

func TestALetterThatNoFontHasIsABox(t *testing.T) {
	d := newDesk(t)
	if inked(d.picture(unassigned)).Empty() {
		t.Error("nothing was drawn")
	}
}

func TestASystemWithNoFontsGivesBoxes(t *testing.T) {
	d := newDesk(t)
	d.pen.fonts.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
	d.pen.fonts.borrowed = map[missingLetter]*font.Face{}
	if !d.alike("a中🍎", "a"+unassigned+unassigned) {
		t.Error("they are not boxes")
	}
}

func TestALineIsDrawnAsWideAsItIsMeasured(t *testing.T) {
	d := newStockedDesk(t)
	for _, text := range []string{"đồng hồ cũ", "Қазақ үйі", "很大的图书馆", "חדר שינה 2 ובו", "a 🍎 אב 中"} {
		const bearing = 3
		ink := inked(d.picture(text)).Sub(dot)
		if spare := d.width(text) - ink.Max.X; spare < -1 || spare > bearing || ink.Min.X < -1 || ink.Min.X > bearing {
			t.Errorf("%s: measured %d, drawn %v", text, d.width(text), ink)
		}
	}
}

func TestTheFirstHebrewLetterIsOnTheRight(t *testing.T) {
	d := newStockedDesk(t)
	// Only the one letter rises above the others.
	tall := d.picture("לםםםם")
	short := inked(d.picture("םםםם"))
	clear(tall.Pix[short.Min.Y*tall.Stride:])
	if left := inked(tall).Min.X - dot.X; left < d.width("םםם") {
		t.Errorf("it is %d from the left", left)
	}
}

func TestAnEmojiOfSeveralCharactersIsOnePictureInColour(t *testing.T) {
	d := newStockedDesk(t)
	for _, emoji := range []string{"👩\u200d🚀", "👍🏽", "🇰🇿", "♥\ufe0f", "🏃\u200d♀\ufe0f"} {
		if d.width(emoji) != d.width("🍎") {
			t.Errorf("%s is %d wide", emoji, d.width(emoji))
		}
	}
	apple := d.picture("🍎")
	box := inked(apple)
	middle := box.Min.Add(box.Size().Div(2))
	if colour := apple.RGBAAt(middle.X, middle.Y); colour.R/2 < colour.B {
		t.Errorf("the apple is %v", colour)
	}
}

func TestTheCaretMovesLeftThroughHebrew(t *testing.T) {
	d := newStockedDesk(t)
	line := LineOf("take ספר")
	word := Span{d.width("take "), d.width(line.Text)}
	caret, rest := d.Split(line, d.face, len("take ס"))
	if caret <= word.Left || caret >= word.Right-1 || len(rest) != 1 || rest[0].Right != caret {
		t.Errorf("in the word at %v, the caret is at %d and the rest at %v", word, caret, rest)
	}
	if caret, rest = d.Split(line, d.face, len(line.Text)); caret > word.Left || rest != nil {
		t.Errorf("after the word at %v, the caret is at %d and the rest at %v", word, caret, rest)
	}
}

func TestOddTextIsHarmless(t *testing.T) {
	d := newDesk(t)
	for _, text := range []string{"", "\xff\xfe", "\u200d", "\u0301", "א\nב", "\n中", "\ufe0f\ufe0f", "\u202eab"} {
		d.picture(text)
		for bytes := range len(text) + 1 {
			d.Split(LineOf(text), d.face, bytes)
		}
	}
}

func TestStretchesAreInTheOrderInWhichTheyAreSeen(t *testing.T) {
	for text, want := range map[string][]string{
		"Take אב גד.":           {"Take ", "אב גד", "."},
		"Take אב 12 גד now":     {"Take ", " גד", "12", "אב ", " now"},
		"Take אב 2.5, then go.": {"Take ", "2.5", "אב ", ", then go."},
		"אבג of דהו.":           {" דהו.", "of", "אבג "},
		"אב is on the table.":   {"אב", " is on the table."},
		"Phòng khách 图书馆 🍎":     {"Phòng khách 图书馆 🍎"},
	} {
		var got []string
		for _, part := range LineOf(text).stretches() {
			got = append(got, part.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
