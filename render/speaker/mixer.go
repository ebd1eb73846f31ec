package speaker

import (
	"encoding/binary"
	"math"

	"latchkey/assets/sound"
)

const frameBytes = 2 * 4

// mixer is an endless io.Reader of stereo frames, as little-endian float32s.
type mixer struct {
	requests *requests
	voices   voices
	music    music
	encoded  [blockFrames * frameBytes]byte
	unread   []byte // the tail of encoded
}

func newMixer(library *sound.Library, from *requests) *mixer {
	return &mixer{requests: from, voices: voices{library: library}, music: music{library: library}}
}

// Read gives at most one block, so that oto stops reading as soon as it has
// enough: whatever is mixed ahead delays the next effect.
func (m *mixer) Read(p []byte) (int, error) {
	if len(m.unread) == 0 {
		m.unread = m.mixBlock()
	}
	n := copy(p, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

func (m *mixer) mixBlock() []byte {
	settings, effects := m.requests.collect()
	var mixed block
	m.voices.mix(&mixed, effects, settings.effectsGain)
	m.music.mix(&mixed, settings.tune, settings.musicGain)

	encoded := m.encoded[:0]
	for _, frame := range &mixed {
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(limit(frame.Left)))
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(limit(frame.Right)))
	}
	return encoded
}
