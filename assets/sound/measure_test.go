package sound

import (
	"math"
	"math/cmplx"
	"testing"
)

func load(t *testing.T) *Library {
	t.Helper()
	library, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func readScore(t *testing.T, text string) *Library {
	t.Helper()
	library := newLibrary()
	if err := library.read(text); err != nil {
		t.Fatal(err)
	}
	return library
}

func record(score *tuneScore, length int) []Frame {
	out := make([]Frame, length)
	newStream(score).Fill(out)
	return out
}

func mono(stereo []Frame) Clip {
	clip := make(Clip, len(stereo))
	for i, frame := range stereo {
		clip[i] = (frame.Left + frame.Right) / 2
	}
	return clip
}

func peak(clip Clip) float64 {
	var most float64
	for _, sample := range clip {
		most = max(most, math.Abs(float64(sample)))
	}
	return most
}

func offset(clip Clip) float64 {
	var sum float64
	for _, sample := range clip {
		sum += float64(sample)
	}
	return math.Abs(sum) / float64(len(clip))
}

// sharpestBend is large at a click and small for anything smooth.
func sharpestBend(clip Clip) float64 {
	var most float64
	for i := 2; i < len(clip); i++ {
		most = max(most, math.Abs(float64(clip[i]-2*clip[i-1]+clip[i-2])))
	}
	return most
}

// strengthAt is one bin of a Fourier transform.
func strengthAt(clip Clip, hz float64) float64 {
	var sum complex128
	for i, sample := range clip {
		sum += cmplx.Rect(float64(sample), 2*math.Pi*hz*float64(i)/SampleRate)
	}
	return cmplx.Abs(sum)
}
