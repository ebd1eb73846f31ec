package sound

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
)

// highestHz keeps every source clear of the frequency at which it would alias.
const highestHz = 0.45 * SampleRate

// A source makes a steady raw sound about as strong as a sine wave.
type source interface {
	// fill writes the next samples, with the pitch multiplied by bend.
	fill(out Clip, bend float64)
}

// tone is a sine wave. Turning a complex number is far cheaper than math.Sin.
type tone struct {
	hz    float64
	phase complex128
}

func (t *tone) fill(out Clip, bend float64) {
	hz := t.hz * bend
	if hz > highestHz {
		clear(out)
		return
	}
	turn := cmplx.Rect(1, 2*math.Pi*hz/SampleRate)
	for i := range out {
		out[i] = float32(imag(t.phase))
		t.phase *= turn
	}
}

// noise is white noise: breath, cloth, paper.
type noise struct{ random *rand.Rand }

func (n noise) fill(out Clip, _ float64) {
	for i := range out {
		out[i] = float32(n.random.NormFloat64())
	}
}

// ticks is a train of tiny impacts. Regular ones creak and ragged ones crunch.
type ticks struct {
	perSecond  float64
	raggedness float64 // from 0 to 1
	random     *rand.Rand
	wait       float64 // frames until the next tick
}

func (t *ticks) fill(out Clip, bend float64) {
	gap := SampleRate / (t.perSecond * bend)
	clear(out)
	for i := range out {
		t.wait--
		if t.wait <= 0 {
			out[i] = float32(math.Sqrt(gap) * t.wobble())
			t.wait += gap * t.wobble()
		}
	}
}

func (t *ticks) wobble() float64 {
	return 1 + t.raggedness*(2*t.random.Float64()-1)
}
