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

func TestATicksLettersComeBeforeItsEnter(t *testing.T) {
	loaded, lines := shipped(t, "cottage"), worldtest.Walkthrough(t, "cottage")
	for _, perTick := range []int{1, 2, 3, 7, 1000} {
		p := newPlayer(t, loaded)
		for _, line := range lines {
			for strokes := range slices.Chunk([]rune(line+"\n"), perTick) {
				p.burst(string(strokes))
			}
		}
		if got := echoes(p.transcript.String()); !slices.Equal(got, lines) {
			t.Errorf("at %d keys a tick: got %q", perTick, got)
		}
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

func TestTheSpaceInAnAnswerThatComesInOneTickUsesNothing(t *testing.T) {
	p := newPlayer(t, written(t, "room Cave\nitem sphinx Cave STATIONARY\non answer an echo to sphinx: say Yes."))
	p.gesture(input.Tap, p.spot(p.named("sphinx")))
	p.click("answer sphinx")
	p.burst("an echo\n")
	if got, want := echoes(p.transcript.String()), []string{"examine sphinx", "answer an echo to sphinx"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
