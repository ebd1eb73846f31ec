package speaker

import (
	"math"
	"slices"

	"latchkey/assets/sound"
)

const fadeBlocks = 3 * blocksPerSecond / 2

// music plays the wanted tune and fades out any other.
type music struct {
	library *sound.Library
	tracks  []*track
	gain    float32
	scratch block
}

// A track is a tune that can be heard.
type track struct {
	tune   sound.Tune
	stream *sound.Stream
	fade   int // from 0, gone, to fadeBlocks
}

// mix adds the next block of music to out.
func (m *music) mix(out *block, wanted sound.Tune, gain float32) {
	if gain == 0 && m.gain == 0 {
		// Muted music pauses, and so costs nothing.
		m.tracks = slices.DeleteFunc(m.tracks, func(t *track) bool { return t.tune != wanted })
		return
	}
	m.ensurePlaying(wanted)
	for _, t := range m.tracks {
		from := t.gain() * m.gain
		if t.tune == wanted {
			t.fade = min(t.fade+1, fadeBlocks)
		} else {
			t.fade--
		}
		t.stream.Fill(m.scratch[:])
		out.add(&m.scratch, from, t.gain()*gain)
	}
	m.tracks = slices.DeleteFunc(m.tracks, func(t *track) bool { return t.fade == 0 })
	m.gain = gain
}

// ensurePlaying starts a tune, unless it is still there to be faded back in.
func (m *music) ensurePlaying(tune sound.Tune) {
	if slices.ContainsFunc(m.tracks, func(t *track) bool { return t.tune == tune }) {
		return
	}
	stream, ok := m.library.Stream(tune)
	if !ok {
		return
	}
	started := &track{tune: tune, stream: stream}
	if len(m.tracks) == 0 {
		started.fade = fadeBlocks // out of silence, a fade would swallow the first notes
	}
	m.tracks = append(m.tracks, started)
}

// gain follows a quarter of a sine, which keeps a cross-fade evenly loud.
func (t *track) gain() float32 {
	return float32(math.Sin(math.Pi / 2 * float64(t.fade) / fadeBlocks))
}
