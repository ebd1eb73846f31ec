package sound

import "math"

// with mixes other into c from frame at onwards, lengthening c if need be.
func (c Clip) with(other Clip, at int, gain float64) Clip {
	if missing := at + len(other) - len(c); missing > 0 {
		c = append(c, make(Clip, missing)...)
	}
	for i, sample := range other {
		c[at+i] += sample * float32(gain)
	}
	return c
}

// loudness is the RMS amplitude of the loudest tenth of a second, which is
// about as long as the ear gathers a sound for.
func (c Clip) loudness() float64 {
	const window = SampleRate / 10
	var energy, most float64
	for i, sample := range c {
		energy += float64(sample * sample)
		if i >= window {
			energy -= float64(c[i-window] * c[i-window])
		}
		most = max(most, energy)
	}
	return math.Sqrt(most / window)
}

func (c Clip) scale(gain float64) {
	for i := range c {
		c[i] *= float32(gain)
	}
}

// removeRumble filters out the offset that a low, short knock leaves behind.
func (c Clip) removeRumble() {
	const cutoffHz = 30
	var drift float32
	for i := range c {
		drift += (c[i] - drift) * (2 * math.Pi * cutoffHz / SampleRate)
		c[i] -= drift
	}
}

// fadeOut brings the last few milliseconds to zero, so that the end cannot click.
func (c Clip) fadeOut() {
	length := min(len(c), SampleRate/200)
	for i := range length {
		c[len(c)-1-i] *= float32(i) / float32(length)
	}
}
