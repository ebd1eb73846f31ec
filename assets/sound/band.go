package sound

import "math"

// band keeps the part of a source that lies around one pitch. The higher q is,
// the narrower the band and the more it rings.
type band struct {
	source
	hz, q float64
	// One stage alone lets enough treble through to hiss.
	stages [2]struct{ first, second float64 }
}

func (b *band) fill(out Clip, bend float64) {
	b.source.fill(out, bend)

	hz := min(b.hz*bend, highestHz)
	angle := 2 * math.Pi * hz / SampleRate
	width := math.Sin(angle) / (2 * b.q)
	feed := width / (1 + width)
	ring := 2 * math.Cos(angle) / (1 + width)
	damp := (1 - width) / (1 + width)
	// A narrow band passes less energy; making it up lets a score change q freely.
	makeUp := 1 / math.Sqrt(feed)

	for i := range out {
		sample := float64(out[i])
		for j := range b.stages {
			stage := &b.stages[j]
			fed := feed * sample
			sample = fed + stage.first
			stage.first, stage.second = ring*sample+stage.second, -fed-damp*sample
		}
		out[i] = float32(sample * makeUp)
	}
}
