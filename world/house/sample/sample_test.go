package sample_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/world/house/sample"
	"latchkey/world/load"
)

func TestSamplesReadCleanly(t *testing.T) {
	tests := []struct {
		name, text   string
		rooms, doors int
	}{
		{"one room", sample.Grid(1), 1, 0},
		{"square grid", sample.Grid(9), 9, 12},
		{"grid with a short row", sample.Grid(7), 7, 8},
		{"staircase", sample.Staircase(50), 50, 49},
		{"tree", sample.Tree(500, 1), 500, 499},
		{"twisted", sample.Twisted(500, 1), 500, 749},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			h, err := load.Resolve(nil, strings.NewReader(test.text))
			diagnostics := h.Diagnostics
			if err != nil || len(diagnostics) > 0 {
				t.Fatalf("error %v, diagnostics %v", err, diagnostics)
			}
			if len(h.Rooms) != test.rooms || len(h.Doors) != test.doors {
				t.Errorf("%d rooms and %d doors, want %d and %d", len(h.Rooms), len(h.Doors), test.rooms, test.doors)
			}
			if room := slices.Index(h.Joined(), false); room >= 0 {
				t.Errorf("Room_%d is not joined to the start", room)
			}
		})
	}
}

func TestSeedDecidesTheHouse(t *testing.T) {
	for name, write := range map[string]func(int, uint64) string{"Tree": sample.Tree, "Twisted": sample.Twisted} {
		if first, again, other := write(40, 1), write(40, 1), write(40, 2); first != again || first == other {
			t.Errorf("%s: the text should change with the seed, and only then", name)
		}
	}
}
