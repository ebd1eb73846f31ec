package stage

import "time"

// Flames flicker and people blink for a while after anything happens. Then all rests, and the window costs nothing.
const beatTime, livelyFor = 160 * time.Millisecond, 4 * time.Second

// advanceLife reports whether the picture is different for it.
func (s *Stage) advanceLife(elapsed time.Duration, moving bool) bool {
	s.lived += elapsed
	s.rested += elapsed
	if moving {
		s.rested = 0
	}
	before := s.scene.Beat
	s.scene.Beat = 0
	if s.rested < livelyFor && !s.Still {
		s.scene.Beat = 1 + int(s.lived/beatTime)
	}
	return s.scene.Beat != before && s.painter.StirsBetween(&s.scene, before, s.scene.Beat)
}
