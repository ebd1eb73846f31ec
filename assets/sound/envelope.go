package sound

import "math"

// An envelope swells along an S-curve, then dies away as a struck thing does.
type envelope struct {
	gain       float64
	risen      float64 // from 0 to 1
	rise, fall float64 // a frame
}

func newEnvelope(gain float64, attackFrames, decayFrames int) envelope {
	return envelope{
		gain: gain,
		rise: 1 / float64(attackFrames),
		fall: math.Pow(amplitude(-60), 1/float64(decayFrames)),
	}
}

func (e *envelope) next() float32 {
	if x := e.risen; x < 1 {
		e.risen += e.rise
		return float32(e.gain * x * x * (3 - 2*x))
	}
	e.gain *= e.fall
	return float32(e.gain)
}
