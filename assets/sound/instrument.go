package sound

import "math/rand/v2"

// An instrument is layers that start together.
type instrument struct{ layers []layer }

// A note is a pitch on an instrument. It rings for as long as its layers do.
type note struct {
	instrument *instrument
	hz         float64
}

func (n note) render(random *rand.Rand) Clip {
	length := 0
	for _, layer := range n.instrument.layers {
		length = max(length, layer.length())
	}
	clip := make(Clip, length)
	for _, layer := range n.instrument.layers {
		layer.addTo(clip, n.hz, random)
	}
	clip.removeRumble()
	clip.fadeOut()
	return clip
}
