package sound

import "math/rand/v2"

// A cue is a note at its place in a score.
type cue struct {
	note
	at   int // frame
	gain float64
	pan  float64 // from -1, left, to 1; tunes only
}

// effectScore is how an effect is made, and the takes made of it so far.
type effectScore struct {
	cues     []cue
	loudness float64 // decibels below full scale
	takes    []Clip  // each nil until first played
	last     int     // the take played last
}

// nextTake never picks the same take twice running, if there is another.
func (e *effectScore) nextTake(random *rand.Rand) Clip {
	if others := len(e.takes) - 1; others > 0 {
		e.last = (e.last + 1 + random.IntN(others)) % len(e.takes)
	}
	if e.takes[e.last] == nil {
		e.takes[e.last] = e.render(e.last)
	}
	return e.takes[e.last]
}

// render makes one take. The first is as written; the others stray a little in
// pitch and loudness, as one footstep does from the next.
func (e *effectScore) render(take int) Clip {
	const straySemitones, strayDecibels = 1.5, 1.5
	random := seeded(take)
	pitch, loudness := 1.0, e.loudness
	if take > 0 {
		pitch = interval(straySemitones * (2*random.Float64() - 1))
		loudness += strayDecibels * (2*random.Float64() - 1)
	}

	var clip Clip
	for _, cue := range e.cues {
		cue.hz *= pitch
		clip = clip.with(cue.render(random), cue.at, cue.gain)
	}
	if made := clip.loudness(); made > 0 {
		clip.scale(amplitude(loudness) / made)
	}
	return clip
}

// seeded gives repeatable noise, so that what the tests measure is what is heard.
func seeded(seed int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(seed), 0))
}
