package blocks

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryPieceIsInTheManual(t *testing.T) {
	manual := contents(t, "../../docs/blocks.md")
	for _, p := range pieces() {
		for _, colour := range p.colours {
			_, row, _ := strings.Cut(manual, fmt.Sprintf("`%c`", p.letter))
			if p.letter == ' ' {
				_, row, _ = strings.Cut(manual, "| space")
			}
			row, _, _ = strings.Cut(row, "\n")
			if !strings.Contains(row, fmt.Sprintf("`%06x`", colour)) {
				t.Errorf("docs/blocks.md has no row with %q and %06x", p.letter, colour)
			}
		}
	}
}

func TestEveryPieceThatIsExplainedHasASprite(t *testing.T) {
	sprites := strings.Fields(contents(t, "../../assets/sprites/blocks.sprites"))
	check := func(prefix string, p piece) {
		if p.help != "" && !slices.Contains(sprites, prefix+p.name) {
			t.Errorf("there is no sprite %s%s", prefix, p.name)
		}
	}
	for _, kind := range kinds {
		check("block_", kind.piece)
	}
	for _, ground := range grounds {
		check("tile_", ground.piece)
	}
}
