package speaker

import (
	"slices"

	"latchkey/assets/sound"
)

const maxVoices = 8

// voices plays effects over one another.
type voices struct {
	library  *sound.Library
	sounding []sound.Clip // what is left of each, oldest first
	gain     float32
}

// mix starts some effects, and adds the next block of all that sound to out.
func (v *voices) mix(out *block, starting []sound.Effect, gain float32) {
	if len(v.sounding) == 0 {
		v.gain = gain // a slide would only blunt the next attack
	}
	if gain > 0 {
		for _, effect := range starting {
			v.sounding = append(v.sounding, v.library.Clip(effect))
		}
	}

	surplus := len(v.sounding) - maxVoices
	for i, clip := range v.sounding {
		if i < surplus {
			out.addClip(clip, v.gain, 0)
			v.sounding[i] = nil
		} else {
			v.sounding[i] = out.addClip(clip, v.gain, gain)
		}
	}
	v.sounding = slices.DeleteFunc(v.sounding, func(clip sound.Clip) bool { return len(clip) == 0 })
	v.gain = gain
}
