package sound

import (
	"math"
	"slices"
	"testing"
)

func TestPitchNames(t *testing.T) {
	for name, want := range map[string]float64{"A4": 440, "C4": 261.63, "F#5": 739.99, "Bb3": 233.08, "B0": 30.87} {
		if got, ok := pitchHz(name); !ok || math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %.2f Hz, want %.2f", name, got, want)
		}
	}
	for _, name := range []string{"", "A", "H4", "a4", "A9", "Ax4", "A##4"} {
		if _, ok := pitchHz(name); ok {
			t.Errorf("%q was taken for a note", name)
		}
	}
}

func TestStepsShareTheirBarEqually(t *testing.T) {
	library := readScore(t, "instrument i\r\n tone 1\r\ntune t bar=3\r\n part i\r\n A4 . C#5 | . A4\r\n")
	var got []int
	for _, cue := range library.tunes["t"].cues {
		got = append(got, cue.at)
	}
	if want := []int{0, frames(2), frames(4.5)}; !slices.Equal(got, want) {
		t.Errorf("notes at frames %v, want %v", got, want)
	}
}

func TestMistakesAreReportedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"song x":                           `1: expected instrument, effect or tune, not "song"`,
		"effect":                           `1: expected effect NAME`,
		"effect x":                         `1: "x" has no indented lines under it`,
		"instrument i\n tone 2":            `1: "i" is defined twice`,
		"instrument x\n hiss 1":            `2: expected tone, noise, crackle or creak, not "hiss"`,
		"instrument x\n tone 1 wobble=2":   `2: unknown setting "wobble"`,
		"instrument x\n tone 1 q=NaN":      `2: "NaN" is not a number from 0.3 to 100`,
		"effect x\n\n# note\n 0 tuba A4":   `4: unknown instrument "tuba"`,
		"effect x\n 0 i":                   `2: expected SECONDS INSTRUMENT NOTE`,
		"tune x":                           `1: a tune needs a part with some bars`,
		"tune x\n A4":                      `2: expected part INSTRUMENT`,
		"tune x\n part i\n A4+H4":          `3: "H4" is not a note such as A4, F#5 or Bb3`,
		"tune x\n part i\n .|.\n part i\n": `4: this part has 0 bars, but the first has 2`,
	} {
		err := readScore(t, "instrument i\n tone 1").read(text)
		if err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
