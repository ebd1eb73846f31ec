// Package sound synthesises the game's effects and music from text scores.
//
// An instrument is a few layers of tone and filtered noise that swell and die
// away. An effect is a handful of notes on such instruments, and a tune is bars
// of them. Nothing is synthesised until it is asked for, and then only once, so
// playing a tune costs little more than adding up the notes that still ring.
// docs/sound.md describes the scores.
package sound

import "math"

// SampleRate is the number of frames in a second. It is modest because these
// soft sounds have next to nothing above 10 kHz.
const SampleRate = 24000

// Clip is a finished sound in one channel, with samples between -1 and 1.
type Clip []float32

// Frame is one sample for each ear.
type Frame struct{ Left, Right float32 }

func frames(seconds float64) int {
	return int(math.Round(seconds * SampleRate))
}

func amplitude(decibels float64) float64 {
	return math.Pow(10, decibels/20)
}

func interval(semitones float64) float64 {
	return math.Exp2(semitones / 12)
}
