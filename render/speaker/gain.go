package speaker

import (
	"math"

	"latchkey/assets/sound"
)

// gainFor turns a volume into an amplitude. Squaring puts a half at -12 dB,
// which the ear takes for about half as loud.
func gainFor(volume float64) float32 {
	if math.IsNaN(volume) {
		return 0
	}
	volume = min(max(volume, 0), 1)
	return float32(volume * volume)
}

// A block is the unit of mixing, a hundredth of a second. Requests take effect
// between blocks, and gains slide across one, since a jump would click.
type block [blockFrames]sound.Frame

const (
	blocksPerSecond = 100
	blockFrames     = sound.SampleRate / blocksPerSecond
)

// add mixes in another block, at a gain that slides between two values.
func (b *block) add(other *block, from, to float32) {
	gain, step := from, (to-from)/blockFrames
	for i := range other {
		b[i].Left += other[i].Left * gain
		b[i].Right += other[i].Right * gain
		gain += step
	}
}

// addClip is add for a sound in one channel. It returns what did not fit.
func (b *block) addClip(clip sound.Clip, from, to float32) sound.Clip {
	length := min(len(clip), blockFrames)
	gain, step := from, (to-from)/blockFrames
	for i, sample := range clip[:length] {
		b[i].Left += sample * gain
		b[i].Right += sample * gain
		gain += step
	}
	return clip[length:]
}

// limit leaves ordinary samples alone and bends a pile-up to stay inside ±1.
func limit(sample float32) float32 {
	const knee, room = 0.7, 0.3
	switch {
	case sample > knee:
		return 1 - room*room/(sample-knee+room)
	case sample < -knee:
		return room*room/(-sample-knee+room) - 1
	}
	return sample
}
