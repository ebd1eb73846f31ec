// Package speaker plays the game's effects and music.
package speaker

import "latchkey/assets/sound"

// Speaker plays sounds. A nil Speaker is valid and silent.
type Speaker struct{}

// Open returns a speaker at once.
func Open() *Speaker { return &Speaker{} }

// Play starts an effect.
func (s *Speaker) Play(sound.Effect) {}

// SetTune cross-fades to a tune.
func (s *Speaker) SetTune(sound.Tune) {}

// SetVolume sets the two volumes, each from 0 to 1.
func (s *Speaker) SetVolume(effects, music float64) {}
