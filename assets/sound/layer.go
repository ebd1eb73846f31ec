package sound

import "math/rand/v2"

// material is what a layer is made of.
type material string

const (
	toneLayer    material = "tone"
	noiseLayer   material = "noise"
	crackleLayer material = "crackle"
	creakLayer   material = "creak"
)

// A layer is one source that swells and dies away.
type layer struct {
	material material
	ratio    float64 // of its pitch to the note's
	level    float64 // decibels
	attack   float64 // seconds to swell
	decay    float64 // seconds to fall by 60 dB
	glide    float64 // semitones from start to end
	q        float64 // how narrow its band is
	rate     float64 // ticks a second
}

func (l layer) length() int {
	return frames(l.attack) + frames(l.decay)
}

func (l layer) addTo(clip Clip, noteHz float64, random *rand.Rand) {
	source := l.source(noteHz*l.ratio, random)
	envelope := newEnvelope(amplitude(l.level), frames(l.attack), frames(l.decay))
	buffer := make(Clip, 32) // short enough for a glide to sound smooth
	length := l.length()
	for at := 0; at < length; at += len(buffer) {
		raw := buffer[:min(len(buffer), length-at)]
		source.fill(raw, interval(l.glide*float64(at)/float64(length)))
		for i, sample := range raw {
			clip[at+i] += sample * envelope.next()
		}
	}
}

func (l layer) source(hz float64, random *rand.Rand) source {
	var raw source
	switch l.material {
	case toneLayer:
		return &tone{hz: hz, phase: 1}
	case noiseLayer:
		raw = noise{random}
	case crackleLayer:
		raw = &ticks{perSecond: l.rate, raggedness: 0.95, random: random}
	case creakLayer:
		raw = &ticks{perSecond: l.rate, raggedness: 0.08, random: random}
	}
	return &band{source: raw, hz: hz, q: l.q}
}
