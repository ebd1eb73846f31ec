package input

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// chords go by the label on the key, so that Ctrl+Z is where the layout has its Z.
var chords = map[string]Key{
	"z": Undo, "y": Redo, "w": DeleteWord, "u": ClearLine, "a": Home, "e": End,
	"backspace": DeleteWord, "=": ZoomIn, "+": ZoomIn, "-": ZoomOut,
}

// labelOn returns a key's label in the player's layout, or in the US one if theirs has no Latin letters.
func labelOn(physical ebiten.Key) string {
	label := strings.ToLower(ebiten.KeyName(physical))
	_, isChord := chords[label]
	switch {
	case physical == ebiten.KeyNumpadAdd:
		return "+"
	case physical == ebiten.KeyNumpadSubtract:
		return "-"
	case physical == ebiten.KeyEqual && !isChord: // Swiss and Japanese keys have + and = only with Shift
		return "="
	case label != "" && isLatin(ebiten.KeyName(ebiten.KeyA)):
		return label
	case physical == ebiten.KeyMinus:
		return "-"
	}
	return strings.ToLower(physical.String())
}

func isLatin(label string) bool {
	return strings.ContainsFunc(label, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}
