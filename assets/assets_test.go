package assets

import (
	"fmt"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestPaletteEqualsTheGIMPFile(t *testing.T) {
	text, err := os.ReadFile("palette.gpl")
	if err != nil {
		t.Fatal(err)
	}
	var listed, want []color.RGBA
	for line := range strings.Lines(string(text)) {
		c := color.RGBA{A: 0xff}
		if _, err := fmt.Sscan(line, &c.R, &c.G, &c.B); err == nil {
			listed = append(listed, c)
		}
	}
	for c := Ink; c <= Skin; c++ {
		want = append(want, c.Solid())
	}
	if !slices.Equal(listed, want) || len(want) != len(letters) {
		t.Errorf("palette.gpl has\n%v\nand the program has\n%v", listed, want)
	}
}

func readText(text string) (*Sprites, error) {
	return Read(fstest.MapFS{"cups.sprites": {Data: []byte(text)}}, "cups.sprites")
}

// spell turns a sprite back into letters, with a slash after each row.
func spell(s *Sprite) string {
	letterOf := map[color.RGBA]byte{{}: '.'}
	for i := range len(letters) {
		letterOf[Colour(i).Solid()] = letters[i]
	}
	var rows []byte
	for y := range s.Rect.Dy() {
		for x := range s.Rect.Dx() {
			rows = append(rows, letterOf[s.RGBAAt(x, y)])
		}
		rows = append(rows, '/')
	}
	return string(rows)
}

func TestDerivedSprites(t *testing.T) {
	sprites, err := readText(`# cups
sprite cup
kcr
.k.

sprite left from cup mirror
sprite swapped from cup swap cr rc
sprite both from cup swap c u mirror
`)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"cup": "kcr/.k./", "left": "rck/.k./", "swapped": "krc/.k./", "both": "ruk/.k./"} {
		if got := spell(sprites.Named(name)); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	const cup = "sprite cup\nkk\n\n"
	tests := []struct{ text, want string }{
		{"# cups\nkk", "2: pixels before the first sprite line"},
		{cup + "sprite cup\nkk", "4: cup is in cups.sprites already"},
		{cup + "sprite mug", "4: mug: it has no pixels"},
		{cup + "sprite mug\nkk\nk", "4: mug: row 2 is 1 wide"},
		{cup + "sprite mug\nkZ", "4: mug: row 1 has 'Z'"},
		{cup + "sprite mug from jug", "4: mug: no sprite jug"},
		{cup + "sprite mug from cup swap k cr", `4: mug: cannot read "swap k cr"`},
	}
	for _, test := range tests {
		if _, err := readText(test.text); err == nil || !strings.HasPrefix(err.Error(), "cups.sprites:"+test.want) {
			t.Errorf("got %v, want cups.sprites:%s", err, test.want)
		}
	}
}
