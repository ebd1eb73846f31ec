package speaker

import (
	"bytes"
	"io"
	"testing"
	"testing/iotest"

	"latchkey/assets/sound"
)

func TestReadsOfAnySizeGiveTheSameBytes(t *testing.T) {
	whole, trickled := make([]byte, 5000), make([]byte, 5000)
	if _, err := io.ReadFull(playing(t, sound.TitleTune).mixer, whole); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadFull(iotest.OneByteReader(playing(t, sound.TitleTune).mixer), trickled); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(whole, trickled) {
		t.Error("they differ")
	}
}

// BenchmarkMixer mixes one second an operation, so 10 ms/op would be 1% of a core.
func BenchmarkMixer(b *testing.B) {
	for _, c := range []struct {
		name    string
		tune    sound.Tune
		effects []sound.Effect
	}{
		{"silence", sound.Silence, nil},
		{"title", sound.TitleTune, nil},
		{"house", sound.HouseTune, nil},
		{"busy", sound.HouseTune, []sound.Effect{sound.Win, sound.Lose, sound.StepWood}},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := newRig(b)
			r.SetTune(c.tune)
			second := make([]byte, sound.SampleRate*frameBytes)
			for b.Loop() {
				for _, effect := range c.effects {
					r.Play(effect)
				}
				if _, err := io.ReadFull(r.mixer, second); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
