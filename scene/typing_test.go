//go:build !js

package scene

import (
	"slices"
	"strings"
	"testing"

	"latchkey/input"
	"latchkey/world/worldtest"
)

// burst sends keystrokes as the engine reports those of one tick: the letters, and whether any was Enter.
func (p *player) burst(strokes string) {
	p.using = input.Keyboard
	f := input.Frame{Elapsed: tick, Text: strings.ReplaceAll(strokes, "\n", "")}
	if strings.Contains(strokes, "\n") {
		f.Keys = append(f.Keys, input.Enter)
	}
	if strings.Contains(strokes, " ") {
		f.Keys = append(f.Keys, input.Use)
	}
	p.update(f)
}

func TestFastTypingKeepsItsLinesHoweverTheTicksFall(t *testing.T) {
	for _, name := range []string{"example", "cottage"} {
		loaded, lines := shipped(t, name), worldtest.Walkthrough(t, name)
		for _, perTick := range []int{1, 2, 3, 4, 5, 7, 9, 12, 17, 25, 40, 1000} {
			p := newPlayer(t, loaded)
			for strokes := range slices.Chunk([]rune(strings.Join(lines, "\n")+"\n"), perTick) {
				p.burst(string(strokes))
			}
			p.settle()
			p.settle()
			if got := echoes(p.transcript.String()); !slices.Equal(got, lines) {
				t.Errorf("%s at %d keys a tick: got %q", name, perTick, got)
			}
		}
	}
}

func TestAWordBegunInTheTickOfAnEnterIsLeftToGrow(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	p.burst("look\ne")
	p.settle()
	p.settle()
	p.say("xamine n")
	if got, want := echoes(p.transcript.String()), []string{"look", "examine n"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheConsoleKeepsTheArrowsUntilEscape(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	p.say("look")
	start := p.game().Player().Tile
	p.keys(input.Up)
	if p.playing.editor.String() != "look" || p.game().Player().Tile != start {
		t.Errorf("Up should recall and not walk; the line is %q", p.playing.editor.String())
	}
	p.keys(input.Back, input.Up)
	if p.game().Player().Tile == start {
		t.Error("after Escape, Up should walk")
	}
}

func TestTheMapsListGoesToTheTranscriptAndNotTheConsole(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	p.say("map")
	p.click("Close")
	if !strings.Contains(p.transcript.String(), "you are here") || strings.Contains(p.words(), "you are here") {
		t.Errorf("transcript:\n%s\nscreen: %s", p.transcript, p.words())
	}
}

func TestTypingGoesOnThroughTheMap(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	p.say("map", "go n")
	p.mustBeIn("Bedroom")
}
