package sokoban_test

import (
	"strings"
	"testing"

	"latchkey/world/blocks"
	"latchkey/world/house/sokoban"
	"latchkey/world/load"
)

func TestEveryFormOfOneLevel(t *testing.T) {
	const collection = "##########\r\n; A heading\r\n\r\n; 1\r\n######\r\n#@$ .#\r\n######\r\nTitle: Plain\r\n\r\n" +
		"######\n#pb-.#\n######\nAuthor: Letters\n6#|#@$_.#|6#"
	levels, err := sokoban.Read("Set", strings.NewReader(collection))
	if err != nil || len(levels) != 3 {
		t.Fatalf("got %d levels and %v, want 3", len(levels), err)
	}
	for _, level := range levels {
		h, err := load.Resolve(nil, strings.NewReader(level.House))
		diagnostics := h.Diagnostics
		if err != nil || len(diagnostics) > 0 {
			t.Fatal(err, diagnostics)
		}
		b := blocks.NewBoard(h.Rooms[0].Tiles.Level)
		if got := strings.Join(b.Rows(b.Bounds()), "/"); got != "######/#@$ .#/######" || h.Title != level.Title || !h.Story.WinsByClearing(h.Rooms[0].Tiles) {
			t.Errorf("%s: got %q, titled %q", level.Title, got, h.Title)
		}
	}
	if levels[2].Title != "Set 3" {
		t.Errorf("the third is titled %q", levels[2].Title)
	}
}

func TestAFileWithNoLevelIsRefused(t *testing.T) {
	if _, err := sokoban.Read("Set", strings.NewReader("; only words\n####\n")); err == nil || !strings.Contains(err.Error(), "no Sokoban level") {
		t.Errorf("got %v", err)
	}
}
