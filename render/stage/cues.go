package stage

import (
	"time"

	"latchkey/assets/sound"
)

// cue is one stretch of animation. Cues play one after another.
type cue struct {
	length, done time.Duration
	begin        func()
	show         func(part float64)
	begun        bool
}

// StepTime is how long the player takes to cross a tile.
const StepTime = 125 * time.Millisecond

func (s *Stage) queue(length time.Duration, begin func(), show func(part float64)) {
	s.cues = append(s.cues, cue{length: length, begin: begin, show: show})
}

func (s *Stage) sound(effect sound.Effect) {
	s.queue(0, func() { s.play(effect) }, nil)
}

// Hurry makes what is still to be shown pass in a moment. Call it on new input.
func (s *Stage) Hurry() {
	s.stale = len(s.cues)
	s.camera.pan = vector{}
}

func (s *Stage) playCues(elapsed time.Duration) {
	const leisurely, hurried = 900 * time.Millisecond, 90 * time.Millisecond
	if len(s.cues) == 0 {
		return
	}
	// A long way goes faster, so that nothing takes much over a second or two.
	left := time.Duration(float64(elapsed) * max(1.25, s.Backlog().Seconds()/leisurely.Seconds()))
	if s.stale > 0 {
		left = time.Duration(float64(elapsed) * max(2, s.Backlog().Seconds()/hurried.Seconds()))
	} else if len(s.cues) <= 2 && s.Backlog() <= 2*StepTime {
		left = elapsed
	}
	for len(s.cues) > 0 {
		c := &s.cues[0]
		if !c.begun && c.begin != nil {
			c.begin()
		}
		spent := min(left, c.length-c.done)
		c.begun, c.done, left = true, c.done+spent, left-spent
		if c.show != nil {
			c.show(float64(c.done+1) / float64(c.length+1))
		}
		if c.done < c.length {
			return
		}
		s.cues, s.stale = s.cues[1:], max(s.stale-1, 0)
	}
	s.settle()
}
