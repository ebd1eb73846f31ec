package scene

import (
	"image"
	"slices"
	"strings"
	"testing"
)

// Keys by their place, as X numbers them, and named for what a US keyboard has there.
const (
	placeOfW, placeOfRightBracket, placeOfSlash, placeOfComma = "25", "35", "61", "59"
	keypadMinus, keypadPlus                                   = "82", "86"
)

func openWindowWithLayout(t *testing.T, layout ...string) *window {
	t.Helper()
	need(t, "setxkbmap")
	w := openWindow(t, "example", true)
	w.xdotool("key", "shift") // the first such key makes the server change keyboards, which would lose the layout
	if out, err := w.command(t, "setxkbmap", layout...).CombinedOutput(); err != nil {
		t.Fatalf("setxkbmap: %v\n%s", err, out)
	}
	return w
}

// chord holds Ctrl and a key until something has come of it.
func (w *window) chord(place, what string, done func() bool) {
	w.t.Helper()
	w.xdotool("keydown", "ctrl", "key", place)
	w.waitFor(what, done)
	w.xdotool("keyup", "ctrl")
}

func TestPlusAndMinusZoomWhereverTheLayoutHasThem(t *testing.T) {
	w := openWindowWithLayout(t, "de")
	// The closer the view, the wider each pixel of the art, and so the fewer changes of colour along a row.
	detail := func() (changes int) {
		shot, middle := w.screenshot(t), image.Rect(300, 300, 600, 420)
		for y := middle.Min.Y; y < middle.Max.Y; y++ {
			for x := middle.Min.X; x < middle.Max.X; x++ {
				if shot.RGBAAt(x, y) != shot.RGBAAt(x+1, y) {
					changes++
				}
			}
		}
		return changes
	}
	for _, keys := range [][2]string{{placeOfRightBracket, placeOfSlash}, {keypadPlus, keypadMinus}} {
		usual := detail()
		w.chord(keys[0], "key "+keys[0]+" to zoom in", func() bool { return detail() < usual })
		w.chord(keys[1], "key "+keys[1]+" to zoom out", func() bool { return detail() == usual })
	}
}

func TestCtrlWIsWhereTheLayoutHasItsW(t *testing.T) {
	for _, c := range []struct {
		layout      []string
		place, want string
	}{
		{[]string{"us", "dvorak"}, placeOfW, "1 2"}, // which is its comma
		{[]string{"us", "dvorak"}, placeOfComma, "1"},
		{[]string{"il"}, placeOfW, "1"}, // an apostrophe, but Hebrew has no W
	} {
		t.Run(strings.Join(c.layout, " "), func(t *testing.T) {
			w := openWindowWithLayout(t, c.layout...)
			// The pauses keep Ctrl out of the ticks that have the letters.
			w.xdotool("key", "1", "space", "2", "sleep", "1", "keydown", "ctrl", "key", c.place, "sleep", "1", "keyup", "ctrl", "sleep", "1", "key", "Return")
			w.waitFor("the line", func() bool { return len(echoes(w.transcript())) > 0 })
			if got := echoes(w.transcript()); !slices.Equal(got, []string{c.want}) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
