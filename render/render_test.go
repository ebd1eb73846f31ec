package render

import (
	"image"
	"testing"

	"latchkey/render/ui"
)

func TestDamageCoversWhatChangedAndLittleElse(t *testing.T) {
	screen := image.Rect(0, 0, 100, 100)
	mark := func(x int) ui.Mark { return ui.Mark{Box: image.Rect(x, 0, x+10, 10), Clip: screen} }
	a, b, c, repainted := mark(0), mark(20), mark(40), mark(20)
	repainted.Version++
	type marks = []ui.Mark
	for _, test := range []struct {
		name     string
		old, now marks
		want     image.Rectangle
	}{
		{"nothing", marks{a, b, c}, marks{a, b, c}, image.Rectangle{}},
		{"added", marks{a, c}, marks{a, b, c}, b.Box},
		{"removed", marks{a, b, c}, marks{a, b}, c.Box},
		{"new pixels", marks{a, b, c}, marks{a, repainted, c}, b.Box},
		{"restacked", marks{a, b, c}, marks{b, a, c}, a.Box.Union(b.Box)},
		{"clipped", nil, marks{mark(95)}, image.Rect(95, 0, 100, 10)},
	} {
		if got := damageBetween(test.old, test.now); got != test.want {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}
