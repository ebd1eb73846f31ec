package speaker

import (
	"encoding/binary"
	"math"
	"testing"

	"latchkey/assets/sound"
)

// rig is a speaker with the test in the place of the device.
type rig struct {
	*Speaker
	mixer *mixer
	tb    testing.TB
}

func newRig(tb testing.TB) rig {
	tb.Helper()
	library, err := sound.Load()
	if err != nil {
		tb.Fatal(err)
	}
	requests := newRequests()
	return rig{&Speaker{requests: requests}, newMixer(library, requests), tb}
}

// listen returns what the left ear hears next.
func (r rig) listen(seconds float64) []float64 {
	r.tb.Helper()
	frames := make([]sound.Frame, int(math.Round(seconds*sound.SampleRate)))
	if err := binary.Read(r.mixer, binary.LittleEndian, frames); err != nil {
		r.tb.Fatal(err)
	}
	left := make([]float64, len(frames))
	for i, frame := range frames {
		left[i] = float64(frame.Left)
	}
	return left
}

func peak(samples []float64) float64 {
	var most float64
	for _, sample := range samples {
		most = max(most, math.Abs(sample))
	}
	return most
}

// sharpestBend is large at a click and small for anything smooth.
func sharpestBend(samples []float64) float64 {
	var most float64
	for i := 2; i < len(samples); i++ {
		most = max(most, math.Abs(samples[i]-2*samples[i-1]+samples[i-2]))
	}
	return most
}
